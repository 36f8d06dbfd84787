#include "gui/games/dice/recent_rolls.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/controls/motion.h"

namespace parlour {

RecentRolls::RecentRolls(const Motion& motion) : Piece(motion, 1.6, 2) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void RecentRolls::follow(const std::string& subject) {
    if (std::exchange(m_subject, subject) == subject)
        return;
    m_count = 0;
    m_totals.clear();
    describe(countText());
}

void RecentRolls::add(std::int64_t total) {
    constexpr qsizetype mostShown = 20;
    ++m_count;
    m_totals.prepend(QString::number(total));
    m_totals.resize(std::min(m_totals.size(), mostShown));
    describe(tr("%1: %2").arg(countText(), m_totals.join(", ")));
}

QString RecentRolls::countText() const {
    return m_count == 0 ? tr("Your rolls will be here.") : tr("%Ln roll(s)", nullptr, m_count);
}

void RecentRolls::paint(QPainter& painter, const QRectF& area) const {
    const double line = fontMetrics().height();
    paintTray(painter, area, false);
    QRectF rest = area.adjusted(line * 0.6, line * 0.25, -line * 0.3, -line * 0.25);
    paintText(painter, rest, countText(), line * 0.72, colours::softChalk,
              m_count == 0 ? Qt::AlignHCenter : Qt::AlignLeft);
    rest.setLeft(rest.left() + std::max<double>(line * 4.5, fontMetrics().horizontalAdvance(countText())));
    for (qsizetype at = 0; at < m_totals.size(); ++at) {
        const QRectF chip(
            rest.topLeft(),
            QSizeF(std::max(fontMetrics().horizontalAdvance(m_totals[at]) + line * 0.6, line * 1.7),
                   rest.height()));
        if (chip.right() > rest.right())
            break;
        painter.setOpacity(at == 0 ? motion().reveal() : 1);
        painter.setBrush(at == 0 ? colours::ivory : colours::feltButton);
        painter.drawRoundedRect(chip, line / 3, line / 3);
        paintText(painter, chip, m_totals[at], line * 0.75, at == 0 ? colours::ink : colours::chalk,
                  Qt::AlignCenter, at == 0);
        rest.setLeft(chip.right() + line * 0.2);
    }
}

} // namespace parlour
