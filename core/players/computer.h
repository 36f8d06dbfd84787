#pragma once

#include "core/players/name.h"

#include <optional>

/// @file
/// The computers that can take a seat. They are the same on every machine, and are not in the roster.

namespace parlour {

/// How well a computer plays. The numbers are part of their IDs, so they never change.
enum class Skill { Gentle = 1, Steady = 2, Perfect = 3, Sharp = 4 };

/// The player ID of a computer. It has the @p seat in it, from 0, so that a computer can meet its like.
std::string computerId(Skill skill, std::size_t seat = 0);
/// Nothing for a person's ID.
std::optional<Skill> skillOf(std::string_view playerId);
/// "Gentle (computer)" in files, and "Gentle" on the screen.
Name computerName(Skill skill);
/// The name on the screen, if @p name is a computer's.
std::optional<Message> displayOfComputer(const Name& name);
/// @p stored, unless @p playerId is a computer's.
Name nameOfSeat(std::string_view playerId, const Name& stored);

} // namespace parlour
