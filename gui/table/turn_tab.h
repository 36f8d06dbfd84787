#pragma once

#include "gui/table/computer_turns.h"
#include "gui/table/game_tab.h"

class QBoxLayout;

namespace parlour {

/// A table for a game in which people and computers take turns and make choices. It needs no coach.
class TurnTab : public GameTab {
    Q_OBJECT

public:
    TurnTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings);

    /// Where match() stands.
    [[nodiscard]] const Position& position() const { return m_play->position(); }
    /// The match without a choice that can still be taken back.
    [[nodiscard]] const Match& settledMatch() const { return m_takenBack ? *m_takenBack : match(); }

    /// Starts again at once, with the next seat first.
    void rematch() override;

protected:
    /// Brings the game's own widgets up to date, and gives the button that makes a person's next move.
    virtual QAbstractButton* showTable() = 0;
    /// Whether the last move deserves a longer look before a computer goes on.
    [[nodiscard]] virtual bool isDramatic() const { return false; }
    /// For the computers that play by a coach; null if there is none, or none yet.
    [[nodiscard]] virtual const MatchCoach* computersCoach() const { return nullptr; }

    /// Takes a person's @p action, if they may. If a computer is to start, that is its first.
    virtual void act(int action);
    /// Calls showTable() after a change that is no move.
    virtual void showTableAgain();
    /// Whether a person may take @p action now.
    [[nodiscard]] bool mayAct(int action) const;
    /// Whether a computer is to move in a match that has begun.
    [[nodiscard]] bool isComputersTurn() const;
    /// The seat that is to move; 0 at the end.
    [[nodiscard]] std::size_t mover() const { return m_play && m_play->turn() ? m_play->turn()->seat : 0; }
    /// Whether that seat has more than one action.
    [[nodiscard]] bool hasChoice() const { return m_actions.size() > 1; }

    /// Skip in a computer's turn, and at the end Play again, with the next computer of the ladder after a
    /// win.
    [[nodiscard]] QBoxLayout* makeTurnButtons();
    /// A button that shows while takenBack() allows, with its keys.
    [[nodiscard]] QWidget* makeTakeBackButton();
    /// The button that goes on from here: one of those, or what showTable() gave.
    [[nodiscard]] QAbstractButton* nextButton() const;
    /// To be told when a coach has come.
    [[nodiscard]] ComputerTurns& computerTurns() { return m_computers; }

    void showMatch() override;

private:
    bool perform(int action);
    void takeBack();
    [[nodiscard]] std::optional<Skill> nextChallenge() const;
    void climb();

    std::optional<Play> m_play;
    std::optional<Match> m_takenBack;
    std::vector<int> m_actions;
    QAbstractButton* m_usualButton = nullptr;
    QAbstractButton* m_skip;
    QAbstractButton* m_playAgain;
    QAbstractButton* m_climb;
    ComputerTurns m_computers;
};

} // namespace parlour
