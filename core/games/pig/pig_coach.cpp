#include "core/games/pig/pig_coach.h"

#include "core/coach/advice.h"

#include <algorithm>

namespace parlour {
namespace {

/// A position as its mover sees it.
struct View {
    explicit View(const Position& position) {
        const auto& pig = static_cast<const PigPosition&>(position);
        score = pig.score(pig.seat());
        other = pig.score(1 - pig.seat());
        atRisk = pig.atRisk();
        seat = pig.seat();
    }

    int score;
    int other;
    int atRisk;
    std::size_t seat;
};

} // namespace

std::optional<int> PigCoach::holdsFrom(int score, int other) const {
    const std::vector<PigChoice> choices = choicesOfTurn(m_best, score, other);
    const auto first =
        std::ranges::find_if(choices, [](const PigChoice& choice) { return choice.hold > choice.roll; });
    return first == choices.end() ? std::nullopt : std::optional(static_cast<int>(first - choices.begin()));
}

double PigCoach::value(const Position& position, std::size_t seat) const {
    const View view(position);
    double chance = 1;
    if (view.atRisk > 0) {
        const PigChoice choice = choicesOfTurn(m_best, view.score, view.other).at(view.atRisk);
        chance = std::max(choice.roll, choice.hold);
    } else if (view.score < m_best.goal()) {
        chance = m_best.at(view.score, view.other);
    }
    return seat == view.seat ? chance : 1 - chance;
}

Coach::Scale PigCoach::scale() const {
    Scale exact = winningScale();
    exact.rounding = Scale().rounding;
    return exact;
}

Message PigCoach::nameOf(int action) const {
    return action == PigPosition::hold ? message("Pig", "Hold") : message("Pig", "Roll");
}

Message PigCoach::situation(const Position& position) const {
    const View view(position);
    return message("Pig",
                   "You have %1 and the other player has %2, in a race to %3. Your pile of %4 is at risk.")
        .arg(view.score)
        .arg(view.other)
        .arg(m_best.goal())
        .arg(view.atRisk);
}

Message PigCoach::recount(const Position& position, int action) const {
    const View view(position);
    const Message standing = view.score > view.other   ? message("Pig", "leading %1 to %2")
                             : view.score < view.other ? message("Pig", "trailing %1 to %2")
                                                       : message("Pig", "level at %1 to %2");
    return (action == PigPosition::hold ? message("Pig", "You held on %1, %2.")
                                        : message("Pig", "You rolled on %1, %2."))
        .arg(view.atRisk)
        .arg(standing.arg(view.score).arg(view.other));
}

} // namespace parlour
