#pragma once

#include "core/chance/formula.h"
#include "core/chance/rollable.h"

#include <span>

namespace parlour {

/// One throw of a die, as it lies on the table.
struct LandedDie {
    int face = 0;            ///< The number on top.
    int sides = 0;           ///< How many sides it has.
    bool plain = false;      ///< Whether it is numbered from 1 to its sides.
    bool kept = true;        ///< False if the notation drops it.
    int sign = 1;            ///< −1 if it is subtracted.
    bool isRerolled = false; ///< Whether a later throw took its place; then it is not kept.
};

/// Follows the throws of some dice, one by one.
class Throws {
public:
    static constexpr int limit = 6000; ///< In one roll, so that it fits in a row of a history file.

    /// The @p dice must outlive it.
    explicit Throws(const Formula& dice) : m_pools(dice.pools) { findDie(); }

    /// That of the die to be thrown next; null when all is done.
    [[nodiscard]] const Pool* pool() const { return m_pools.empty() ? nullptr : &m_pools.front(); }
    /// Goes on from a throw of @p face. Throws an Error past the limit.
    void add(int face);

private:
    void findDie();

    std::span<const Pool> m_pools; // from the present one
    int m_die = 0;
    int m_ofDie = 0;
    int m_all = 0;
};

/// Any dice that the notation can describe. Each shows its lowest face until it is rolled.
class DiceExpression final : public Rollable {
public:
    /// Takes what parseNotation() gave.
    explicit DiceExpression(Notation notation);
    /// Takes what parseFormula() gave.
    explicit DiceExpression(Formula formula);

    /// Lays the dice as they once fell. Throws an Error if they cannot fall so.
    void setFaces(std::vector<int> faces);
    /// Every throw, with whether it counts.
    [[nodiscard]] std::vector<LandedDie> landed() const;

    void roll(Random& random) override;
    [[nodiscard]] std::int64_t getScore() const override;
    [[nodiscard]] std::vector<int> getFaces() const override { return m_faces; }
    [[nodiscard]] std::string getNotation() const override { return m_formula.text; }
    [[nodiscard]] std::unique_ptr<Rollable> clone() const override;

private:
    [[nodiscard]] std::int64_t lay(std::vector<LandedDie>& thrown) const;

    Formula m_formula;
    std::vector<int> m_faces;
    bool m_hasFallen = false; // until then, each die has one throw
};

} // namespace parlour
