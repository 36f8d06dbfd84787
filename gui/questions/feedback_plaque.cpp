#include "gui/questions/feedback_plaque.h"

#include "gui/charts/chart.h"
#include "gui/controls/accessibility.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QPainter>

namespace parlour {

FeedbackPlaque::FeedbackPlaque()
    : m_headline(Label::heading({}, 1.05)), m_lines(new Label), m_announcer(new Announcer(this)) {
    setTextScale(m_lines, 0.95);
    setLayout(column({m_headline, m_lines}));
    layout()->setContentsMargins(14, 8, 14, 8);
    layout()->setSpacing(2);
    hide();
}

void FeedbackPlaque::say(Tone tone, const QString& headline, const QStringList& lines) {
    constexpr qsizetype mostApart = 6;
    constexpr qsizetype mostLines = 12;
    m_tone = tone;
    m_headline->setText(headline);
    m_lines->setText(layOut(lines.mid(0, mostLines), mostApart) + (lines.size() > mostLines ? " …" : ""));
    m_lines->setVisible(!lines.isEmpty());
    setVisible(!headline.isEmpty());
    m_announcer->announce((headline + ' ' + lines.join(' ')).trimmed());
    update();
}

QString FeedbackPlaque::layOut(QStringList lines, qsizetype mostApart) {
    constexpr qsizetype longestUnbroken = 50;
    if (lines.size() <= mostApart)
        return lines.join('\n');
    for (QString& line : lines) { // a sum is not split
        if (line.size() <= longestUnbroken)
            line.replace(' ', u'\u00A0').replace('/', QString("/\u2060"));
    }
    return lines.join("   |   ");
}

void FeedbackPlaque::paintEvent(QPaintEvent* /*event*/) {
    // Translucent, so that they suit light and dark.
    constexpr std::array fills{ChartInks::verdictPlaque, QColor(0xF8, 0xC6, 0x33, 64),
                               QColor(0x80, 0x88, 0x90, 40)};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fills.at(static_cast<std::size_t>(m_tone)));
    painter.drawRoundedRect(rect(), 10, 10);
}

} // namespace parlour
