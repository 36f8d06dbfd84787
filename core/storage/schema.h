#pragma once

#include <functional>
#include <span>

namespace parlour {

class Database;

/// The SQL that takes a database from each schema version to the next; the first makes version 1.
std::span<const char* const> schemaSteps();

/// The number of schemaSteps() that @p database has had; 0 for an empty file. Throws StorageError if it is
/// newer than they are, belongs to another program, or lacks a table, column or index of its version.
std::size_t checkedVersion(Database& database);

/// Runs the @p steps that @p database has not had yet, in one transaction. Throws StorageError, without
/// touching the file, if it is newer than the last step or belongs to another program. @p beforeChange is
/// told the version, 0 for an empty file, if there is anything to do.
void migrate(Database& database, std::span<const char* const> steps,
             const std::function<void(std::size_t)>& beforeChange = {});

} // namespace parlour
