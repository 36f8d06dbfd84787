#include "core/chance/dice.h"

#include "core/chance/notation.h"
#include "core/text/input.h"

namespace parlour {

Die::Die(int sides) : m_sides(sides) {
    if (sides < 1)
        throw Error(message("Notation", "A die needs at least 1 side."));
}

void Die::roll(Random& random) {
    m_face = 1 + random.below(m_sides);
}

std::string Die::getNotation() const {
    return 'd' + std::to_string(m_sides);
}

std::unique_ptr<Rollable> Die::clone() const {
    return std::make_unique<Die>(*this);
}

MultipleDice::MultipleDice(int count, int sides) : m_pattern(sides) {
    checkedRange(count, message("Notation", "The number of dice"), 0, Notation::diceLimit);
    m_dice.assign(static_cast<std::size_t>(count), m_pattern);
}

void MultipleDice::roll(Random& random) {
    for (Die& die : m_dice)
        die.roll(random);
}

std::int64_t MultipleDice::getScore() const {
    std::int64_t total = 0;
    for (const Die& die : m_dice)
        total += die.getScore();
    return total;
}

std::vector<int> MultipleDice::getFaces() const {
    std::vector<int> faces;
    faces.reserve(m_dice.size());
    for (const Die& die : m_dice)
        faces.push_back(die.getFaceValue());
    return faces;
}

std::string MultipleDice::getNotation() const {
    return std::to_string(m_dice.size()) + m_pattern.getNotation();
}

std::unique_ptr<Rollable> MultipleDice::clone() const {
    return std::make_unique<MultipleDice>(*this);
}

std::unique_ptr<Rollable> PairOfDice::clone() const {
    return std::make_unique<PairOfDice>(*this);
}

} // namespace parlour
