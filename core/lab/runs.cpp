#include "core/lab/runs.h"

#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <sstream>

namespace parlour::lab {
namespace {

/// How many labels have each weight.
using LabelsByWeight = std::map<std::int64_t, long>;

/// The ways for that many @p draws to have no run longer than @p most.
///
/// A row that ends in some label is any shorter row and that label, less those in which the run has just
/// grown too long. Those are the rows that ended in another label, most + 1 draws earlier.
mpz_class waysWithin(const LabelsByWeight& labels, int draws, int most) {
    Polynomial rows(draws + 1); // of each length
    rows[0] = 1;
    std::vector<Polynomial> ending(labels.size(), Polynomial(draws + 1)); // in one label of each weight
    Polynomial weights;
    Polynomial tooLong;
    for (const auto& each : labels)
        tooLong.push_back(power(weights.emplace_back(toBig(each.first)), most + 1));
    for (int length = 1; length <= draws; ++length) {
        for (std::size_t sort = 0; const auto& each : labels) {
            mpz_class& ways = ending[sort][length] = rows[length - 1] * weights[sort];
            if (const int before = length - most - 1; before >= 0)
                ways -= (rows[before] - ending[sort][before]) * tooLong[sort];
            rows[length] += ways * each.second;
            ++sort;
        }
    }
    return rows.back();
}

/// The words of @p text as the labels that they start, or nothing unless each starts just one.
std::vector<std::string> labelsIn(const std::string& text, const Step& step) {
    std::vector<std::string> labels;
    for (const Entry& entry : step.entries)
        labels.push_back(collapseSpaces(plainWords(entry.label)));
    std::vector<std::string> row;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const auto starts = [&](const std::string& label) { return label.starts_with(word); };
        if (std::ranges::count(labels, word) == 0 && std::ranges::count_if(labels, starts) != 1)
            return {};
        row.push_back(std::ranges::count(labels, word) > 0 ? word : *std::ranges::find_if(labels, starts));
    }
    return row;
}

} // namespace

Plan planRuns(const Step& step, const Progress& progress) {
    LabelsByWeight labels;
    for (const Entry& entry : step.entries)
        ++labels[entry.weight];
    const auto draws = static_cast<double>(step.draws);
    const double bits = bitsOf(step);
    const double steps =
        draws * draws * static_cast<double>(labels.size()) * (stepsToFile(bits / 3, bits / 4) + bits / 16);
    return {{{1, draws}, draws, bits, steps}, [labels, draws = static_cast<int>(step.draws), &progress] {
                Ways ways;
                mpz_class shorter;
                for (int most = 1; most <= draws; ++most) {
                    progress.checkStop();
                    ways[most] = waysWithin(labels, draws, most) - shorter;
                    shorter += ways[most];
                }
                return toDistribution(std::move(ways));
            }};
}

std::vector<int> readRow(std::string_view text, const Step& step) {
    const std::string plain = plainWords(text);
    std::vector<std::string> draws = labelsIn(plain, step);
    if (draws.empty())
        draws = characters(collapseSpaces(plain, ""));
    if (std::ssize(draws) > Design::drawLimit)
        throw Error(
            message("Lab", "A row can have at most %1 draws.").arg(Message::number(Design::drawLimit)));
    std::map<std::string, int> numbers;
    std::vector<int> row;
    for (const std::string& draw : draws) {
        row.push_back(numbers.try_emplace(draw, static_cast<int>(numbers.size())).first->second);
        if (numbers.size() > step.entries.size())
            throw Error(message("Lab", "There are only %1 outcomes, so “%2” is one letter too many.")
                            .arg(std::ssize(step.entries))
                            .arg(toUpper(draw)));
    }
    return row;
}

} // namespace parlour::lab
