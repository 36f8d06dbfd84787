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

/// What the next roll risks and may gain.
Message describeRoll(const View& view, int goal) {
    constexpr int faces = 6;
    const int winning = std::clamp(faces + 1 - (goal - view.score - view.atRisk), 0, faces - 1);
    return (winning > 0 ? message("Pig", "One roll in 6 loses your %1, and %n in 6 would win the game.",
                                  nullptr, winning)
                        : message("Pig", "One roll in 6 loses your %1. The other five add 4 on average."))
        .arg(view.atRisk);
}

Message compareChoices(double best, double other, bool holds) {
    if (gamesInHundred(best).render() == gamesInHundred(other).render())
        return message("Pig", "It is close: either way wins %1.").arg(gamesInHundred(best));
    return (holds ? message("Pig", "Hold: wins %1. Roll: wins %2.")
                  : message("Pig", "Roll: wins %1. Hold: wins %2."))
        .arg(gamesInHundred(best))
        .arg(gamesInHundred(other));
}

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

std::optional<Coach::Explanation> PigCoach::explain(const Position& position, int action,
                                                    const WinChances* /*ending*/) const {
    const View view(position);
    if (view.atRisk == 0)
        return std::nullopt;
    const PigChoice choice = choicesOfTurn(m_best, view.score, view.other).at(view.atRisk);
    const bool holds = action == PigPosition::hold;
    return Explanation{holds ? message("Pig", "Hold now.") : message("Pig", "Roll again."),
                       Message::join({describeRoll(view, m_best.goal()),
                                      compareChoices(holds ? choice.hold : choice.roll,
                                                     holds ? choice.roll : choice.hold, holds)},
                                     "\n")};
}

} // namespace parlour
