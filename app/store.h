#pragma once

#include "app/options.h"
#include "core/storage/database.h"

#include <cstdio>

namespace parlour {

/// Writes a line in the installed language.
void tell(std::FILE* stream, const Message& news);

/// Opens the store for a command, starts the log, and checks for damage. Throws an Error that names the file.
std::unique_ptr<Database> openStore(const Options& options);

/// As openStore(), but checks a copy thoroughly, and keeps that as the day's backup if there is none yet.
std::unique_ptr<Database> openStoreToChange(const Options& options);

} // namespace parlour
