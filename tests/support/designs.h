#pragma once

#include "core/chance/random.h"
#include "core/lab/design.h"

/// @file
/// Experiments of the Lab to test with, and a slow way to count them that shares no code with the Lab.

namespace parlour::test {

lab::Design readyDesign(const std::string& family, const Language& language = {});

/// Up to three small steps, which share some labels. @p withStages, they have tags, one of which is also a
/// label, and most depend on the step before.
lab::Design anyDesign(Random& random, lab::Measure measure, bool withStages);

/// One way for all the draws of a trial to fall.
struct Path {
    std::vector<lab::Entry> drawn; ///< Up to where the trial stops.
    long ways = 1;
    long outOf = 1;
    std::string result = {}; ///< As files write it.

    [[nodiscard]] mpq_class chance() const { return mpq_class(ways) / outOf; }
};

/// Follows the format's description, counter by counter. Every entry needs a value.
std::vector<Path> allPaths(const lab::Design& design);

/// Whether @p word is the label or a tag of that @p entry.
bool isCalled(const lab::Entry& entry, const std::string& word);

} // namespace parlour::test
