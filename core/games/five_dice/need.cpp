#include "core/games/five_dice/need.h"

#include "core/games/five_dice/steps.h"

namespace parlour::five_dice {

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

std::optional<Message> describeNeed(const Match& match, const FiveDicePosition& position) {
    const std::optional<Need> need = needOf(position);
    if (!need || need->points <= 0)
        return std::nullopt;
    const int most = Steps(position.moversCard().prospect).highestGain();
    const int points = std::min(need->points, most);
    const bool isTie = need->points > most;
    if (isTie && (!need->isLastWord || need->points > most + 1))
        return std::nullopt;
    if (skillOf(match.seats.at(position.seat()).playerId))
        return (isTie              ? message("FiveDice", "%1 needs %2 to tie")
                : need->isLastWord ? message("FiveDice", "%1 needs %2 to win")
                                   : message("FiveDice", "%1 needs %2 to take the lead"))
            .arg(match.nameOf(position.seat()))
            .arg(points);
    return (isTie              ? message("FiveDice", "You need %1 to tie")
            : need->isLastWord ? message("FiveDice", "You need %1 to win")
                               : message("FiveDice", "You need %1 to take the lead"))
        .arg(points);
}

} // namespace parlour::five_dice
