#pragma once

#include "core/games/rock_paper_scissors/rival.h"
#include "core/games/rock_paper_scissors/standing.h"
#include "core/statistics/history_listing.h"
#include "gui/common/job.h"
#include "gui/table/game_tab.h"

class QLineEdit;

namespace parlour {

class ChallengeTrack;
class Chart;
class Hands;
class TextView;

/// The Rock Paper Scissors table, with the round and the chosen player's tally, and their recent rounds a
/// click away. Against the Learner it adds the challenge, and what the Learner makes of the player.
class RockPaperScissorsTab : public GameTab {
    Q_OBJECT

public:
    RockPaperScissorsTab(Dealer& dealer, Roster& roster, QSettings& settings);

protected:
    void showMatch() override;
    [[nodiscard]] Sounds::Sound soundOfMove() const override { return Sounds::Flip; }
    [[nodiscard]] std::string setup() const override;
    [[nodiscard]] QString announcement() const override;
    void seatsChanged() override;

private:
    QLayout* makeThrows();
    QWidget* makePast();
    [[nodiscard]] std::string playerId() const;
    void readStanding();
    bool playHand(Hand hand);
    void playTyped();
    void forget();
    void playAgain();
    void showStanding();
    void showPast();

    QAbstractButton* m_challenge;
    QAbstractButton* m_forget;
    Label* m_banner;
    Hands* m_hands;
    Label* m_playerPick;
    Label* m_computerPick;
    Label* m_insight;
    Label* m_tally;
    ChallengeTrack* m_track;
    Label* m_verdict;
    QAbstractButton* m_playAgain;
    QAbstractButton* m_showPast;
    Chart* m_score;
    TextView* m_recent;
    QLineEdit* m_field;
    Rival m_rival;
    learner::PerThrow m_chancesGiven{}; // by the Learner, for the round on the table
    Standing m_standing;
    std::vector<Outcome> m_uncounted; // rounds that the count in progress will miss
    std::string m_doneWithVerdict;    // the ID of a player who need not be shown theirs again
    Job m_counting;
};

/// The game's entry in the window's list of games.
GameUi rockPaperScissorsUi();

} // namespace parlour
