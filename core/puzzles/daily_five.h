#pragma once

#include "core/puzzles/choice_puzzle.h"
#include "core/puzzles/puzzle_record.h"
#include "core/puzzles/question_puzzle.h"

#include <variant>

namespace parlour {

/// Something to solve in a minute.
using Puzzle = std::variant<ChoicePuzzle, QuestionPuzzle>;

/// The puzzle that comes next on that @p day, for a @p player with that @p record. It stays the same until
/// they have tried it, or have finished another match. Throws an Error if none of the games has puzzles.
Puzzle nextPuzzle(const HistoryStore& history, const Player& player, const PuzzleRecord& record,
                  std::int64_t day, const Language& language = {}, const Progress& progress = {});

/// What is to be stored of a go at that @p puzzle.
PuzzleTry tryOf(const Puzzle& puzzle, std::int64_t day, bool isSolved);

} // namespace parlour
