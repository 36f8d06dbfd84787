#pragma once

#include "core/chance/random.h"

#include <memory>
#include <string_view>
#include <vector>

namespace parlour {

/// Anything that can be rolled for a score.
class Rollable {
public:
    virtual ~Rollable() = default;

    /// Rolls every die.
    virtual void roll(Random& random) = 0;
    /// The total of the latest roll.
    [[nodiscard]] virtual std::int64_t getScore() const = 0;
    /// How each die lies, dropped ones included.
    [[nodiscard]] virtual std::vector<int> getFaces() const = 0;
    /// The text from which makeRollable() makes these dice again.
    [[nodiscard]] virtual std::string getNotation() const = 0;
    /// A copy that rolls independently.
    [[nodiscard]] virtual std::unique_ptr<Rollable> clone() const = 0;
};

/// The simplest Rollable for @p notation. Throws NotationError.
std::unique_ptr<Rollable> makeRollable(std::string_view notation);

} // namespace parlour
