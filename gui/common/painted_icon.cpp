#include "gui/common/painted_icon.h"

#include <QIconEngine>
#include <QPainter>

namespace parlour {
namespace {

class Engine final : public QIconEngine {
public:
    explicit Engine(std::function<void(QPainter&, const QRectF&)> paint) : m_paint(std::move(paint)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        m_paint(*painter, {QRectF(rect).center() - QPointF(side, side) / 2, QSizeF(side, side)});
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new Engine(m_paint); }

private:
    std::function<void(QPainter&, const QRectF&)> m_paint;
};

} // namespace

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint) {
    return QIcon(new Engine(std::move(paint)));
}

} // namespace parlour
