#include "core/games/rock_paper_scissors/learner/learner.h"

#include <algorithm>
#include <cmath>

namespace parlour {

using namespace learner;

// The first trust in each opinion, in the order of think(): mostly in what people do, and what this one has.
Learner::Learner(const PeopleTable& people)
    : m_people(people), m_mimic(m_predictors.plans().size()),
      m_chair({0.63F, 0.43F, 0.7F, 0.3F, 0.3F, 0.57F, 0.1F, 0.3F, 0.3F, 0.3F, 0.3F}) {
    const std::size_t guesses = m_predictors.guesses().size();
    m_blenders = {{guesses, 0.2F, 0.0002F, 20}, {guesses, 0.7F, 0.033F, 3}};
    m_followers = {{guesses, 0.5F}, {guesses, 0.905F}, {guesses, 0.978F}, {guesses, 0.999F}};
    think();
}

void Learner::observe(Round round) {
    const int theirs = static_cast<int>(round.player) - 1;
    const int ours = static_cast<int>(round.computer) - 1;
    const int reply = bestReply();
    const auto gain = static_cast<float>(gainOf(reply, theirs));
    m_recentLead = m_recentLead * 0.986F + gain;
    m_lead = m_lead * 0.999F + (ours == reply ? gain : 0);
    m_chair.learn(m_opinions, theirs);
    for (Blender& blender : m_blenders)
        blender.learn(m_predictors.guesses(), theirs);
    for (Follower& follower : m_followers)
        follower.learn(m_predictors.guesses(), theirs);
    m_mimic.learn(m_predictors.plans(), theirs, ours);
    m_predictors.observe(theirs, ours);
    m_tracker.observe(theirs, ours);
    m_situation.observe(theirs, ours);
    think();
}

void Learner::think() {
    PerThrow people{};
    for (int hand = 0; hand < 3; ++hand)
        people[hand] = static_cast<float>(m_people[m_situation.row()][hand]) + 16;
    m_opinions = {opinionOf(people) * 3, m_predictors.firstImpression() * 0.3F, m_predictors.longRepeat() * 2,
                  m_mimic.guess(m_predictors.plans()), m_tracker.guess() * 1.5F};
    for (Blender& blender : m_blenders)
        m_opinions.push_back(blender.guess(m_predictors.guesses()) * 0.85F);
    for (const Follower& follower : m_followers)
        m_opinions.push_back(follower.guess(m_predictors.guesses()) * 2.8F);
    m_chances = chancesOf(m_chair.guess(m_opinions));
}

int Learner::bestReply() const {
    const PerThrow gains = gainsAgainst(m_chances);
    return static_cast<int>(std::max_element(gains.begin(), gains.end()) - gains.begin());
}

Hand Learner::pick(Random& random) const {
    const int atRandom = random.below(3);
    // An opponent who outguesses the best reply gains nothing from chance. Once behind, it takes a clear
    // run of good guesses to be trusted again.
    const bool isOutguessed = m_recentLead < (m_lead < -6 ? 14.F : -10.F);
    const bool isUnsure = Arrow::sum(m_chances).energy() < 0.0004F || m_situation.row() == 0;
    return allHands[isOutguessed || isUnsure ? atRandom : bestReply()];
}

} // namespace parlour
