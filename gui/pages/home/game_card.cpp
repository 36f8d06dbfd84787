#include "gui/pages/home/game_card.h"

#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/table/emblems.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

constexpr int margin = 12;

/// As paintFitted(), on as many lines as @p box has room for.
void paintWrapped(QPainter& painter, const QRectF& box, const QString& text, double height,
                  const QColor& colour, Qt::Alignment alignment, bool bold = false) {
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(qRound(height));
    const auto fits = [&] {
        const QSizeF needed = QFontMetricsF(font).boundingRect(box, flags, text).size();
        return needed.width() <= box.width() && needed.height() <= box.height();
    };
    while (font.pixelSize() > 6 && !fits())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, flags, text);
}

} // namespace

GameCard::GameCard(const GameType& type, bool isLarge)
    : m_title(toText(type.title)), m_blurb(toText(uiOf(type.id).shelf.blurb)),
      m_emblem(emblemOf(toText(type.id))), m_isLarge(isLarge) {
    if (m_blurb.isEmpty())
        m_blurb = toText(type.objective);
    setAccessibleName(tr("Play %1").arg(m_title));
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    showNews({}, false);
}

void GameCard::addCorner(QWidget* corner) {
    setLayout(column({gap, row({corner, gap})}));
    layout()->setContentsMargins(margin, margin, margin, margin);
}

void GameCard::showNews(const QString& news, bool isOpen) {
    m_news = news;
    m_isOpen = isOpen;
    setAccessibleDescription(isOpen ? tr("Continue") + ". " + news : (m_blurb + ' ' + news).trimmed());
    update();
}

QSize GameCard::minimumSizeHint() const {
    return (m_isLarge ? QSize(16, 9) : QSize(6, 8)) * fontMetrics().height();
}

void GameCard::paintEvent(QPaintEvent* /*event*/) {
    const double inset = m_isLarge ? margin : margin / 2;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(underMouse() ? QPen(colours::softChalk, isDown() ? 2 : 1) : QPen(Qt::NoPen));
    painter.setBrush(colours::shade);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    const QRectF area = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
    m_isLarge ? paintLarge(painter, area) : paintSmall(painter, area);
}

void GameCard::paintLarge(QPainter& painter, const QRectF& area) const {
    const double line = fontMetrics().height();
    const double text = fontInfo().pixelSize();
    const QRectF offer(area.center().x(), area.bottom() - line * 2.4, area.width() / 2, line * 2.4);
    const double height = offer.top() - area.top() - line * 0.4;
    const double side = std::min(height, area.width() * 0.34);
    m_emblem.paint(&painter, QRectF(area.left(), area.top() + (height - side) / 2, side, side).toRect());
    const double high = std::min(height, line * 7);
    const QRectF words(area.left() + side + line * 0.8, area.top() + (height - high) / 2,
                       area.width() - side - line * 0.8, high / 4);
    paintFitted(painter, words, m_title, text * 1.35, colours::chalk, Qt::AlignLeft, true);
    paintWrapped(painter, words.adjusted(0, high / 4, 0, high / 2), m_blurb, text, colours::softChalk,
                 Qt::AlignLeft | Qt::AlignVCenter);
    paintWrapped(painter, words.translated(0, high * 3 / 4), m_news, text * 0.9, colours::paleGold,
                 Qt::AlignLeft | Qt::AlignVCenter);
    paintOffer(painter, offer);
}

void GameCard::paintSmall(QPainter& painter, const QRectF& area) const {
    const double line = fontMetrics().height();
    const double text = fontInfo().pixelSize();
    const QRectF foot(area.left(), area.bottom() - line * 2.7, area.width(), line * 2.7);
    const QRectF title = foot.adjusted(0, -line * 2.3, 0, -foot.height());
    const double side = std::min(title.top() - area.top() - line * 0.3, area.width() * 0.8);
    m_emblem.paint(
        &painter,
        QRectF(area.center().x() - side / 2, (area.top() + title.top() - side) / 2, side, side).toRect());
    paintWrapped(painter, title, m_title, text, colours::chalk, Qt::AlignCenter, true);
    if (m_isOpen)
        paintOffer(painter, foot.adjusted(0, line * 0.7, 0, 0));
    else
        paintWrapped(painter, foot, m_blurb, text * 0.9, colours::softChalk, Qt::AlignHCenter | Qt::AlignTop);
}

void GameCard::paintOffer(QPainter& painter, const QRectF& box) const {
    const double radius = fontMetrics().height() * 0.35;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::gold);
    painter.drawRoundedRect(box, radius, radius);
    paintFitted(painter, box.adjusted(radius, 0, -radius, 0), m_isOpen ? tr("Continue") : tr("Play"),
                fontInfo().pixelSize(), colours::ink, Qt::AlignCenter, true);
}

} // namespace parlour
