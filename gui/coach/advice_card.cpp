#include "gui/coach/advice_card.h"

#include "gui/common/colours.h"
#include "gui/common/face_art.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/table_button.h"

#include <QEvent>
#include <QPainter>

namespace parlour {

AdviceCard::AdviceCard() : m_headline(Label::heading({}, 1.05)), m_reason(new Label) {
    QPalette paper;
    paper.setColor(QPalette::Window, colours::softChalk);
    paper.setColor(QPalette::WindowText, colours::ink);
    setPalette(paper);
    setTextScale(m_reason, 0.95);
    for (int index = 0; index < std::ssize(m_buttons); ++index) {
        // The action may replace the offers, so it is copied out of them first.
        m_buttons.at(index) =
            new TableButton({}, TableButton::Kind::Plain, [this, index] { m_offers.value(index).action(); });
    }
    static_cast<TableButton*>(m_buttons.front())->setLook(TableButton::Look::Gold);
    QBoxLayout* lines = column({m_headline, m_reason, row({gap, m_buttons.front(), m_buttons.back()})});
    lines->setSpacing(2);
    setLayout(lines);
    makeRoomForRobot();
    say({});
}

void AdviceCard::say(Words words) {
    m_offers = std::move(words.offers);
    m_headline->setText(words.headline);
    m_reason->setText(words.reason);
    m_reason->setVisible(!words.reason.isEmpty());
    for (int index = 0; index < std::ssize(m_buttons); ++index) {
        m_buttons.at(index)->setText(m_offers.value(index).text);
        m_buttons.at(index)->setVisible(index < m_offers.size());
    }
    setVisible(!words.headline.isEmpty());
}

void AdviceCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && layout())
        makeRoomForRobot();
}

void AdviceCard::makeRoomForRobot() {
    const int unit = fontMetrics().height() / 3;
    layout()->setContentsMargins(7 * unit, unit, unit, unit);
}

void AdviceCard::paintEvent(QPaintEvent* /*event*/) {
    const double unit = fontMetrics().height() / 3.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().window());
    painter.drawRoundedRect(rect(), 1.5 * unit, 1.5 * unit);
    paintRobot(painter, {1.2 * unit, 0.6 * unit, 4 * unit, 4 * unit}, Skill::Perfect);
}

} // namespace parlour
