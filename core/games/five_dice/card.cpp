#include "core/games/five_dice/card.h"

#include "core/text/error.h"

#include <numeric>

namespace parlour::five_dice {
namespace {

int scoreOf(DiceSet roll, Box box) {
    const int sum = std::accumulate(roll.faces().begin(), roll.faces().end(), 0);
    int mostAlike = 0;
    int longestRun = 0;
    bool hasPair = false;
    for (int face = 1, run = 0; face <= faceCount; ++face) {
        const int alike = roll.count(face);
        run = alike > 0 ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
        mostAlike = std::max(mostAlike, alike);
        hasPair = hasPair || alike == 2;
    }
    switch (box) {
    case ThreeAlike:
        return mostAlike >= 3 ? sum : 0;
    case FourAlike:
        return mostAlike >= 4 ? sum : 0;
    case FullHouse:
        return mostAlike == 3 && hasPair ? jokerPoints(box) : 0;
    case ShortRun:
        return longestRun >= 4 ? jokerPoints(box) : 0;
    case LongRun:
        return longestRun == 5 ? jokerPoints(box) : 0;
    case FiveAlike:
        return mostAlike == 5 ? 50 : 0;
    case AnyDice:
        return sum;
    default:
        return roll.count(box + 1) * (box + 1);
    }
}

} // namespace

std::string_view boxId(Box box) {
    constexpr std::array<std::string_view, boxCount> ids{
        "ones",       "twos",       "threes",    "fours",    "fives",      "sixes", "three-alike",
        "four-alike", "full-house", "short-run", "long-run", "five-alike", "chance"};
    return ids.at(box);
}

Message boxName(Box box) {
    static const std::array<Message, boxCount> names{
        message("FiveDice", "Ones"),        message("FiveDice", "Twos"),
        message("FiveDice", "Threes"),      message("FiveDice", "Fours"),
        message("FiveDice", "Fives"),       message("FiveDice", "Sixes"),
        message("FiveDice", "Three alike"), message("FiveDice", "Four alike"),
        message("FiveDice", "Full house"),  message("FiveDice", "Short run"),
        message("FiveDice", "Long run"),    message("FiveDice", "Five alike"),
        message("FiveDice", "Chance")};
    return names.at(box);
}

Message boxRule(Box box) {
    static const std::array<Message, boxCount - faceCount> lower{
        message("FiveDice", "3 the same: add all"), message("FiveDice", "4 the same: add all"),
        message("FiveDice", "3 and a pair: 25"),    message("FiveDice", "4 in a row: 30"),
        message("FiveDice", "5 in a row: 40"),      message("FiveDice", "5 the same: 50"),
        message("FiveDice", "Any dice: add all")};
    return box <= Sixes ? message("FiveDice", "Add the %1s").arg(box + 1) : lower.at(box - faceCount);
}

const std::array<std::uint8_t, boxCount>& plainPoints(DiceSet roll) {
    static const auto bySet = [] {
        std::array<std::array<std::uint8_t, boxCount>, setCount> all{};
        for (int set = keepCount; set < setCount; ++set) {
            for (const Box box : allBoxes)
                all[set][box] = static_cast<std::uint8_t>(scoreOf(DiceSet(set), box));
        }
        return all;
    }();
    return bySet[roll.number()];
}

Prospect Prospect::checked(const std::vector<Box>& open, std::int64_t upper, bool hasFifty) {
    Prospect prospect{0, 0, hasFifty};
    for (const Box box : open)
        prospect.open |= static_cast<std::uint16_t>(1 << box);
    if (hasFifty && prospect.isOpen(FiveAlike))
        throw Error(message("FiveDice", "The box five-alike cannot hold 50 while it is open."));
    prospect.upper = static_cast<std::uint8_t>(std::clamp<std::int64_t>(upper, 0, bonusFrom));
    if (upper < 0 || upper > Prospect().upperToCome() - prospect.upperToCome() ||
        !prospect.possibleUppers()[prospect.upper])
        throw Error(message("FiveDice", "The upper boxes that are filled cannot add up to %1.").arg(upper));
    return prospect;
}

std::bitset<bonusFrom + 1> Prospect::possibleUppers() const {
    std::bitset<bonusFrom + 1> totals = 1;
    for (int face = 1; face <= faceCount; ++face) {
        for (int die = 0; die < diceCount && !isOpen(Box(face - 1)); ++die)
            totals |= totals << face;
    }
    return totals.set(bonusFrom, Prospect().upperToCome() - upperToCome() >= bonusFrom);
}

int Prospect::upperToCome() const {
    int most = 0;
    for (int face = 1; face <= faceCount; ++face)
        most += isOpen(Box(face - 1)) ? diceCount * face : 0;
    return most;
}

int Prospect::pointsFor(DiceSet roll, Box box) const {
    const std::array<std::uint8_t, boxCount>& plain = plainPoints(roll);
    return plain[FiveAlike] > 0 && isJoker(roll.faces().front()) ? std::max<int>(plain[box], jokerPoints(box))
                                                                 : plain[box];
}

int Prospect::extraFor(DiceSet roll) const {
    return hasFifty && plainPoints(roll)[FiveAlike] > 0 ? extraBonus : 0;
}

void Card::fill(DiceSet roll, Box box) {
    points[box] = static_cast<std::uint8_t>(prospect.pointsFor(roll, box));
    const Prospect next = prospect.after(box, points[box]);
    extras += prospect.extraFor(roll);
    total += points[box] + prospect.extraFor(roll) + prospect.bonusOnTheWayTo(next);
    prospect = next;
}

} // namespace parlour::five_dice
