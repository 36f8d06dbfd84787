#pragma once

#include "core/text/message.h"

#include <exception>

/// @file
/// The log outlasts a deleted player, so it is never given a name, nor a file's name, which may hold one.

namespace parlour {

/// The English of a @p reason, with "…" for all the text that was filled in.
std::string logTextOf(const Message& reason);
/// The same for an Error; of any other exception, only its type.
std::string logTextOf(const std::exception& error);

} // namespace parlour
