#pragma once

#include <span>

namespace parlour {

class Database;

/// The SQL that takes a database from each schema version to the next; the first makes version 1.
std::span<const char* const> schemaSteps();

/// Runs the @p steps that @p database has not had yet, in one transaction. Throws StorageError, without
/// touching the file, if it is newer than the last step or belongs to another program.
void migrate(Database& database, std::span<const char* const> steps);

} // namespace parlour
