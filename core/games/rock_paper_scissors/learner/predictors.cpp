#include "core/games/rock_paper_scissors/learner/predictors.h"

#include <algorithm>
#include <cmath>

namespace parlour::learner {
namespace {

constexpr std::size_t window = 1024; // rounds in which a repeat is looked for
constexpr float fade = 0.81F;        // of a fading count, each time that its context comes round
constexpr float ageing = 0.03F;      // of a recent count, each round
constexpr int mostVotes = 32;        // or a constant opponent would cost a vote at every distance

// The factors on the guesses below set how quickly each kind earns trust. They were tuned, with the other
// constants of this folder, against the sparring partners and the recorded people.

Arrow average(const PerThrow& counts, float doubt) {
    return Arrow::sum(counts) * (1 / (counts[0] + counts[1] + counts[2] + doubt));
}

/// Points at the largest, or between those that share first place.
Arrow largest(const PerThrow& values) {
    const float most = std::max({values[0], values[1], values[2]});
    const auto isMost = [&](int hand) { return static_cast<float>(values[hand] >= most); };
    return average({isMost(0), isMost(1), isMost(2)}, 0);
}

/// What they throw, given a guess at that side's throw: the same if it is theirs, what beats it if ours.
Arrow theirThrow(int side, Arrow guess) {
    return guess * Arrow::towards(side);
}

/// The distance of the longest repeat, or 0 if there is none.
std::size_t nearestOfLongest(std::string_view lengths) {
    std::uint8_t longest = 0;
    for (const char length : lengths)
        longest = std::max(longest, static_cast<std::uint8_t>(length));
    return lengths.find(static_cast<char>(longest));
}

/// A figure for each of the three memories of a Counts.
struct ByMemory {
    float lasting;
    float fading;
    float recent;
};
constexpr ByMemory doubt{3.7F, 1, 2}; // for average()
constexpr float impressionDoubt = 1.6F;

// How much each kind of guess or plan weighs at first.
constexpr ByMemory theirCounts{1.1F, 0.65F, 0.5F};
constexpr ByMemory ourCounts{0.4F, 0.65F, 0.4F};
constexpr ByMemory ourCommonest{0.3F, 0.35F, 0.3F};
constexpr float bestAgainstUs = 0.25F;
constexpr float secondGuess = 0.2F;
constexpr float levelling = 0.4F;
constexpr float echo = 0.7F;
constexpr float longestRepeat = 0.45F;
constexpr float surprisingRepeat = 0.8F;
constexpr float nearRepeat = 0.3F;

constexpr std::uint8_t longestCounted = 99; // of a repeat, so that it fits a byte
constexpr float logOfThree = 1.1F;
constexpr float beyondLuck = 4; // throws by which a repeat must outdo luck to be certain
constexpr std::array<std::size_t, 3> lookBacks{5, 10, 100};

} // namespace

Predictors::Predictors()
    : m_contexts{{0, 0, 0, 1}, {1, 0, 0, 1}, {2, 0, 0, 1}, {3, 0, 0, 1},               // no context
                 {0, 1, 0, 1}, {0, 2, 0, 1}, {0, 3, 0, 1}, {0, 4, 0, 1}, {0, 5, 0, 1}, // their throws
                 {0, 0, 1, 1}, {0, 0, 2, 1}, {0, 0, 3, 1}, {0, 0, 4, 1}, {0, 0, 5, 1}, // ours
                 {0, 1, 1, 1}, {0, 2, 2, 1}, {0, 3, 3, 1}, {0, 2, 1, 1}, {0, 1, 2, 1}, // both
                 {1, 1, 1, 1}, {1, 2, 0, 1}, {1, 3, 0, 1}, {1, 2, 1, 1}, {1, 2, 2, 1}, // relative to theirs
                 {2, 0, 2, 1}, {2, 0, 3, 1},                                           // and to ours
                 {0, 0, 0, 2}, {0, 0, 0, 3}, {1, 0, 0, 6}, {2, 0, 0, 6}} {             // the clock
    for (Context& context : m_contexts)
        context.cells.resize(static_cast<std::size_t>(
            std::lround(std::pow(3, context.theirs + context.ours)) * context.period));
    m_past.fill(std::vector<std::uint8_t>(window));
    m_matchLengths.fill(std::string(window, '\0'));
    guessAgain();
}

int Predictors::ago(int side, int rounds) const {
    return m_past[side][rounds];
}

void Predictors::observe(int theirs, int ours) {
    const std::array thrown{theirs, ours};
    for (int side = 0; side < 2; ++side) {
        for (Context& context : m_contexts) {
            auto& [lasting, fading, recent] = context.cells[context.current].sides[side];
            const int hand = (thrown[side] + 3 - context.base) % 3;
            for (float& count : fading)
                count = count * fade + tiny.x;
            ++fading[hand];
            ++recent[hand];
            // Halved now and then, since a float cannot count for ever.
            if (++lasting[hand] > 1e6F)
                lasting = {lasting[0] / 2, lasting[1] / 2, lasting[2] / 2};
        }
        m_past[side].pop_back();
        m_past[side].insert(m_past[side].begin(), static_cast<std::uint8_t>(thrown[side]));
    }
    ++m_rounds;
    guessAgain();
}

void Predictors::addPlan(Arrow plan, float weight) {
    m_plans.push_back(plan);
    m_guesses.push_back(plan * weight);
}

void Predictors::guessAgain() {
    m_guesses.clear();
    m_plans.clear();
    m_firstImpression = {};
    for (Context& context : m_contexts)
        guessFromCounts(context);
    guessFromRepeats();
}

void Predictors::guessFromCounts(Context& context) {
    context.base = lastThrows(context.origin, ago(0, 0), ago(1, 0));
    context.current = m_rounds % context.period;
    for (int side = 0; side < 2; ++side) {
        for (int rounds = 0; rounds < (side == 0 ? context.theirs : context.ours); ++rounds)
            context.current = context.current * 3 + (ago(side, rounds) + 3 - context.base) % 3;
    }
    Cell& cell = context.cells[context.current];
    const float kept = std::exp(-ageing * static_cast<float>(std::min(m_rounds - cell.lastSeen, window)));
    cell.lastSeen = m_rounds;
    for (Counts& counts : cell.sides) {
        for (float& count : counts.recent)
            count = count * kept + tiny.x;
    }

    const auto& [theirs, ours] = cell.sides;
    const Arrow turn = Arrow::towards(context.base);
    const Arrow reply = theirThrow(1, turn);
    m_guesses.insert(m_guesses.end(), {average(theirs.lasting, doubt.lasting) * turn * theirCounts.lasting,
                                       average(theirs.fading, doubt.fading) * turn * theirCounts.fading,
                                       average(theirs.recent, doubt.recent) * turn * theirCounts.recent,
                                       average(ours.lasting, doubt.lasting) * reply * ourCounts.lasting,
                                       average(ours.fading, doubt.fading) * reply * ourCounts.fading,
                                       average(ours.recent, doubt.recent) * reply * ourCounts.recent});
    addPlan(largest(ours.lasting) * reply, ourCommonest.lasting);
    addPlan(largest(ours.fading) * reply, ourCommonest.fading);
    addPlan(largest(ours.recent) * reply, ourCommonest.recent);
    addPlan(largest(gainsAgainst(ours.lasting)) * turn, bestAgainstUs);
    if (context.origin == 0 && context.period == 1) { // second-guessers run the same plans on themselves
        for (const PerThrow& counts : {theirs.lasting, theirs.fading})
            addPlan(largest(counts), secondGuess);
    }
    if (context.theirs + context.ours == 0 && context.period == 1) { // players who keep their counts level
        for (const PerThrow& counts : {theirs.lasting, ours.lasting})
            addPlan(largest({-counts[0], -counts[1], -counts[2]}) * turn, levelling);
    }
    if (context.origin <= 2 && context.theirs <= 2 && context.ours <= 1 && context.period == 1)
        m_firstImpression += average(theirs.fading, impressionDoubt) * turn;
}

void Predictors::guessFromRepeats() {
    const std::size_t known = std::clamp<std::size_t>(m_rounds, 1, window);
    for (std::size_t view = 0; view < m_matchLengths.size(); ++view) {
        const std::uint8_t* const first = m_past[view % 2].data();
        const std::uint8_t* const second = m_past[view == 0 ? 0 : 1].data();
        char* const lengths = m_matchLengths[view].data();
        const std::uint8_t latest = first[0];
        const std::uint8_t latestSecond = second[0];
        for (std::size_t distance = 1; distance < known; ++distance) {
            const bool repeats = (first[distance] == latest) & (second[distance] == latestSecond);
            lengths[distance] = static_cast<char>(
                repeats ? std::min<std::uint8_t>(lengths[distance], longestCounted) + 1 : 0);
        }
        guessFromMatches(view, {lengths, known});
    }
    for (int side = 0; side < 2; ++side) {
        for (int rounds = 0; rounds < 3; ++rounds)
            addPlan(theirThrow(side, Arrow::towards(ago(side, rounds))), echo);
    }
}

void Predictors::guessFromMatches(std::size_t view, std::string_view lengths) {
    const auto next = [&](int side, std::size_t distance) {
        return distance == 0 ? Arrow() : theirThrow(side, Arrow::towards(m_past[side][distance - 1]));
    };
    // Opponents who match histories take the latest of the longest repeats, the earliest, or a vote.
    const std::size_t nearest = nearestOfLongest(lengths);
    const std::size_t furthest = nearest == 0 ? 0 : lengths.rfind(lengths[nearest]);
    std::array<PerThrow, 2> votes{};
    std::size_t voter = nearest;
    for (int count = 0; count < mostVotes && voter != 0 && voter <= furthest; ++count) {
        for (int side = 0; side < 2; ++side)
            ++votes[side][m_past[side][voter - 1]];
        voter = lengths.find(lengths[nearest], voter + 1);
    }
    // A repeat far longer than luck gives is near certain.
    const float longest = static_cast<float>(lengths[nearest]) * (view == 2 ? 2.F : 1.F);
    const float surprise = std::clamp(
        (longest - std::log(static_cast<float>(lengths.size())) / logOfThree) / beyondLuck, 0.F, 1.F);
    if (view == 0)
        m_longRepeat = surprise < 1 ? Arrow() : next(0, nearest);
    for (int side = 0; side < 2; ++side) {
        addPlan(next(side, nearest), longestRepeat);
        addPlan(next(side, furthest), longestRepeat);
        addPlan(theirThrow(side, largest(votes[side])), longestRepeat);
        m_guesses.push_back(next(side, nearest) * surprise * surprisingRepeat);
    }
    for (const std::size_t span : lookBacks) { // some look back only so far
        const std::size_t distance = nearestOfLongest(lengths.substr(0, span + 1));
        for (int side = 0; side < 2; ++side)
            addPlan(next(side, distance), nearRepeat);
    }
}

} // namespace parlour::learner
