#include "core/chance/notation.h"

#include "core/chance/formula.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace parlour {
namespace {

std::int64_t extremeTotal(const Notation& notation, int direction) {
    std::int64_t total = notation.constant;
    for (const DiceTerm& term : notation.terms)
        total += std::int64_t{term.sign} * term.keep *
                 (term.sign == direction ? term.faces.back() : term.faces.front());
    return total;
}

} // namespace

bool DiceTerm::isLoaded() const {
    const auto sidesWith = [this](int face) {
        return std::ranges::upper_bound(faces, face) - std::ranges::lower_bound(faces, face);
    };
    return std::ranges::any_of(faces, [&](int face) { return sidesWith(face) != sidesWith(faces.front()); });
}

std::string DiceTerm::usualDie() const {
    if (faces == std::vector{-1, 0, 1})
        return "dF";
    std::string listed;
    bool isPlain = true;
    for (std::size_t side = 0; side < faces.size(); ++side) {
        listed += (side == 0 ? "" : ",") + std::to_string(faces[side]);
        isPlain = isPlain && faces[side] == static_cast<int>(side + 1);
    }
    return isPlain ? "d" + std::to_string(faces.size()) : "d{" + listed + '}';
}

std::string Notation::usualText() const {
    // Added dice come first, and the larger before the smaller. Like dice that all count are one term.
    std::map<std::tuple<bool, std::ptrdiff_t, std::string>, std::vector<int>> counts;
    for (const DiceTerm& term : terms) {
        const std::string keeps =
            term.keep == term.count ? "" : (term.keepsHighest ? "kh" : "kl") + std::to_string(term.keep);
        if (term.keep > 0)
            counts[{term.sign < 0, -std::ssize(term.faces), term.usualDie() + keeps}].push_back(term.count);
    }
    std::string usual;
    for (auto& [kind, pools] : counts) {
        const auto& [subtracts, sides, die] = kind;
        if (die.find('k') == std::string::npos)
            pools = {std::accumulate(pools.begin(), pools.end(), 0)};
        std::ranges::sort(pools, std::greater());
        for (const int count : pools)
            usual += (subtracts ? "-" : "+") + (count == 1 ? "" : std::to_string(count)) + die;
    }
    if (constant != 0 || usual.empty())
        usual += (constant < 0 ? "" : "+") + std::to_string(constant);
    return usual.substr(usual.front() == '+' ? 1 : 0);
}

int Notation::diceCount() const {
    int count = 0;
    for (const DiceTerm& term : terms)
        count += term.count;
    return count;
}

std::int64_t Notation::lowest() const {
    return extremeTotal(*this, -1);
}

std::int64_t Notation::highest() const {
    return extremeTotal(*this, 1);
}

NotationError::NotationError(const Message& problem, int position)
    : Error(message("Notation", "Character %1: %2").arg(position + 1).arg(problem)), m_position(position) {}

Notation parseNotation(std::string_view text) {
    if (std::optional<Notation> sum = parseFormula(text).asSum())
        return std::move(*sum);
    throw NotationError(
        message("Notation", "Only plain dice and numbers, added or subtracted, can stand here."), 0);
}

} // namespace parlour
