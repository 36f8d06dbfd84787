#include "core/games/fruit_dice/fruit_dice.h"

#include "core/games/rules.h"
#include "core/text/input.h"

namespace parlour {
namespace {
constexpr int appleFace = 5;
}

FruitDiceGame::FruitDiceGame(const std::vector<int>& faces) {
    for (const int face : faces)
        registerRoll(face);
}

int FruitDiceGame::prize(int face) {
    constexpr std::array prizes{-15, 5, -15, 5, 10, 10};
    checkedRange(face, message("FruitDice", "A face"), 1, 6);
    return prizes[static_cast<std::size_t>(face - 1)];
}

Message FruitDiceGame::play(Random& random) {
    m_die.roll(random);
    return replay(m_die.getFaceValue());
}

Message FruitDiceGame::replay(int face) {
    registerRoll(face);
    return getMessage();
}

Message FruitDiceGame::toString() const {
    std::vector<Message> counts;
    for (int face = 1; face <= 6; ++face)
        counts.push_back(message("FruitDice", "%1 came up %n time(s)", nullptr, getCount(face)).arg(face));
    return message("FruitDice", "%1 and %n apple(s); %2", nullptr, m_apples)
        .arg(rulesOf(fruitDiceType()).scoreText(m_points))
        .arg(Message::join(std::move(counts), ", "));
}

void FruitDiceGame::registerRoll(int face) {
    m_points += prize(face);
    m_apples += face == appleFace ? 1 : 0;
    ++m_counts[static_cast<std::size_t>(face - 1)];
    m_lastFace = face;
}

Message FruitDiceGame::getMessage() const {
    const int points = prize(m_lastFace);
    const Message pattern = m_lastFace == appleFace
                                ? message("FruitDice", "You rolled %1: you win %2 points and an apple")
                            : points > 0 ? message("FruitDice", "You rolled %1: you win %2 points")
                                         : message("FruitDice", "You rolled %1: you lose %2 points");
    return pattern.arg(m_lastFace).arg(std::abs(points));
}

} // namespace parlour
