#pragma once

#include "core/chance/notation.h"
#include "core/chance/rollable.h"

namespace parlour {

/// One die of a roll, as it lies on the table.
struct LandedDie {
    int face = 0;       ///< The number on top.
    int sides = 0;      ///< How many sides it has.
    bool plain = false; ///< Whether it is numbered from 1 to its sides.
    bool kept = true;   ///< False if the notation drops it.
    int sign = 1;       ///< −1 if it is subtracted.
};

/// Any dice that the notation can describe. Each shows its lowest face until it is rolled.
class DiceExpression final : public Rollable {
public:
    /// Takes what parseNotation() gave.
    explicit DiceExpression(Notation notation);

    /// Lays the dice as they once fell. Throws an Error if they cannot fall so.
    void setFaces(std::vector<int> faces);
    /// Every die, with whether it counts.
    [[nodiscard]] std::vector<LandedDie> landed() const;

    void roll(Random& random) override;
    [[nodiscard]] std::int64_t getScore() const override;
    [[nodiscard]] std::vector<int> getFaces() const override { return m_faces; }
    [[nodiscard]] std::string getNotation() const override { return m_notation.text; }
    [[nodiscard]] std::unique_ptr<Rollable> clone() const override;

private:
    Notation m_notation;
    std::vector<int> m_faces;
};

} // namespace parlour
