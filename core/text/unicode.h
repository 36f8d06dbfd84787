#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// @file
/// Operations on UTF-8 text. None depends on the system's locale: under Turkish rules "brien" would
/// become "BRİEN".

namespace parlour {

/// "josé" becomes "JOSÉ".
std::string toUpper(std::string_view text);
/// "JOSÉ" becomes "josé".
std::string toLower(std::string_view text);
/// Equal for texts that differ only in case or in how their accents are encoded.
std::string foldCase(std::string_view text);
/// Folds the case, drops accents, and turns all but letters and digits into spaces: "Prénom(s)" is "prenom s
/// ".
std::string plainWords(std::string_view text);
/// "mary-jane o'BRIEN" becomes "Mary-Jane O'Brien".
std::string capitalise(std::string_view text);
/// Trims white space, and replaces each run of it inside the text with @p separator.
std::string collapseSpaces(std::string_view text, std::string_view separator = " ");
/// Removes white space from both ends.
std::string trim(std::string_view text);
/// Reverses whole characters, so that an accent stays on its letter.
std::string reverseCharacters(std::string_view text);
/// Splits @p text into characters as a reader would.
std::vector<std::string> characters(std::string_view text);

/// Counts characters as a reader would.
std::size_t characterCount(std::string_view text);
/// True for tabs, line breaks, marks that turn the text's direction and bytes that are not UTF-8.
bool hasControlCharacters(std::string_view text);
/// True for text without accents or other scripts, which every encoding reads alike.
bool isAscii(std::string_view text);
/// Bytes that compare in alphabetical order, with numbers by value.
std::string sortKey(std::string_view text);

} // namespace parlour
