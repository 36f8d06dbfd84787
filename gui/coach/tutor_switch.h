#pragma once

#include "core/games/match.h"
#include "gui/controls/table_button.h"

class QSettings;

namespace parlour {

class Notice;
class Roster;

/// Turns the tutor on and off for the person whose turn it is, or comes next.
class TutorSwitch : public TableButton {
    Q_OBJECT

public:
    /// Whoever has never chosen gets what the @p settings had for everybody. The @p notice tells why a choice
    /// could not be stored.
    TutorSwitch(Roster& roster, const QSettings& settings, Notice& notice);

    /// Shows the choice of the first person in @p match, counting from the seat of the @p mover.
    void follow(const Match& match, std::size_t mover);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showChoice();

    Roster& m_roster;
    bool m_isOnAtFirst;
    std::string m_playerId;
    QString m_words;
};

} // namespace parlour
