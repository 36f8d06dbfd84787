#pragma once

#include "core/coach/advice.h"
#include "gui/common/job.h"
#include "gui/table/turn_tab.h"

namespace parlour {

/// A table for any game with a Coach. It adds hints and the tutor, wherever the coach serves that many seats.
class CoachedTab : public TurnTab {
    Q_OBJECT

public:
    /// The coach is made in the background when the tab is first shown.
    CoachedTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings);

    /// For the setup on the table; null until it is ready.
    [[nodiscard]] std::shared_ptr<const Coach> coach() const;
    /// The actions that Hint has just ranked; none once the match has moved on.
    [[nodiscard]] const std::vector<RankedAction>& hinted() const { return m_hinted; }
    /// Whether advice can be shown to all: between matches, or once every person counts as helped.
    [[nodiscard]] bool isAdviceFree() const;
    /// Marks every person in the match in progress as helped.
    void helpEverybody();

    [[nodiscard]] bool wantsOwnPanel() const override { return isCoached(); }
    [[nodiscard]] int percentOfWidth() const override { return 60; }

signals:
    /// coach() is no longer null.
    void coachReady();
    /// hinted() is no longer empty.
    void hintGiven();

protected:
    /// The tutor may speak up first.
    void act(int action) override;
    /// A hint stays, but the tutor's question goes.
    void showTableAgain() override;
    /// Whether there is a coach for these seats. There is none in a lesson, since advice is theory.
    [[nodiscard]] bool isCoached() const;

    /// The place for the coach's words, with the tutor's buttons.
    [[nodiscard]] QWidget* adviceArea() const { return m_adviceArea; }
    /// Hint, or Skip in a computer's turn, or Play again at the end.
    [[nodiscard]] QLayout* makeCoachButtons();
    /// The button that turns the tutor on.
    [[nodiscard]] QWidget* tutorSwitch() const;

    [[nodiscard]] std::shared_ptr<const Coach> computersCoach() const final { return coach(); }
    void showMatch() final;
    void showEvent(QShowEvent* event) override;

private:
    void findCoach();
    void hint();
    bool markHelped();
    void advise(const QString& words, std::optional<int> pending = {});

    std::shared_ptr<const Coach> m_coach;
    std::string m_coachedSetup;
    bool m_wasCoached = true;
    std::vector<RankedAction> m_hinted;
    std::optional<int> m_pending; // the action that the tutor has held up
    Notice* m_advice;
    QAbstractButton* m_playAnyway;
    QAbstractButton* m_thinkAgain;
    QWidget* m_tutorButtons;
    QWidget* m_adviceArea;
    QAbstractButton* m_hint;
    QAbstractButton* m_tutor;
    Job m_solving;
};

} // namespace parlour
