#pragma once

#include "core/exchange/class_list.h"
#include "core/players/player.h"

namespace parlour {

class Database;

/// What importing does with one row of a class list.
struct PlannedRow {
    /// A Refused row is meant as a pupil, but passes a limit.
    enum class Status { New, Known, Skipped, Refused };

    std::int64_t line = 0;           ///< Where the list has it.
    Status status = Status::Skipped; ///< What happens.
    Player player = {};              ///< The pupil, with their ID if they are known.
    Message reason = {};             ///< Why it is skipped or refused.
    Name repeats = {};               ///< Its name, if an earlier row has that too.
    std::string nearId = {};         ///< Of a known player whom a new one may be meant for.
};

/// A plan for each row. Somebody is known if @p roster has their name, in any case, as often as the list has
/// had it so far. A pupil of a class is looked for in that, and then among those who have none. Case is kept,
/// and email addresses are taken out.
std::vector<PlannedRow> planPlayers(const ClassList& list, const std::vector<Player>& roster);

/// Adds the new pupils, and gives known ones the list's class and, if they have none, its tag, in one
/// transaction. Returns the plan that was carried out.
std::vector<PlannedRow> importPlayers(Database& database, const ClassList& list);

/// Names those who are in the list more than once, if any are: namesakes, or the lines of a log.
std::optional<Message> describeRepeats(const std::vector<PlannedRow>& plan);

/// How many rows are new, known and skipped, as a sentence.
Message summarise(const std::vector<PlannedRow>& plan);

} // namespace parlour
