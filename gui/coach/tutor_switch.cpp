#include "gui/coach/tutor_switch.h"

#include "core/players/computer.h"
#include "gui/common/face.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/notice.h"

#include <QSettings>

namespace parlour {

TutorSwitch::TutorSwitch(Roster& roster, const QSettings& settings, Notice& notice)
    : TableButton({}, Kind::Small,
                  [this, &notice] {
                      notice.attempt([this] { m_roster.setTutor(m_playerId, isChecked()); });
                      showChoice();
                  }),
      m_roster(roster), m_isOnAtFirst(settings.value("coach/tutor").toBool()) {
    setAccessibleName(tr("Tutor"));
    setToolTip(tr("Speaks up before a costly choice"));
    setCheckable(true);
}

void TutorSwitch::follow(const Match& match, std::size_t mover) {
    constexpr int longestName = 10;
    std::vector<std::size_t> people;
    for (std::size_t step = 0; step < match.seats.size(); ++step) {
        if (const std::size_t seat = (mover + step) % match.seats.size();
            !skillOf(match.seats[seat].playerId))
            people.push_back(seat);
    }
    const QString name = people.empty() ? QString() : toText(match.nameOf(people.front()));
    m_playerId = people.empty() ? "" : match.seats[people.front()].playerId;
    m_words = people.size() > 1 ? tr("Tutor for %1").arg(startOf(name, longestName)) : tr("Tutor");
    setAccessibleDescription(name);
    setEnabled(!people.empty());
    showChoice();
}

// The same player may have chosen again at another table.
void TutorSwitch::showEvent(QShowEvent* /*event*/) {
    showChoice();
}

void TutorSwitch::showChoice() {
    setChecked(isEnabled() && m_roster.tutorOf(m_playerId).value_or(m_isOnAtFirst));
    setText(isChecked() ? "✓ " + m_words : m_words);
}

} // namespace parlour
