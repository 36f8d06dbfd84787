#pragma once

#include "core/questions/task.h"

/// @file
/// Writes out how a chance is found, as a teacher would on the board.

namespace parlour::quiz {

/// The labels on the way to that @p node: "red, blue".
Message pathTo(const lab::Tree& tree, std::size_t node);
/// "3/5 × 2/4 = 6/20", for the branches on the way to that @p node.
Message productTo(const lab::Tree& tree, std::size_t node, ChanceStyle style);

/// How to find the chance @p of an event, perhaps @p given another, over @p cases that can tell both.
std::vector<Message> workingOfChance(const Scenario& scenario, const std::vector<lab::Case>& cases,
                                     const lab::Condition& of, const std::optional<lab::Condition>& given);

} // namespace parlour::quiz
