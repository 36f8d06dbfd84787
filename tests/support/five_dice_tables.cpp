#include "tests/support/five_dice_tables.h"

#include "core/coach/advice.h"
#include "core/games/rules.h"

namespace parlour::test {

using namespace five_dice;

std::shared_ptr<const Coach> sharedFiveDiceCoach() {
    static const auto solved = std::make_shared<const FiveDiceCoach>();
    return solved;
}

const FiveDiceCoach& fiveDiceCoach() {
    return static_cast<const FiveDiceCoach&>(*sharedFiveDiceCoach());
}

Match playFiveDice(const std::vector<std::optional<Skill>>& seats, Random& random) {
    const GameType& game = fiveDiceType();
    Match match = game.newMatch("");
    for (const std::optional<Skill>& skill : seats)
        match.seat(skill ? computerId(*skill, match.seats.size()) : newId(), {"Zoë", ""});
    Play play(game, match);
    std::shared_ptr<const WinChances> ending;
    while (play.turn()) {
        if (!ending && fiveDiceCoach().stageOf(play.position()) == Coach::Stage::Ending &&
            std::ranges::count(seats, Skill::Perfect) > 0)
            ending = fiveDiceCoach().solveChances(play.position(), {});
        const std::optional<int> action = computerAction(game, play, &fiveDiceCoach(), random, ending.get());
        action ? play.act(*action, random) : play.actAtRandom(random);
    }
    rulesOf(game).settle(match = play.match());
    return match;
}

Card cardWith(int total, int upper, const std::vector<Box>& open, bool hasFifty) {
    return {.prospect = Prospect::checked(open, upper, hasFifty), .total = total};
}

FiveDicePosition randomTable(std::size_t seats, int openBoxes, Random& random) {
    const std::size_t mover = random.below(static_cast<int>(seats));
    std::vector<Card> cards;
    while (cards.size() < seats) {
        const int played = cards.size() < mover ? 1 : 0;
        std::vector<Box> open(allBoxes.begin(), allBoxes.end());
        int upper = 0;
        while (std::ssize(open) > openBoxes - played) {
            const auto filled = open.begin() + random.below(static_cast<int>(open.size()));
            upper += *filled <= Sixes ? (*filled + 1) * (2 + random.below(3)) : 0;
            open.erase(filled);
        }
        const bool hasFifty = std::ranges::count(open, FiveAlike) == 0 && random.below(2) == 0;
        cards.push_back(cardWith(200 + 15 * played + random.below(13), upper, open, hasFifty));
    }
    return FiveDicePosition::atTable(cards);
}

FiveDicePosition withRandomRoll(const FiveDicePosition& table, Random& random) {
    const DiceSet roll = random.below(4) == 0
                             ? DiceSet::of(std::vector(diceCount, 1 + random.below(faceCount)))
                             : diceOf(drawMove(rollsAfter(DiceSet()), random).value());
    return table.withRoll(roll, random.below(rollsInTurn));
}

} // namespace parlour::test
