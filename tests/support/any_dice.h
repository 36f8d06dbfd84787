#pragma once

#include "core/chance/random.h"

namespace parlour::test {

/// Notation for up to five small dice, with every feature of the grammar.
inline std::string anyDice(Random& random) {
    const auto number = [&](int bound) { return std::to_string(random.below(bound)); };
    std::string text;
    for (int left = 1 + random.below(5); left > 0; --left) {
        const int count = random.below(left + 1);
        left -= count;
        text += random.below(3) == 0 ? '-' : '+';
        text += std::to_string(count) + 'd';
        const std::array sides{std::to_string(1 + random.below(6)), std::string("F"),
                               std::string("{").append(number(9)) + ",-" + number(4) + ',' + number(3) +
                                   "0," + number(2) + '}',
                               std::string("{").append(number(3)) + "0," + number(3) + "0}"};
        text += sides[random.below(4)];
        if (random.below(2) == 0)
            text.append(std::array{"kh", "kl", "dh", "dl"}[random.below(4)]).append(number(count + 1));
    }
    return text + '+' + number(3);
}

} // namespace parlour::test
