#include "core/odds/fairness.h"

#include "core/chance/random.h"
#include "core/odds/log_gamma.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

constexpr double soundExpectation = 5; // below this in any group, the chi-squared curve is a poor guide
constexpr std::int64_t smallSample = 300;
constexpr double slack = 1 - 1e-9; // so that rounding does not split results that are equally uneven

struct Group {
    double expected = 0;
    double seen = 0;
};

std::vector<Group> pool(const Distribution& exact, const Tally& seen, double leastExpected) {
    std::vector<Group> groups(1);
    for (std::size_t at = 0; at < exact.totals.size(); ++at) {
        if (groups.back().expected >= leastExpected * slack)
            groups.emplace_back();
        groups.back().expected += ratio(exact.ways[at], exact.outOf) * static_cast<double>(seen.trials());
        groups.back().seen += static_cast<double>(seen.count({exact.totals[at], exact.totals[at]}));
    }
    if (const Group last = groups.back(); groups.size() > 1 && last.expected < leastExpected * slack) {
        groups.pop_back();
        groups.back() = {groups.back().expected + last.expected, groups.back().seen + last.seen};
    }
    return groups;
}

double unevenness(const std::vector<Group>& groups) {
    double sum = 0;
    for (const Group& group : groups)
        sum += (group.seen - group.expected) * (group.seen - group.expected) / group.expected;
    return sum;
}

double binomialTail(const Group& group, std::int64_t trials) {
    const auto all = static_cast<double>(trials);
    const double chance = group.expected / all;
    double tail = 0;
    double logChance = all * std::log1p(-chance);
    for (std::int64_t count = 0; count <= trials; ++count) {
        const auto hits = static_cast<double>(count);
        if (std::abs(hits - group.expected) >= std::abs(group.seen - group.expected) * slack - 1e-9)
            tail += std::exp(logChance);
        logChance += std::log((all - hits) / (hits + 1) * chance / (1 - chance));
    }
    return std::min(tail, 1.0);
}

double simulatedTail(std::vector<Group> groups, std::int64_t trials) {
    constexpr int tries = 10'000;
    const double observed = unevenness(groups);
    std::vector<double> bounds;
    bounds.reserve(groups.size());
    for (const Group& group : groups)
        bounds.push_back((bounds.empty() ? 0 : bounds.back()) + group.expected / static_cast<double>(trials));
    Random random(0); // fixed, so that one tally always gets one verdict
    int asUneven = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        for (Group& group : groups)
            group.seen = 0;
        for (std::int64_t trial = 0; trial < trials; ++trial) {
            const double draw = static_cast<double>(random.next() >> 11) * 0x1p-53;
            ++groups[std::upper_bound(bounds.begin(), bounds.end() - 1, draw) - bounds.begin()].seen;
        }
        asUneven += unevenness(groups) >= observed * slack;
    }
    return (asUneven + 1.0) / (tries + 1);
}

struct Wording {
    Message fits;
    Message surprises;
    Message figure;
};

Wording wordingOf(Subject subject) {
    const Message unfair = message("Fairness", "This is surprising. It may not be fair.");
    const Message misfit = message("Fairness", "This is surprising. It does not fit the stated odds well.");
    const std::array<Wording, 8> bySubject{{
        {message("Fairness", "This looks like a fair card."), unfair,
         message("Fairness", "A fair card is at least this uneven in %1 of %2 tries.")},
        {message("Fairness", "This looks like a fair die."), unfair,
         message("Fairness", "A fair die is at least this uneven in %1 of %2 tries.")},
        {message("Fairness", "These look like fair dice."), unfair,
         message("Fairness", "Fair dice are at least this uneven in %1 of %2 tries.")},
        {message("Fairness", "This looks like pure chance."),
         message("Fairness", "This is surprising. It may not be pure chance."),
         message("Fairness", "Pure chance is at least this uneven in %1 of %2 tries.")},
        {message("Fairness", "This die is loaded, and these rolls fit its odds."), misfit,
         message("Fairness", "Such a die strays at least this far from its odds in %1 of %2 tries.")},
        {message("Fairness", "These dice are loaded, and these rolls fit their odds."), misfit,
         message("Fairness", "Such dice stray at least this far from their odds in %1 of %2 tries.")},
        {message("Fairness", "What was seen fits the exact odds."), misfit,
         message("Fairness", "Chance strays at least this far from the odds in %1 of %2 tries.")},
        {message("Fairness", "What was seen fits your guess. Other guesses may fit too."),
         message("Fairness", "What was seen does not fit your guess well."),
         message("Fairness", "If you are right, chance strays at least this far in %1 of %2 tries.")},
    }};
    return bySubject.at(static_cast<std::size_t>(subject));
}

} // namespace

// The regularised incomplete gamma function: by its series below the mean, and its continued fraction above.
double chiSquaredTail(double statistic, int freedom) {
    const double a = freedom / 2.0;
    const double x = statistic / 2;
    if (x <= 0)
        return 1;
    const double scale = std::exp(a * std::log(x) - x - logGamma(a));
    const int depth = 200 + static_cast<int>(20 * std::sqrt(a));
    double rest = 0;
    if (x < a + 1) {
        for (int term = depth; term >= 0; --term)
            rest = (1 + x * rest) / (a + term);
        return 1 - scale * rest;
    }
    for (int term = depth; term >= 1; --term)
        rest = term * (a - term) / (x - a + 2 * term + 1 + rest);
    return scale / (x - a + 1 + rest);
}

Fairness testFairness(const Distribution& exact, const Tally& seen) {
    using Verdict = Fairness::Verdict;
    for (const Tally::Entry& entry : seen.entries()) {
        if (!std::binary_search(exact.totals.begin(), exact.totals.end(), entry.first))
            return {Verdict::Impossible, 0};
    }
    if (exact.totals.size() == 1)
        return {Verdict::OnlyOneTotal};

    const std::int64_t trials = seen.trials();
    const std::int64_t enough = std::min<std::int64_t>(5 * std::ssize(exact.totals), 30);
    const bool hasTwoTotals = exact.totals.size() == 2;
    const std::vector<Group> groups = pool(exact, seen,
                                           hasTwoTotals            ? 1e-6
                                           : trials <= smallSample ? 0.25
                                                                   : soundExpectation);
    if (trials == 0 || groups.size() == 1)
        return {Verdict::TooFew, 1, std::max(enough, 2 * trials)};

    const bool isSparse = std::any_of(groups.begin(), groups.end(), [](const Group& group) {
        return group.expected < soundExpectation * slack;
    });
    const double pValue = groups.size() == 2 && trials <= 1'000'000 ? binomialTail(groups[0], trials)
                          : isSparse && trials <= smallSample
                              ? simulatedTail(groups, trials)
                              : chiSquaredTail(unevenness(groups), static_cast<int>(groups.size()) - 1);
    // A handful of rolls can show that something is odd, but not that nothing is.
    const Verdict verdict = pValue < 0.01 && trials >= 5 ? Verdict::Surprising
                            : trials < enough            ? Verdict::TooFew
                            : pValue < 0.05              ? Verdict::Unusual
                                                         : Verdict::Fair;
    return {verdict, pValue, enough};
}

Message Fairness::headline(Subject subject) const {
    const std::array byVerdict{message("Fairness", "Too few to tell."),
                               message("Fairness", "There is nothing to test."),
                               wordingOf(subject).fits,
                               message("Fairness", "This is a little unusual. Try some more."),
                               wordingOf(subject).surprises,
                               message("Fairness", "That cannot happen with these odds.")};
    return byVerdict.at(static_cast<std::size_t>(verdict));
}

Message Fairness::explanation(Subject subject) const {
    if (verdict == Verdict::TooFew)
        return message("Fairness", "Luck can hide almost anything in fewer than %1 tries.")
            .arg(Message::number(static_cast<double>(enough)));
    if (verdict == Verdict::OnlyOneTotal)
        return message("Fairness", "The result is always the same.");
    if (verdict == Verdict::Impossible && subject == Subject::Guess)
        return message("Fairness", "Something has come up that your guess does not allow.");
    if (verdict == Verdict::Impossible)
        return message("Fairness", "Check the tallies for a total that has no chance.");
    const double tries = pValue < 0.01 ? 1000 : 100;
    return wordingOf(subject)
        .figure.arg(pValue < 0.001 ? message("Fairness", "fewer than 1") : Message::number(pValue * tries))
        .arg(Message::number(tries));
}

} // namespace parlour
