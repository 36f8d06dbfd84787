#include "core/games/five_dice/five_dice.h"

#include "core/text/input.h"

namespace parlour::five_dice {
namespace {

int checkedRollsLeft(std::int64_t rollsLeft) {
    return static_cast<int>(
        checkedRange(rollsLeft, message("FiveDice", "The number of rolls left"), 0, rollsInTurn - 1));
}

} // namespace

std::span<const Chance> rollsAfter(DiceSet kept) {
    static const auto byKeep = [] {
        std::array<std::vector<Chance>, keepCount> all;
        for (int number = 0; number < setCount; ++number) {
            const DiceSet thrown(number);
            const int ways = thrown.ways();
            const int others = diceCount - thrown.size();
            for (int keep = firstOfSize(others); keep < std::min(firstOfSize(others + 1), keepCount); ++keep)
                all[keep].push_back({moveOf(thrown.with(DiceSet(keep))), ways});
        }
        return all;
    }();
    return byKeep.at(kept.number());
}

FiveDicePosition::FiveDicePosition(const Prospect& card, DiceSet roll, std::int64_t rollsLeft)
    : m_cards{Card{card}}, m_dice(roll), m_rollsLeft(checkedRollsLeft(rollsLeft)) {}

FiveDicePosition FiveDicePosition::atTable(const std::vector<Card>& cards) {
    FiveDicePosition table(
        checkedRange(std::ssize(cards), message("FiveDice", "The number of seats"), 1, mostSeats));
    std::ranges::copy(cards, table.m_cards.begin());
    const auto openCount = [](const Card& card) { return card.prospect.openCount(); };
    table.m_seat = std::ranges::max_element(cards, {}, openCount) - cards.begin();
    for (std::size_t seat = 0; seat < cards.size(); ++seat) {
        if (openCount(cards[seat]) != openCount(table.moversCard()) - (seat < table.m_seat ? 1 : 0))
            throw Error(message(
                "FiveDice",
                "These open boxes fit no order of play. The seats that have played in this round must come first, and have one box fewer than the others."));
    }
    return table;
}

FiveDicePosition FiveDicePosition::withRoll(DiceSet roll, std::int64_t rollsLeft) const {
    if (moversCard().prospect.open == 0)
        throw Error(message("FiveDice", "Every box is filled, so there are no dice to roll."));
    FiveDicePosition rolled = *this;
    rolled.m_dice = roll;
    rolled.m_rollsLeft = checkedRollsLeft(rollsLeft);
    rolled.m_kept = DiceSet();
    rolled.m_filled.reset();
    return rolled;
}

std::optional<Turn> FiveDicePosition::turn() const {
    const Prospect& card = m_cards[m_seat].prospect;
    if (card.open == 0)
        return std::nullopt;
    if (m_dice.size() < diceCount)
        return Turn{.seat = m_seat, .chances = rollsAfter(m_dice), .isMidMove = m_rollsLeft < rollsInTurn};
    Turn turn{m_seat};
    if (m_rollsLeft > 0)
        std::ranges::transform(m_dice.keeps(), std::back_inserter(turn.choices),
                               [](DiceSet keep) { return moveOf(keep); });
    for (const Box box : allBoxes) {
        if (card.isOpen(box))
            turn.choices.push_back(moveOf(box));
    }
    return turn;
}

void FiveDicePosition::apply(int move) {
    m_filled.reset();
    if (const std::optional<Box> box = boxOf(move)) {
        Card& card = m_cards[m_seat];
        const int before = card.total;
        card.fill(m_dice, *box);
        m_filled = {m_seat, *box, m_dice, card.points[*box], card.total - before - card.points[*box]};
        m_seat = (m_seat + 1) % m_seats;
        m_dice = m_kept = DiceSet();
        m_rollsLeft = rollsInTurn;
        return;
    }
    m_dice = diceOf(move);
    if (m_dice.size() < diceCount)
        m_kept = m_dice;
    else
        --m_rollsLeft;
}

std::unique_ptr<Position> FiveDicePosition::clone() const {
    return std::make_unique<FiveDicePosition>(*this);
}

Message describeFilling(const Match& match, const FiveDicePosition::Filling& filling) {
    return (filling.bonuses > 0 ? message("FiveDice", "%1 put %2 in %3, and won a bonus of %4!")
                                : message("FiveDice", "%1 put %2 in %3."))
        .arg(match.nameOf(filling.seat))
        .arg(filling.points)
        .arg(boxName(filling.box))
        .arg(filling.bonuses);
}

} // namespace parlour::five_dice
