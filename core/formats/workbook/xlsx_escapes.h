#pragma once

#include <string>
#include <string_view>

/// @file
/// An .xlsx file writes what XML cannot hold, such as a carriage return, in the form "_x000D_".

namespace parlour {

/// The text that a cell shows, from what is @p stored.
std::string unescapeXlsx(std::string_view stored);
/// Guards whatever in @p text looks like an escape, such as the gamer tag "Zo_x1337_". Control characters are
/// left to libxlsxwriter.
std::string escapeXlsx(std::string_view text);

} // namespace parlour
