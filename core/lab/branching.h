#pragma once

#include "core/lab/design.h"

namespace parlour::lab {

/// Which device of a design comes after which outcome. Entries are numbered from 0 through all the steps.
class Branching {
public:
    /// One device: a whole step, or one list of a step that depends on the one before.
    struct Branch {
        std::size_t step = 0;    ///< To which it belongs.
        int first = 0;           ///< The number of its first entry.
        int end = 0;             ///< One past its last.
        std::int64_t weight = 0; ///< Of all its entries.
        double fromLast = 0;     ///< How many orders of entries there are from its last draw to the end.
        double sequences = 0;    ///< The same from its first draw.
    };

    /// The @p design need not pass its check.
    explicit Branching(const Design& design);

    /// In the order of their entries, so a trial starts at the first.
    [[nodiscard]] const std::vector<Branch>& all() const { return m_branches; }
    /// The index of the branch that holds the entry of that @p number.
    [[nodiscard]] std::size_t of(int number) const { return m_places[number].branch; }
    /// The index of the branch that follows when that entry is its step's last draw. After the last step it
    /// is the size of all().
    [[nodiscard]] std::size_t after(int number) const { return m_places[number].next; }
    /// How many of its branch's Branch::fromLast orders start with an earlier entry.
    [[nodiscard]] double ordersBefore(int number) const { return m_places[number].ordersBefore; }

private:
    struct Place {
        std::size_t branch = 0;
        std::size_t next = 0;
        double ordersBefore = 0;
    };

    std::vector<Branch> m_branches;
    std::vector<Place> m_places; // of each entry
};

} // namespace parlour::lab
