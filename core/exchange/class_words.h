#pragma once

#include <string>
#include <vector>

/// @file
/// The words by which class lists in English, French, German and Spanish give away their layout.

namespace parlour {

/// What a column of a class list holds.
enum class ColumnRole {
    Ignored,     ///< Anything else.
    FirstName,   ///< "Zoë".
    LastName,    ///< "Núñez"; several such columns are joined.
    FullName,    ///< "Zoë Núñez", "Núñez, Zoë" or "NÚÑEZ Zoë".
    FamilyFirst, ///< "Núñez Zoë", with or without a comma.
    Tag,         ///< A gamer tag.
    Class        ///< The pupil's class. No column has this role until the user is there to see it.
};

/// Lower-case letters and digits, without accents, split at everything else.
std::vector<std::string> wordsOf(std::string_view text);

/// The meaning of each heading; empty if none of them is the heading of a name.
std::vector<ColumnRole> rolesOfHeadings(const std::vector<std::string>& headings);

/// Whether @p text is a usual heading of something other than a name, such as "Email".
bool isOtherHeading(std::string_view text);

/// Whether @p text is the heading of the pupils' classes.
bool isClassHeading(std::string_view text);

/// Whether @p text has only words of titles and totals, even such as people are called too: "Max Page".
bool isLabel(std::string_view text);

/// The cell without email addresses, and with single spaces.
std::string withoutEmails(std::string_view cell);

/// Whether @p text is a title or a gradebook's own row, such as "Class 7B" or "Points possible".
bool isNotAPupil(std::string_view text);

} // namespace parlour
