#include "gui/controls/label.h"

#include "gui/controls/motion.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace parlour {
namespace {

constexpr const char* scaleProperty = "textScale";

void applyScale(QWidget* widget, const QFont& base) {
    QFont font = widget->font();
    font.setPointSizeF(QFontInfo(base).pointSizeF() * widget->property(scaleProperty).toDouble());
    widget->setFont(font);
}

} // namespace

Label::Label(const QString& text, Qt::Alignment alignment) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(alignment);
    setText(text);
}

Label* Label::centred(const QString& text, double factor, bool bold) {
    auto* label = new Label(text, Qt::AlignCenter);
    setTextScale(label, factor, bold);
    return label;
}

Label* Label::heading(const QString& text, double factor) {
    auto* label = new Label(text);
    setTextScale(label, factor, true);
    return label;
}

void Label::setPlaque(QColor background, QColor foreground) {
    m_background = background;
    m_foreground = foreground;
    m_padded = true; // for good, so that nothing jumps when the plaque comes and goes
    updateGeometry();
    update();
}

void Label::revealWith(const Motion& motion) {
    m_motion = &motion;
    connect(&motion, &Motion::valueChanged, this, qOverload<>(&QWidget::update));
}

QMarginsF Label::padding() const {
    const double unit = m_padded ? fontMetrics().height() / 4.0 : 0;
    return {3 * unit, unit, 3 * unit, unit};
}

QSizeF Label::layOut(QTextLayout& lines, double width) const {
    QTextOption option(alignment() & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    lines.setText(text().replace('\n', QChar::LineSeparator));
    lines.setFont(font());
    lines.setTextOption(option);
    QSizeF size(0, 0);
    lines.beginLayout();
    for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine()) {
        line.setLineWidth(std::max(width - 2 * padding().left(), 1.0));
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.height()};
    }
    lines.endLayout();
    return size.grownBy(padding());
}

int Label::heightForWidth(int width) const {
    QTextLayout lines;
    return qCeil(layOut(lines, width).height());
}

QSize Label::sizeHint() const {
    QTextLayout lines;
    const QSizeF size = layOut(lines, fontMetrics().averageCharWidth() * 90);
    return {qCeil(size.width()) + 1, qCeil(size.height())};
}

QSize Label::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 4, fontMetrics().height() + qCeil(2 * padding().top())};
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    QTextLayout lines;
    const QSizeF size = layOut(lines, width());
    const double top = alignment().testFlag(Qt::AlignTop) ? 0 : std::max((height() - size.height()) / 2, 0.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_motion ? m_motion->reveal() : 1);
    if (m_background.isValid() && !text().isEmpty()) {
        const double plaqueWidth = alignment().testFlag(Qt::AlignHCenter) ? size.width() : width();
        const double radius = 1.5 * padding().top();
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_background);
        painter.drawRoundedRect(QRectF((width() - plaqueWidth) / 2, top, plaqueWidth, size.height()), radius,
                                radius);
    }
    painter.setPen(m_foreground.isValid() ? m_foreground : palette().color(foregroundRole()));
    lines.draw(&painter, {padding().left(), top + padding().top()});
}

void setTextScale(QWidget* widget, double factor, bool bold) {
    widget->setProperty(scaleProperty, factor);
    QFont font;
    font.setBold(bold);
    widget->setFont(font);
    applyScale(widget, QFont());
}

void rescaleText(QWidget* parent) {
    for (QWidgetList open{parent}; !open.isEmpty();) {
        for (QWidget* child : open.takeLast()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->isWindow() || child->inherits("parlour::ScalingPanel")) // those look after their own
                continue;
            if (child->property(scaleProperty).isValid())
                applyScale(child, parent->font());
            open << child;
        }
    }
}

QLabel* labelFor(QWidget* field, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setBuddy(field);
    field->setAccessibleName(text);
    return label;
}

} // namespace parlour
