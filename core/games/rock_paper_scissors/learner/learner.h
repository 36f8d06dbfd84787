#pragma once

#include "core/chance/random.h"
#include "core/games/rock_paper_scissors/hand.h"
#include "core/games/rock_paper_scissors/learner/judges.h"
#include "core/games/rock_paper_scissors/learner/mimic.h"
#include "core/games/rock_paper_scissors/learner/people.h"
#include "core/games/rock_paper_scissors/learner/predictors.h"
#include "core/games/rock_paper_scissors/learner/tracker.h"

namespace parlour {

/// The opponent that learns. It is told of a round only once that is over, so it cannot see the throw that
/// it is answering.
///
/// Predictors make many guesses; Blenders, Followers and a Mimic each boil them down to one; a Tracker adds
/// its own; and the Chair weighs those against what people in general do, which is all it has to go on at
/// first.
class Learner {
public:
    static constexpr int roundsRemembered = 1000; ///< How many stored rounds it is given of each player.

    /// @p people is replaced only to measure the Learner on people whom the table has not seen.
    explicit Learner(const learner::PeopleTable& people = learner::peopleTable());

    /// Learns from a finished round.
    void observe(Round round);
    /// The chances that it gives to the player's next throw being rock, paper and scissors.
    [[nodiscard]] const learner::PerThrow& chances() const { return m_chances; }
    /// Its next throw: the best reply to those chances or, while that has been losing, a random one.
    [[nodiscard]] Hand pick(Random& random) const;

private:
    void think();
    [[nodiscard]] int bestReply() const;

    learner::PeopleTable m_people;
    learner::Situation m_situation;
    learner::Predictors m_predictors;
    std::vector<learner::Blender> m_blenders;
    std::vector<learner::Follower> m_followers;
    learner::Mimic m_mimic;
    learner::Tracker m_tracker;
    std::vector<learner::Arrow> m_opinions;
    learner::Chair m_chair;
    learner::PerThrow m_chances{};
    float m_lead = 0;       // that the best reply has had when it was really thrown
    float m_recentLead = 0; // that the best reply has had, or would have had
};

} // namespace parlour
