#include "core/games/five_dice/need.h"

namespace parlour::five_dice {
namespace {

Message wordNeed(const Match& match, std::size_t seat, int points, bool isTie, bool isLastWord) {
    if (skillOf(match.seats.at(seat).playerId))
        return (isTie        ? message("FiveDice", "%1 needs %2 to tie")
                : isLastWord ? message("FiveDice", "%1 needs %2 to win")
                             : message("FiveDice", "%1 needs %2 to take the lead"))
            .arg(match.nameOf(seat))
            .arg(points);
    return (isTie        ? message("FiveDice", "You need %1 to tie")
            : isLastWord ? message("FiveDice", "You need %1 to win")
                         : message("FiveDice", "You need %1 to take the lead"))
        .arg(points);
}

} // namespace

std::optional<Need> needOf(const FiveDicePosition& position) {
    if (position.seats() == 1 || position.moversCard().prospect.openCount() != 1)
        return std::nullopt;
    int best = 0;
    int highestToCome = 0;
    for (std::size_t seat = 0; seat < position.seats(); ++seat) {
        if (const Card& card = position.card(seat); seat != position.seat()) {
            best = std::max(best, card.total);
            highestToCome = std::max(highestToCome, card.total + Steps(card.prospect).highestGain());
        }
    }
    return Need{best + 1 - position.moversCard().total, highestToCome == best};
}

std::optional<Step> leastStepGaining(const Prospect& card, int gain) {
    std::vector<Step> steps = Steps(card).all();
    std::erase_if(steps, [&](const Step& step) { return step.gain < gain || card.extraFor(step.roll) > 0; });
    return steps.empty() ? std::nullopt : std::optional(std::ranges::min(steps, {}, &Step::points));
}

std::optional<Message> describeNeed(const Match& match, const FiveDicePosition& position) {
    const std::optional<Need> need = needOf(position);
    if (!need || need->points <= 0)
        return std::nullopt;
    const int most = Steps(position.moversCard().prospect).highestGain();
    const int points = std::min(need->points, most);
    const bool isTie = need->points > most;
    if (isTie && (!need->isLastWord || need->points > most + 1))
        return std::nullopt;
    const Message words = wordNeed(match, position.seat(), points, isTie, need->isLastWord);
    // Or a need that is more than the box can hold would look hopeless.
    const std::optional<Step> least = leastStepGaining(position.moversCard().prospect, points);
    return least && least->points < points ? message("FiveDice", "%1: %2 in %3, and the bonus")
                                                 .arg(words)
                                                 .arg(least->points)
                                                 .arg(boxName(least->box))
                                           : words;
}

} // namespace parlour::five_dice
