#include "core/games/rock_paper_scissors/learner/learner.h"

#include <algorithm>
#include <cmath>

namespace parlour {

using namespace learner;

namespace {

// The first trust in each opinion, in the order of think(): mostly in what people do, and what this one has.
constexpr std::array firstTrust{0.63F, 0.43F, 0.7F, 0.3F, 0.3F, 0.57F, 0.1F, 0.3F, 0.3F, 0.3F, 0.3F};
constexpr std::array followerMemories{0.5F, 0.905F, 0.978F, 0.999F};

/// As for Blender's constructor.
struct Temper {
    float rate;
    float forgetting;
    float boldness;
};
constexpr Temper patient{0.2F, 0.0002F, 20};
constexpr Temper hasty{0.7F, 0.033F, 3};

// These bring the opinions to about the same length.
constexpr float peopleScale = 3;
constexpr float impressionScale = 0.3F;
constexpr float repeatScale = 2;
constexpr float trackerScale = 1.5F;
constexpr float blenderScale = 0.85F;
constexpr float followerScale = 2.8F;

constexpr float unseenPeople = 16; // throws of each kind, added to every row of the table
constexpr float recentLeadMemory = 0.986F;
constexpr float leadMemory = 0.999F;
constexpr float behind = -6;      // a lead from which it is wary
constexpr float outguessed = -10; // a recent lead below which it throws at random
constexpr float outguessedIfWary = 14;
constexpr float leastConviction = 0.0004F;

} // namespace

Learner::Learner(const PeopleTable& people)
    : m_people(people), m_mimic(m_predictors.plans().size()),
      m_chair({firstTrust.begin(), firstTrust.end()}) {
    const std::size_t guesses = m_predictors.guesses().size();
    for (const Temper& temper : {patient, hasty})
        m_blenders.emplace_back(guesses, temper.rate, temper.forgetting, temper.boldness);
    for (const float memory : followerMemories)
        m_followers.emplace_back(guesses, memory);
    think();
}

void Learner::observe(Round round) {
    const int theirs = static_cast<int>(round.player) - 1;
    const int ours = static_cast<int>(round.computer) - 1;
    const int reply = bestReply();
    const auto gain = static_cast<float>(gainOf(reply, theirs));
    m_recentLead = m_recentLead * recentLeadMemory + gain;
    m_lead = m_lead * leadMemory + (ours == reply ? gain : 0);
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
        people[hand] = static_cast<float>(m_people[m_situation.row()][hand]) + unseenPeople;
    m_opinions = {opinionOf(people) * peopleScale, m_predictors.firstImpression() * impressionScale,
                  m_predictors.longRepeat() * repeatScale, m_mimic.guess(m_predictors.plans()),
                  m_tracker.guess() * trackerScale};
    for (Blender& blender : m_blenders)
        m_opinions.push_back(blender.guess(m_predictors.guesses()) * blenderScale);
    for (const Follower& follower : m_followers)
        m_opinions.push_back(follower.guess(m_predictors.guesses()) * followerScale);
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
    const bool isOutguessed = m_recentLead < (m_lead < behind ? outguessedIfWary : outguessed);
    const bool isUnsure = Arrow::sum(m_chances).energy() < leastConviction || m_situation.row() == 0;
    return allHands[isOutguessed || isUnsure ? atRandom : bestReply()];
}

} // namespace parlour
