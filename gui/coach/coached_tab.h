#pragma once

#include "core/coach/match_coach.h"
#include "gui/coach/advice_card.h"
#include "gui/common/job.h"
#include "gui/common/painting.h"
#include "gui/controls/table_button.h"
#include "gui/table/turn_tab.h"

namespace parlour {

class TutorSwitch;

/// A table for any game with a Coach. It adds hints and the tutor, wherever the coach serves that many seats,
/// and can put a position as a puzzle.
class CoachedTab : public TurnTab {
    Q_OBJECT

public:
    /// The coach is made in the background when the tab is first shown, and so are the chances of each stage.
    CoachedTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings);

    /// For the setup on the table; null until it is ready.
    [[nodiscard]] std::shared_ptr<const Coach> coach() const;
    /// The same with its chances; null until it knows all of match().
    [[nodiscard]] const MatchCoach* matchCoach() const;
    /// What is being advised; it has no ranking once the match has moved on.
    [[nodiscard]] const Advice& advice() const { return m_advice; }
    /// The actions that Hint has just ranked; none once the match has moved on.
    [[nodiscard]] const std::vector<RankedAction>& hinted() const;
    /// Whether advice can be shown to all: between matches, or once every person counts as helped.
    [[nodiscard]] bool isAdviceFree() const;
    /// Marks every person in the match in progress as helped.
    void helpEverybody();

    /// Puts an unfinished @p match on the table as a puzzle: an action is then only tried(), and nothing is
    /// saved.
    void pose(const Match& match);
    /// Shows some @p words, and lights the first action of any @p advice.
    void tell(AdviceCard::Words words, Advice advice = {});
    /// A picture of @p action for a list, which starts at the left of its box; null to have it named.
    [[nodiscard]] virtual PiecePainter pictureOf(int /*action*/) const { return {}; }

    [[nodiscard]] bool wantsOwnPanel() const override { return isCoached(); }
    [[nodiscard]] int percentOfWidth() const override { return 60; }

signals:
    /// coach() is no longer null.
    void coachReady();
    /// matchCoach() is no longer null.
    void chancesReady();
    /// hinted() is no longer empty.
    void hintGiven();
    /// advice() has changed, though match() has not.
    void adviceChanged();
    /// That @p action has been chosen in a puzzle.
    void tried(int action);

protected:
    /// The tutor may speak up first.
    void act(int action) override;
    /// A hint stays, but the tutor's question goes.
    void showTableAgain() override;
    /// Whether there is a coach for these seats. There is none in a lesson, since advice is theory.
    [[nodiscard]] bool isCoached() const;
    /// The action that showTable() is to light up, if any.
    [[nodiscard]] std::optional<int> advised() const;
    /// That of a button which takes @p action: gold if it is advised, and quiet beside other advice or a
    /// question.
    [[nodiscard]] TableButton::Look lookOf(int action) const;
    /// The table's button for @p action, if it has one. Otherwise a hint comes with a button that takes it.
    [[nodiscard]] virtual QAbstractButton* buttonFor(int /*action*/) const { return nullptr; }

    /// The place for the coach's words, with their buttons.
    [[nodiscard]] QWidget* adviceArea() const { return m_card; }
    /// Hint, or Skip in a computer's turn, or Play again at the end.
    [[nodiscard]] QLayout* makeCoachButtons();
    /// The button that turns the tutor on.
    [[nodiscard]] QWidget* tutorSwitch() const;

    [[nodiscard]] const MatchCoach* computersCoach() const final { return adviser(); }
    void showMatch() final;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const MatchCoach* adviser() const;
    void findCoach();
    void welcome(MatchCoach found, const std::string& setup);
    void hint();
    void askFirst(int action, const Advice& advice);
    bool markHelped();

    std::optional<MatchCoach> m_coach;
    std::string m_coachedSetup;
    bool m_wasCoached = true;
    bool m_isPuzzle = false;
    bool m_isHintAwaited = false;
    Advice m_advice;
    std::optional<int> m_pending; // the action that the tutor has held up
    AdviceCard* m_card;
    QAbstractButton* m_hint;
    TutorSwitch* m_tutor;
    Job m_solving;
};

} // namespace parlour
