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

/// Whether a column with this @p role holds a pupil's name, or a part of it.
bool isNameRole(ColumnRole role);

/// Whether any of 0 to 9 is in @p text.
bool hasDigit(std::string_view text);

/// Lower-case letters and digits, without accents, split at everything else.
std::vector<std::string> wordsOf(std::string_view text);

/// The meaning of each heading; empty if none of them is the heading of a name.
std::vector<ColumnRole> rolesOfHeadings(const std::vector<std::string>& headings);

/// Whether @p text could be the heading of a name by itself.
bool isNameHeading(std::string_view text);

/// Whether @p text is the heading of a name, and not one that a pupil could be called, such as "Child".
bool isSureHeading(std::string_view text);

/// Whether @p text is the heading of a name with other words that are not known: "Premier prénom". Such a
/// column has a role only where a name would be missing without it.
bool isQualifiedHeading(std::string_view text);

/// Whether @p text is the heading of a name, but does not say of which: "Name", or "Nom de naissance".
bool isVagueHeading(std::string_view text);

/// Whether @p text speaks of parents, teachers or the like.
bool isAboutOtherPeople(std::string_view text);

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
