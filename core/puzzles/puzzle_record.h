#pragma once

#include "core/storage/puzzle_store.h"

namespace parlour {

/// All the puzzles that one player has tried, and what follows from them.
struct PuzzleRecord {
    static constexpr std::size_t inADay = 5; ///< Puzzles, unless the player asks for more.
    static constexpr int topLevel = 10;      ///< The first is 1.

    /// How hard their next puzzle is. It comes to rest where they solve three in four.
    [[nodiscard]] int level() const;
    /// How many they have solved in all.
    [[nodiscard]] std::int64_t solved() const;
    /// Whether they solved each of those that they tried on that @p day.
    [[nodiscard]] std::vector<bool> resultsOn(std::int64_t day) const;
    /// Their own choices that are to return by that @p day: those that they missed first, and then those that
    /// have waited longest.
    [[nodiscard]] std::vector<OwnChoice> dueOn(std::int64_t day) const;

    std::vector<PuzzleTry> tries; ///< Oldest first.
};

} // namespace parlour
