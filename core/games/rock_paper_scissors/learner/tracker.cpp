#include "core/games/rock_paper_scissors/learner/tracker.h"

#include <algorithm>
#include <cmath>

namespace parlour::learner {
namespace {

// The counts that every rule starts from.
constexpr float firstHits = 4;
constexpr float firstMisses = 2;
constexpr float firstStays = 5;
constexpr float firstMoves = 0.4F;

constexpr float countMemory = 0.999F;
constexpr float evidenceMemory = 0.995F;
constexpr float evidenceToBeat = 3;
constexpr float leastChance = 1e-7F; // below which a case is dropped

} // namespace

void Tracker::Case::add(const Case& other, float share) {
    const float kept = share * countMemory;
    const float floor = tiny.x * share * other.chance;
    chance += other.chance * share;
    hits += other.hits * kept + floor;
    misses += other.misses * kept + floor;
    for (int depth = 0; depth < depths; ++depth) {
        stays[depth] += other.stays[depth] * kept + floor;
        moves[depth] += other.moves[depth] * kept + floor;
    }
}

float Tracker::Case::hitRate() const {
    return (hits + firstHits * chance) / (hits + misses + (firstHits + firstMisses) * chance);
}

void Tracker::Rule::observe(int theirs, int ours) {
    evidence = evidence * evidenceMemory + std::log(3 * chances[theirs]);
    const int loss = gainOf(ours, theirs);
    Cases next{};
    for (int offset = 0; offset < 3; ++offset) {
        const bool isHit = (base + offset) % 3 == theirs;
        for (int depth = 0; depth < depths; ++depth) {
            Case& past = cases[offset][depth];
            if (past.chance < leastChance)
                continue;
            const float share = (isHit ? past.hitRate() : (1 - past.hitRate()) / 2) / chances[theirs];
            (isHit ? past.hits : past.misses) += past.chance;
            const int down = std::clamp(depth + loss, 0, depths - 1);
            const float moves = past.moves[down] + firstMoves * past.chance;
            const float moving = moves / (moves + past.stays[down] + firstStays * past.chance);
            Case& moved = next[(offset + step) % 3][0];
            moved.add(past, share * moving);
            moved.moves[down] += past.chance * share * moving;
            Case& stayed = next[offset][down];
            stayed.add(past, share * (1 - moving));
            stayed.stays[down] += past.chance * share * (1 - moving);
        }
    }
    cases = next;
    base = lastThrows(origin, theirs, ours);
    chances = {};
    for (int offset = 0; offset < 3; ++offset) {
        for (const Case& now : cases[offset]) {
            if (now.chance < leastChance)
                continue;
            const float hitRate = now.hitRate();
            for (int hand = 0; hand < 3; ++hand)
                chances[hand] += now.chance * (hand == (base + offset) % 3 ? hitRate : (1 - hitRate) / 2);
        }
    }
}

Tracker::Tracker() {
    Cases unknown{};
    for (auto& atOffset : unknown)
        atOffset[0].chance = 1.F / 3;
    for (int origin = 0; origin < 4; ++origin)
        m_rules.insert(m_rules.end(), {{origin, 1, unknown}, {origin, 2, unknown}});
}

void Tracker::observe(int theirs, int ours) {
    for (Rule& rule : m_rules)
        rule.observe(theirs, ours);
}

Arrow Tracker::guess() const {
    float most = evidenceToBeat;
    for (const Rule& rule : m_rules)
        most = std::max(most, rule.evidence);
    const auto weightOf = [&](float evidence) { return std::exp(std::max(evidence - most, -30.F)); };
    PerThrow chances{};
    chances.fill(weightOf(evidenceToBeat) / 3);
    for (const Rule& rule : m_rules) {
        const float weight = weightOf(rule.evidence);
        for (int hand = 0; hand < 3; ++hand)
            chances[hand] += weight * rule.chances[hand];
    }
    return opinionOf(chances);
}

} // namespace parlour::learner
