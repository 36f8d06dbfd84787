#pragma once

#include <array>
#include <cstddef>

namespace parlour::learner {

/// How often people threw rock, paper and scissors in each Situation.
using PeopleTable = std::array<std::array<int, 3>, 91>;

/// The last two rounds as a row of a PeopleTable: 0 before the first round, 1 to 9 after one, 10 to 90 later.
class Situation {
public:
    /// Takes in a round.
    void observe(int theirs, int ours) {
        const std::size_t round = 3 * theirs + ours;
        m_row = m_row == 0 ? 1 + round : 10 + 9 * ((m_row - 1) % 9) + round;
    }
    /// The row.
    [[nodiscard]] std::size_t row() const { return m_row; }

private:
    std::size_t m_row = 0;
};

/// The counts from a published experiment; people_table.cpp gives its credit.
const PeopleTable& peopleTable();

} // namespace parlour::learner
