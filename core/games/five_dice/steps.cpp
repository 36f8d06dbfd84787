#include "core/games/five_dice/steps.h"

namespace parlour::five_dice {

FiveDicePosition Step::from(const FiveDicePosition& position) const {
    FiveDicePosition after = position;
    after.apply(moveOf(roll));
    after.apply(moveOf(box));
    return after;
}

Steps::Steps(const Prospect& card) : m_card(card) {
    constexpr int mostPoints = 50;
    constexpr std::uint8_t unknown = 255; // the fullest card has fewer than 200 steps
    const std::size_t openBoxes = card.openCount();
    m_numbers.resize(rollCount * openBoxes);
    std::size_t column = 0;
    for (const Box box : allBoxes) {
        if (!card.isOpen(box))
            continue;
        std::array<std::uint8_t, mostPoints + extraBonus + 1> byPoints{};
        byPoints.fill(unknown);
        for (int index = 0; index < rollCount; ++index) {
            const DiceSet roll(keepCount + index);
            const int points = card.pointsFor(roll, box);
            const int withExtra = points + card.extraFor(roll);
            if (byPoints[withExtra] == unknown) {
                byPoints[withExtra] = static_cast<std::uint8_t>(m_all.size());
                const Prospect next = card.after(box, points);
                m_all.push_back({box, roll, points, withExtra + card.bonusOnTheWayTo(next), next});
            }
            m_numbers[index * openBoxes + column] = byPoints[withExtra];
        }
        ++column;
    }
}

int Steps::highestGain() const {
    return m_all.empty() ? 0 : std::ranges::max(m_all, {}, &Step::gain).gain;
}

std::uint32_t keyOf(const Prospect& card) {
    // What the bonus needs, raised to a sum that the open boxes can make; 0 once it is earned or lost.
    const std::uint64_t sums = Prospect{static_cast<std::uint16_t>(~card.open)}.possibleUppers().to_ullong();
    const int lack = bonusFrom - card.upper;
    const auto need =
        static_cast<std::uint32_t>(sums >> lack == 0 ? 0 : lack + std::countr_zero(sums >> lack));
    return (need << 1 | static_cast<std::uint32_t>(card.hasFifty)) << boxCount | card.open;
}

} // namespace parlour::five_dice
