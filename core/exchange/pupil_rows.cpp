#include "core/exchange/pupil_rows.h"

#include "core/exchange/class_column.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <set>

namespace parlour {
namespace {

using class_columns::hasLetters;
using class_columns::isCapitals;
using Status = PlannedRow::Status;

/// Takes off the "12." or the bullet of a typed list.
std::string withoutNumbering(const std::string& text) {
    const std::size_t space = text.find(' ');
    const std::string first = text.substr(0, space);
    const bool isMarker = first.find_first_not_of("0123456789.)-*") == std::string::npos || first == "•";
    return isMarker && space != std::string::npos ? text.substr(space + 1) : text;
}

Name splitName(const std::string& text, bool familyFirst) {
    if (constexpr std::size_t longest = 10'000; text.size() > longest) // it is refused as it stands
        return {text, ""};
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        const std::vector<std::string> after = wordsOf(text.substr(comma));
        if (after != std::vector<std::string>{"jr"} && after != std::vector<std::string>{"sr"})
            return {trim(text.substr(comma + 1)), trim(text.substr(0, comma))};
    }
    // French lists put the family name first, in capitals. Two letters could be initials, as in "JJ Smith".
    std::size_t capitals = 0;
    for (std::size_t space = text.find(' '); space != std::string::npos; space = text.find(' ', space + 1)) {
        const std::string start = text.substr(0, space);
        const std::string rest = text.substr(space);
        if (start == toUpper(start) && start != toLower(start) && rest != toUpper(rest) && start.size() > 2 &&
            start.find('.') == std::string::npos)
            capitals = space;
    }
    const std::size_t space = capitals > 0 ? capitals : familyFirst ? text.rfind(' ') : text.find(' ');
    if (space == std::string::npos)
        return {text, ""};
    const std::string left = text.substr(0, space);
    const std::string right = text.substr(space + 1);
    return familyFirst || capitals > 0 ? Name(right, left) : Name(left, right);
}

/// What a row has in each role, and the name that this makes.
struct Reading {
    std::map<ColumnRole, std::string> parts;
    Name name;
    std::string className;
    bool hasAddress = false;
    bool hasFigures = false; // to the right of the name
};

Reading readRow(const ClassList& list, const CsvRow& row) {
    Reading read;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const ColumnRole role = column < list.roles.size() ? list.roles[column] : ColumnRole::Ignored;
        const std::string& cell = row.cells[column];
        const std::string kept = withoutEmails(cell);
        read.hasAddress |= kept != collapseSpaces(cell);
        if (role == ColumnRole::Class) {
            read.className = kept;
            continue;
        }
        read.hasFigures |= !read.parts.empty() && !cell.empty() &&
                           cell.find_first_not_of("0123456789.,%") == std::string::npos;
        if (role != ColumnRole::Ignored)
            read.parts[role] = trim(read.parts[role] + ' ' +
                                    (list.isOwnExport() && kept == collapseSpaces(cell) ? cell : kept));
    }
    const bool familyFirst = !read.parts[ColumnRole::FamilyFirst].empty();
    const std::string whole = read.parts[familyFirst ? ColumnRole::FamilyFirst : ColumnRole::FullName];
    read.name = whole.empty() ? Name(read.parts[ColumnRole::FirstName], read.parts[ColumnRole::LastName])
                              : splitName(withoutNumbering(whole), familyFirst);
    return read;
}

/// Judges a row as a whole. Titles and totals have half a name and no address, and stand @p outside the rows
/// that have two.
bool isPupil(Reading& read, bool outside, bool hasHeading, bool someHaveAddresses) {
    const std::string& first = read.parts[ColumnRole::FirstName];
    const std::string text = trim(read.name.getFullName());
    if (!first.empty() && !read.parts[ColumnRole::LastName].empty())
        return !isNotAPupil(text) || !isNotAPupil(first);
    const std::string half = first + read.parts[ColumnRole::LastName];
    const bool isTitle =
        half.find(' ') != std::string::npos && (read.hasFigures || (!hasHeading && !first.empty()));
    return !isNotAPupil(text) && !(outside && (isTitle || (read.hasFigures && isLabel(text)))) &&
           !(read.name.getFirstName().empty() && someHaveAddresses && !read.hasAddress);
}

bool hasBothNames(Reading& read) {
    return hasLetters(read.parts[ColumnRole::FirstName]) && hasLetters(read.parts[ColumnRole::LastName]);
}

/// Whether a row's first and last name are rather a label and its value: "On roll", "28". A lone "CE1" is a
/// label too.
bool isLabelAndValue(Reading& read) {
    const std::string& first = read.parts[ColumnRole::FirstName];
    const std::string& last = read.parts[ColumnRole::LastName];
    return first.ends_with(':') || last.ends_with(':') || (hasDigit(first + last) && !hasBothNames(read));
}

/// Whether @p row has the names of a heading that comes again, on a new page or above another block.
bool repeatsHeading(const ClassList& list, const CsvRow& row) {
    if (list.firstPupil == 0)
        return false;
    const CsvRow& heading = list.rows[list.firstPupil - 1];
    if (row.cells == heading.cells)
        return true;
    if (list.isOwnExport())
        return false;
    int headings = 0;
    bool isSure = false;
    for (std::size_t at = 0; at < list.roles.size(); ++at) {
        const std::string_view cell = row.cell(at);
        if (!isNameRole(list.roles[at]) || cell.empty())
            continue;
        if (cell != heading.cell(at) && !isNameHeading(cell))
            return false;
        isSure |= ++headings > 1 || cell == heading.cell(at) || isSureHeading(cell);
    }
    return isSure;
}

/// Whether every name in the row at @p index is a cell that is merged down from above, as where each pupil
/// takes two rows.
bool continuesPupil(const ClassList& list, std::size_t index) {
    bool hasName = false;
    for (std::size_t at = 0; at < list.roles.size(); ++at) {
        if (!isNameRole(list.roles[at]) || list.rows[index].cell(at).empty())
            continue;
        if (!list.isContinued(index, at))
            return false;
        hasName = true;
    }
    return hasName;
}

/// Whether @p row counts the pupils above it, in whatever language. It holds their number, lacks something
/// that the last of them has, and is not written as that pupil's name is.
bool countsPupils(const ClassList& list, const CsvRow& row, const CsvRow& lastPupil, std::size_t pupils) {
    const std::string number = std::to_string(pupils);
    if (pupils < 2 || std::ranges::count(row.cells, number) == 0 ||
        std::ranges::count(lastPupil.cells, number) > 0) // such as their age
        return false;
    bool lacksText = false;
    bool looksDifferent = false;
    for (std::size_t at = 0; at < list.roles.size(); ++at) {
        const std::string cell(row.cell(at));
        const std::string above(lastPupil.cell(at));
        lacksText |= cell.empty() && hasLetters(above);
        if (isNameRole(list.roles[at]) && !cell.empty())
            looksDifferent |= (isCapitals(cell) && !isCapitals(above)) ||
                              (std::ranges::count(cell, ',') == 0 && std::ranges::count(above, ',') > 0);
    }
    return lacksText && looksDifferent;
}

/// Why the row of that @p index is no pupil's, whatever its name looks like.
std::optional<Message> reasonToSkip(const ClassList& list, std::size_t index, const Name& name) {
    const auto tick = list.ticks.find(index);
    const bool isWanted = tick != list.ticks.end() && tick->second;
    if (!isWanted && (index < list.firstPupil || repeatsHeading(list, list.rows[index])))
        return message("Import", "It is a title or a heading.");
    if (name.isErased())
        return message("Import", "It has no name.");
    if (isWanted)
        return std::nullopt;
    if (list.isHidden(index) && !list.takesHiddenRows)
        return message("Import", "It is hidden.");
    if (tick != list.ticks.end())
        return message("Import", "It is not ticked.");
    if (continuesPupil(list, index))
        return message("Import", "It belongs to the row above.");
    return std::nullopt;
}

} // namespace

std::vector<PlannedRow> readPupils(const ClassList& list) {
    std::vector<Reading> all;
    all.reserve(list.rows.size());
    for (const CsvRow& row : list.rows) {
        all.push_back(readRow(list, row));
        if (all.back().className.empty())
            all.back().className = list.className;
    }
    const bool someHaveAddresses =
        std::any_of(all.begin() + static_cast<std::ptrdiff_t>(std::min(list.firstPupil, all.size())),
                    all.end(), std::mem_fn(&Reading::hasAddress));
    std::set<std::size_t> twoNames;
    std::size_t withBothColumns = 0;
    std::size_t banners = 0;
    for (std::size_t index = list.firstPupil; index < all.size(); ++index) {
        withBothColumns += hasBothNames(all[index]);
        banners += list.isBanner(index);
        if (!all[index].name.isErased() && !all[index].name.getFamilyName().empty())
            twoNames.insert(index);
    }
    const auto isUsual = [&](std::size_t rows) { return list.firstPupil + 2 * rows >= all.size(); };
    std::vector<PlannedRow> plan;
    std::map<std::string, std::int64_t> firstLines;
    std::size_t lastPupil = 0;
    std::size_t pupilsInBlock = 0; // since the last title or total
    for (Reading& read : all) {
        const std::size_t index = plan.size();
        const CsvRow& row = list.rows[index];
        const auto tick = list.ticks.find(index);
        const bool isWanted = tick != list.ticks.end() && tick->second;
        Name name = read.name.getFirstName().empty() ? Name(read.name.getFamilyName(), "") : read.name;
        if (name.isErased() && isWanted)
            name = splitName(
                withoutEmails(*std::ranges::max_element(
                    row.cells, {}, [](const std::string& cell) { return withoutEmails(cell).size(); })),
                false);
        const bool isOutside = !twoNames.empty() && (index < *twoNames.begin() || index > *twoNames.rbegin());
        PlannedRow& planned = plan.emplace_back(PlannedRow{row.line});
        if (const std::optional<Message> reason = reasonToSkip(list, index, name)) {
            planned.reason = *reason;
        } else if (!isWanted && !list.isOwnExport() &&
                   (!isPupil(read, isOutside, list.firstPupil > 0, someHaveAddresses) ||
                    (isUsual(withBothColumns) && isLabelAndValue(read)) ||
                    (!isUsual(banners) && list.isBanner(index)) ||
                    (!hasBothNames(read) && countsPupils(list, row, list.rows[lastPupil], pupilsInBlock)))) {
            planned.reason = message("Import", "It does not look like a pupil.");
            pupilsInBlock = 0;
        } else if (const auto [first, isNew] =
                       firstLines.try_emplace(name.key() + '\n' + foldCase(read.className), row.line);
                   !isNew && list.mergesRepeats && !isWanted) {
            planned = {row.line,
                       Status::Skipped,
                       {},
                       message("Import", "It repeats line %1.").arg(first->second),
                       name};
        } else {
            lastPupil = index;
            ++pupilsInBlock;
            try {
                planned.player.setName(name);
                planned.player.setGamerTag(read.parts[ColumnRole::Tag]);
                planned.player.setClassName(read.className);
                planned.status = Status::New;
                planned.repeats = isNew ? Name() : name;
            } catch (const Error& error) {
                planned = {row.line, Status::Refused, {}, error.reason()};
            }
        }
    }
    return plan;
}

} // namespace parlour
