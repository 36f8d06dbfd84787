#include "core/games/chances.h"

#include "core/games/rules.h"
#include "core/odds/tally.h"
#include "core/odds/wording.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

constexpr Range everything;

Distribution finalScores(const GameType& type, const Match& match, const Seat& seat) {
    Notation rest = parseNotation(std::to_string(rulesOf(type).movesEach(match.setup) - seat.moves.size()) +
                                  type.scoreDie);
    rest.constant = seat.score;
    return exactOdds(rest);
}

/// The ways in which the seat @p winner ends at least @p lead ahead of all the others.
mpz_class waysToLead(const std::vector<Distribution>& scores, const Distribution& winner, std::int64_t lead) {
    mpz_class sum;
    for (std::size_t at = 0; at < winner.totals.size(); ++at) {
        mpz_class ways = winner.ways[at];
        for (const Distribution& other : scores) {
            if (&other != &winner)
                ways *= other.waysBetween(everything.lowest, winner.totals[at] - lead);
        }
        sum += ways;
    }
    return sum;
}

/// "1 game in 3.1" is no way to speak, so a common ending is told in hundreds.
Message oneIn(const Message& sentence, const mpz_class& ways, const mpz_class& outOf) {
    if (ways * 5 > outOf && outOf % ways != 0)
        return message("Odds", "That ending comes %1 times in 100.")
            .arg(std::lround(100 * ratio(ways, outOf)));
    return sentence.arg(oneInText(ways, outOf));
}

} // namespace

Chances chancesFromHere(const GameType& type, const Match& match) {
    std::vector<Distribution> scores;
    Chances chances{{}, 1};
    for (const Seat& seat : match.seats) {
        scores.push_back(finalScores(type, match, seat));
        chances.outOf *= scores.back().outOf;
    }
    if (scores.size() == 1) {
        chances.ways = {scores[0].waysBetween(1, everything.highest),
                        scores[0].waysBetween(everything.lowest, -1)};
    } else {
        for (const Distribution& winner : scores)
            chances.ways.push_back(waysToLead(scores, winner, 1));
    }
    mpz_class tie = chances.outOf;
    for (const mpz_class& ways : chances.ways)
        tie -= ways;
    chances.ways.push_back(tie);
    return chances;
}

Message rarity(const GameType& type, const Match& match, const Distribution* first) {
    if (!first || (match.seats.size() > 1 && type.scoreDie.empty()))
        return {};
    if (match.seats.size() == 1) {
        const Experiment experiment = rulesOf(type).experiments(match.setup).front();
        const std::vector<std::int64_t> seen = experiment.observe(match.setup, match.seats.front());
        if (seen.size() != 1) // it counts single rolls, which are no result
            return {};
        const std::int64_t total = seen.front();
        return oneIn(experiment.rarity, first->waysBetween(total, total), first->outOf)
            .arg(experiment.label(total));
    }
    std::vector<std::int64_t> ranked;
    mpz_class outOf = 1;
    for (const Seat& seat : match.seats) {
        ranked.push_back(seat.score);
        outOf *= first->outOf;
    }
    std::sort(ranked.rbegin(), ranked.rend());
    const std::int64_t lead = ranked[0] - ranked[1];
    const std::vector<Distribution> scores(ranked.size(), *first);
    const auto waysToWinBy = [&](std::int64_t least) -> mpz_class {
        return waysToLead(scores, scores[0], least) * static_cast<long>(scores.size());
    };
    if (lead == 0)
        return oneIn(message("Odds", "1 game in %1 is a tie."), outOf - waysToWinBy(1), outOf);
    return oneIn(message("Odds", "1 game in %1 is won by exactly %2."),
                 waysToWinBy(lead) - waysToWinBy(lead + 1), outOf)
        .arg(rulesOf(type).scoreText(lead));
}

} // namespace parlour
