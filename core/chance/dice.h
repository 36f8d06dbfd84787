#pragma once

#include "core/chance/rollable.h"

namespace parlour {

/// One fair die, numbered from 1. It shows 1 until it is rolled.
class Die final : public Rollable {
public:
    /// Throws an Error if there are no @p sides.
    explicit Die(int sides = 6);

    /// The number on top.
    [[nodiscard]] int getFaceValue() const { return m_face; }

    void roll(Random& random) override;
    [[nodiscard]] std::int64_t getScore() const override { return m_face; }
    [[nodiscard]] std::vector<int> getFaces() const override { return {m_face}; }
    [[nodiscard]] std::string getNotation() const override;
    [[nodiscard]] std::unique_ptr<Rollable> clone() const override;

private:
    int m_sides;
    int m_face = 1;
};

/// Several like dice, added up.
class MultipleDice : public Rollable {
public:
    /// Throws an Error for a @p count past the notation's limit.
    explicit MultipleDice(int count, int sides = 6);

    void roll(Random& random) override;
    [[nodiscard]] std::int64_t getScore() const override;
    [[nodiscard]] std::vector<int> getFaces() const override;
    [[nodiscard]] std::string getNotation() const override;
    [[nodiscard]] std::unique_ptr<Rollable> clone() const override;

private:
    Die m_pattern;
    std::vector<Die> m_dice;
};

/// Two like dice, added up.
class PairOfDice final : public MultipleDice {
public:
    /// Both dice have that many @p sides.
    explicit PairOfDice(int sides = 6) : MultipleDice(2, sides) {}

    [[nodiscard]] std::unique_ptr<Rollable> clone() const override;
};

} // namespace parlour
