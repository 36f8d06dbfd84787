#pragma once

#include "core/games/game_type.h"
#include "core/questions/task.h"

/// @file
/// Questions about a choice in a game that has a coach.

namespace parlour::quiz {

/// The match of a @p moment, with a nameless person in each seat. Throws an Error unless a coach can value it
/// and there is a choice to make.
Match matchOf(const Question::Moment& moment);

/// The Choice::id of an @p action in that game.
std::string idOfAction(const GameType& type, int action);

/// Gives a @p task the choices of its position, and the coach's reason for the best.
void solveMove(Task& task, const Progress& progress);

/// Up to @p count positions of that game in which the best choice is clear, but only just. Where it can, it
/// gives one with another best choice each time. It gives none for a game without a coach.
std::vector<Question::Moment> findMoments(const GameType& type, const std::string& setup, std::size_t count,
                                          Random& random, const Progress& progress = {});

} // namespace parlour::quiz
