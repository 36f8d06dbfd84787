#include "core/games/five_dice/keep_values.h"
#include "core/games/five_dice/lanes.h"
#include "core/games/five_dice/solver.h"
#include "core/games/five_dice/steps.h"

#include <cstring>

// A turn for sixteen cards, or for eight leads, at a time. The templates are inlined into each of the kernels
// at the end, and so are compiled for its instructions.

namespace parlour::five_dice {
namespace {

constexpr float closed = -1e9F; // the worth of a box that cannot be filled
constexpr int mostScoringBoxes = diceCount + 3;

/// A sequel is a card that can follow. An upper box has six, by how many dice count, and Five alike has two.
constexpr int sequelOf(Box box, int points = 0) {
    constexpr int firstLower = faceCount * (diceCount + 1);
    return box <= Sixes                     ? box * (diceCount + 1) + points / (box + 1)
           : box == FiveAlike && points > 0 ? firstLower
                                            : firstLower + box - Sixes;
}
constexpr int sequelCount = sequelOf(AnyDice) + 1;

/// The rules of scoring, as lists that a loop can run through without a branch.
struct Scoring {
    struct Filling {
        int sequel;
        float points;
        bool operator==(const Filling&) const = default;
    };
    struct Group {
        std::vector<int> rolls;
        std::vector<std::uint8_t> fillings; // their numbers, roll after roll
    };
    std::vector<Filling> fillings;                  // all that differ
    std::array<Group, mostScoringBoxes + 1> groups; // by the number of boxes that a roll scores in
    std::array<float, setCount> ways{};
    std::array<int, faceCount> fiveAlike{};

    std::uint8_t numberOf(Filling filling) {
        if (std::ranges::count(fillings, filling) == 0)
            fillings.push_back(filling);
        return static_cast<std::uint8_t>(std::ranges::find(fillings, filling) - fillings.begin());
    }

    Scoring() {
        for (int roll = keepCount; roll < setCount; ++roll) {
            const auto& points = plainPoints(DiceSet(roll));
            Group& group = groups.at(boxCount - std::ranges::count(points, 0));
            group.rolls.push_back(roll);
            for (const Box box : allBoxes) {
                if (points[box] > 0)
                    group.fillings.push_back(
                        numberOf({sequelOf(box, points[box]), static_cast<float>(points[box])}));
            }
            ways[roll] = static_cast<float>(DiceSet(roll).ways());
            if (points[FiveAlike] > 0)
                fiveAlike.at(DiceSet(roll).faces().front() - 1) = roll;
        }
    }
};

[[gnu::noinline]] const Scoring& scoring() {
    static const Scoring lists;
    return lists;
}

/// The value of a turn before its first roll, from the @p values of the rolls once none is left.
template <class Number>
Number valueOfTurn(const Neighbours& sets, const Scoring& lists, BySet<Number>& values) {
    for (int again = 0; again < 2; ++again) {
        sumOverFalls(sets, values);
        chooseKeeps(sets, values);
    }
    const auto weighed = [&](int roll) { return values[roll] * lists.ways[roll]; };
    Number sum{};
    for (int roll = keepCount; roll < setCount; roll += 3) // so that additions need not wait in turn
        sum = sum + (weighed(roll) + weighed(roll + 1) + weighed(roll + 2));
    return sum * (1.0 / waysToFall(diceCount));
}

template <class Number>
class Batch {
public:
    /// Gives the entries for up to laneCount @p cards.
    Number solve(std::span<const Prospect> cards, const Means& means) {
        m_sequels.fill(Number() + closed);
        m_jokers.fill(Number() + closed);
        m_extra = Number();
        for (int lane = 0; lane < std::ssize(cards); ++lane)
            load(lane, cards[lane], means);
        // Working with the gain over the best 0 keeps the floats small, and their rounding with them.
        Number bestZero = Number() + closed;
        for (const Box box : allBoxes)
            bestZero = max(bestZero, m_sequels[sequelOf(box)]);
        for (Number& sequel : m_sequels)
            sequel = sequel + bestZero * -1;
        fillBestBoxes();
        addJokers();
        return bestZero + valueOfTurn(m_sets, m_scoring, m_values);
    }

private:
    void load(int lane, const Prospect card, const Means& means) {
#pragma GCC unroll 13
        for (const Box box : allBoxes) {
            if (!card.isOpen(box)) {
                if (box <= Sixes && card.isJoker(box + 1))
                    m_jokers[box].set(lane, 0);
                continue;
            }
            const int lastCount = box <= Sixes ? diceCount : box == FiveAlike;
#pragma GCC unroll 6
            for (int count = 0; count <= lastCount; ++count) {
                const int points = count * (box + 1);
                m_sequels[sequelOf(box, points)].set(lane, means.entry(card.after(box, points)));
            }
        }
        m_extra.set(lane, card.hasFifty ? extraBonus : 0);
    }

    void fillBestBoxes() {
        // The keeps' places are free for now, and using them keeps the whole turn in the cache.
        Number* const worths = m_values.data();
        for (int at = 0; const Scoring::Filling& filling : m_scoring.fillings)
            worths[at++] = m_sequels[filling.sequel] + filling.points;
#pragma GCC unroll 8
        for (int boxes = 1; boxes <= mostScoringBoxes; ++boxes) {
            const std::uint8_t* filling = m_scoring.groups[boxes].fillings.data();
            for (const int roll : m_scoring.groups[boxes].rolls) {
                Number best{};
#pragma GCC unroll 8
                for (int box = 0; box < boxes; ++box, ++filling)
                    best = max(best, worths[*filling]);
                m_values[roll] = best;
            }
        }
    }

    void addJokers() {
        Number asJoker{};
        for (const Box box : {FullHouse, ShortRun, LongRun})
            asJoker = max(asJoker, m_sequels[sequelOf(box)] + static_cast<float>(jokerPoints(box)));
        for (int face = 0; face < faceCount; ++face) {
            Number& value = m_values[m_scoring.fiveAlike[face]];
            value = max(value, asJoker + m_jokers[face]) + m_extra;
        }
    }

    BySet<Number> m_values;
    std::array<Number, sequelCount> m_sequels;
    std::array<Number, faceCount> m_jokers; // 0 where five of that face are one
    Number m_extra;
    const Scoring& m_scoring = scoring();
    const Neighbours& m_sets = neighbours();
};

template <std::size_t VectorBytes>
void solveCards(std::span<const Prospect> cards, Means& means) {
    Batch<Lanes<VectorBytes>> batch;
    while (!cards.empty()) {
        const std::span<const Prospect> some = cards.first(std::min<std::size_t>(laneCount, cards.size()));
        const Lanes<VectorBytes> entries = batch.solve(some, means);
        for (int lane = 0; lane < std::ssize(some); ++lane)
            means.setEntry(some[lane], entries.at(lane));
        cards = cards.subspan(some.size());
    }
}

template <std::size_t VectorBytes>
ChanceLanes playLanes(const Steps& steps, std::span<const ChanceLanes> worths) {
    using Number = Lanes<VectorBytes, double>;
    static_assert(sizeof(Number) == sizeof(ChanceLanes));
    BySet<Number> values;
    std::memcpy(values.data(), worths.data(), worths.size_bytes()); // the keeps' places are free for now
    const std::uint8_t* step = steps.numbers().data();
    const int openBoxes = steps.card().openCount();
    for (int roll = keepCount; roll < setCount; ++roll) {
        Number best = values[*step++];
        for (int box = 1; box < openBoxes; ++box)
            best = max(best, values[*step++]);
        values[roll] = best;
    }
    return std::bit_cast<ChanceLanes>(valueOfTurn(neighbours(), scoring(), values));
}

[[gnu::flatten]] ChanceLanes playPlainly(const Steps& steps, std::span<const ChanceLanes> worths) {
    return playLanes<16>(steps, worths);
}

[[gnu::flatten]] void solvePlainly(std::span<const Prospect> cards, Means& means) {
    solveCards<16>(cards, means);
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]] ChanceLanes playWithAvx2(const Steps& steps,
                                                               std::span<const ChanceLanes> worths) {
    return playLanes<32>(steps, worths);
}

[[gnu::flatten, gnu::target("avx512f")]] ChanceLanes playWithAvx512(const Steps& steps,
                                                                    std::span<const ChanceLanes> worths) {
    return playLanes<64>(steps, worths);
}

[[gnu::flatten, gnu::target("avx2")]] void solveWithAvx2(std::span<const Prospect> cards, Means& means) {
    solveCards<32>(cards, means);
}

[[gnu::flatten, gnu::target("avx512f")]] void solveWithAvx512(std::span<const Prospect> cards, Means& means) {
    solveCards<64>(cards, means);
}
#endif

} // namespace

std::vector<Kernel> kernelsHere() {
    std::vector<Kernel> kernels{{"plain", solvePlainly, playPlainly}};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        kernels.push_back({"avx2", solveWithAvx2, playWithAvx2});
    if (__builtin_cpu_supports("avx512f"))
        kernels.push_back({"avx512", solveWithAvx512, playWithAvx512});
#endif
    return kernels;
}

} // namespace parlour::five_dice
