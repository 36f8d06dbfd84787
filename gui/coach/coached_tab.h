#pragma once

#include "core/coach/advice.h"
#include "gui/common/job.h"
#include "gui/table/game_tab.h"

#include <QTimer>

namespace parlour {

/// A table for any game with a Coach. It adds hints, the tutor, and computers that move at a child's pace.
class CoachedTab : public GameTab {
    Q_OBJECT

public:
    /// The coach is made in the background when the tab is first shown.
    CoachedTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings);

    /// For the setup on the table; null until it is ready.
    [[nodiscard]] std::shared_ptr<const Coach> coach() const;
    /// Where match() stands.
    [[nodiscard]] const Position& position() const { return m_play->position(); }
    /// The match whose values may be shown. It lacks a choice that can still be taken back, since its value
    /// would be a free hint.
    [[nodiscard]] const Match& settledMatch() const { return m_takenBack ? *m_takenBack : match(); }
    /// The actions that Hint has just ranked; none once the match has moved on.
    [[nodiscard]] const std::vector<RankedAction>& hinted() const { return m_hinted; }
    /// Whether advice can be shown to all: between matches, or once every person counts as helped.
    [[nodiscard]] bool isAdviceFree() const;
    /// Marks every person in the match in progress as helped.
    void helpEverybody();

    /// Starts again at once, with the next seat first.
    void rematch() override;
    [[nodiscard]] int percentOfWidth() const override { return 60; }

signals:
    /// coach() is no longer null.
    void coachReady();
    /// hinted() is no longer empty.
    void hintGiven();

protected:
    /// Takes a person's @p action, unless the tutor speaks up first. If a computer is to start, that is its
    /// first.
    void act(int action);
    /// Whether a person may take @p action now.
    [[nodiscard]] bool mayAct(int action) const;
    /// Brings the game's own widgets up to date, and gives the button that makes a person's next move.
    virtual QAbstractButton* showTable() = 0;
    /// Calls showTable() after a change that is no move. A hint stays, but the tutor's question goes.
    void showTableAgain();
    /// Whether the last move deserves a longer look before a computer goes on.
    [[nodiscard]] virtual bool isDramatic() const { return false; }
    /// Whether a computer is to move in a match that has begun.
    [[nodiscard]] bool isComputersTurn() const;

    /// The place for the coach's words, with the tutor's buttons.
    [[nodiscard]] QWidget* adviceArea() const { return m_adviceArea; }
    /// Hint, or Skip in a computer's turn, or Play again at the end.
    [[nodiscard]] QLayout* makeCoachButtons();
    /// A button that shows while takenBack() allows, with its keys.
    [[nodiscard]] QWidget* makeTakeBackButton();
    /// The button that turns the tutor on.
    [[nodiscard]] QWidget* tutorSwitch() const;

    void showMatch() final;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void findCoach();
    void hint();
    void perform(int action);
    void takeBack();
    bool moveComputer();
    void skip();
    void pace();
    bool markHelped();
    void advise(const QString& words, std::optional<int> pending = {});

    std::map<std::string, std::shared_ptr<const Coach>> m_coaches; // by setup
    std::optional<Play> m_play;
    std::optional<Match> m_takenBack;
    std::vector<RankedAction> m_hinted;
    std::size_t m_mover = 0;
    std::vector<int> m_actions;
    std::optional<int> m_pending; // the action that the tutor has held up
    QAbstractButton* m_usualButton = nullptr;
    Notice* m_advice;
    QAbstractButton* m_playAnyway;
    QAbstractButton* m_thinkAgain;
    QWidget* m_tutorButtons;
    QWidget* m_adviceArea;
    QAbstractButton* m_hint;
    QAbstractButton* m_skip;
    QAbstractButton* m_playAgain;
    QAbstractButton* m_tutor;
    QTimer m_pace;
    Job m_solving;
};

} // namespace parlour
