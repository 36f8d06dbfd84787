#include "gui/window/tab_strip.h"

#include "gui/common/painting.h"

#include <QTabBar>

namespace parlour {
namespace {

// In lines of text.
constexpr double padding = 0.55;
constexpr double iconSide = 1.25;
constexpr double breakWidth = 1.1;

class Bar final : public QTabBar {
public:
    explicit Bar(int firstGroup) : m_firstGroup(firstGroup) {
        setUsesScrollButtons(false);
        setExpanding(false);
    }

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override {
        const double line = fontMetrics().height();
        return QSizeF(fontMetrics().horizontalAdvance(title(index)) +
                          line * (2.6 * padding + iconSide + (index == m_firstGroup ? breakWidth : 0)),
                      line * 2)
            .toSize();
    }

    [[nodiscard]] QSize minimumTabSizeHint(int index) const override {
        return {tabSizeHint(index).width() * 2 / 3, tabSizeHint(index).height()};
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        double wanted = 0;
        for (int index = 0; index < count(); ++index)
            wanted += tabSizeHint(index).width();
        const double scale = std::min(width() / wanted, 1.0);
        const double line = fontMetrics().height() * scale;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QFont shrunk = font();
        shrunk.setPointSizeF(QFontInfo(font()).pointSizeF() * scale);
        painter.setFont(shrunk);
        for (int index = 0; index < count(); ++index) {
            const QRectF tab =
                QRectF(tabRect(index)).adjusted(index == m_firstGroup ? line * breakWidth : 0, 1, 0, 0);
            if (index == currentIndex()) {
                painter.fillRect(tab, palette().base());
                painter.fillRect(QRectF(tab.topLeft(), QSizeF(tab.width(), line / 5)), palette().highlight());
            }
            const QRectF icon(tab.left() + line * padding, tab.center().y() - line * iconSide / 2 + 1,
                              line * iconSide, line * iconSide);
            tabIcon(index).paint(&painter, icon.toRect(), Qt::AlignCenter,
                                 isTabEnabled(index) ? QIcon::Normal : QIcon::Disabled);
            painter.setPen(palette().color(isTabEnabled(index) ? QPalette::Active : QPalette::Disabled,
                                           QPalette::WindowText));
            painter.drawText(QRectF(icon.topRight() + QPointF(line * padding * 0.6, 0),
                                    QSizeF(tab.width(), icon.height())),
                             Qt::AlignVCenter, title(index));
            if (index == currentIndex() && hasFocus()) {
                painter.setPen(QPen(palette().highlight(), 2));
                painter.drawRect(tab.adjusted(1, 1, -1, -1));
            }
        }
    }

private:
    [[nodiscard]] QString title(int index) const {
        return tabToolTip(index).isEmpty() ? tabText(index) : QString();
    }

    int m_firstGroup;
};

} // namespace

TabStrip::TabStrip(int firstGroup) {
    setTabBar(new Bar(firstGroup));
}

} // namespace parlour
