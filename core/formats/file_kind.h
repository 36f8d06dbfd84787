#pragma once

#include <string_view>

namespace parlour {

/// Throws an Error that says what a file is and what to do, given the @p start of one that is not text.
[[noreturn]] void refuseBinaryFile(std::string_view start);

/// The same for a text file that is a formatted document, such as a web page. Any other is let through.
void refuseFormattedText(std::string_view start);

} // namespace parlour
