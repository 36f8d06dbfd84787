#include "core/exchange/class_heading.h"

#include "core/exchange/class_column.h"
#include "core/exchange/name_columns.h"

#include <algorithm>

namespace parlour {
namespace {

using enum ColumnRole;
using namespace class_columns;

std::ptrdiff_t nameColumnsOf(const std::vector<std::string>& headings) {
    return std::ranges::count_if(rolesOfHeadings(headings), isNameRole);
}

/// One word such as "Schuler" makes no heading of a row that looks like the pupils around it.
bool isHeading(const ClassList& list, std::size_t index, bool hasSpacedCommas) {
    const std::vector<std::string>& cells = list.rows[index].cells;
    const std::vector<ColumnRole> roles = rolesOfHeadings(cells);
    const auto words = std::ranges::count_if(roles, [](ColumnRole role) { return role != Ignored; });
    if (words != 1)
        return words > 1;
    const auto isNameHeading = [](const std::string& cell) { return !rolesOfHeadings({cell}).empty(); };
    if (std::ranges::count_if(cells, isNameHeading) > 1 && std::ranges::any_of(cells, isSureHeading))
        return true; // rivals for one role, such as "Name" and "Full name"
    const auto word = static_cast<std::size_t>(std::ranges::max_element(roles) - roles.begin());
    const auto pupilsAbove = std::count_if(
        list.rows.begin(), list.rows.begin() + static_cast<std::ptrdiff_t>(index), [&](const CsvRow& row) {
            return row.cells.size() == cells.size() && isName(row.cells[word]) &&
                   !isNotAPupil(row.cells[word]) && !row.cells[0].ends_with(':');
        });
    std::size_t beside = 0;
    while (beside < cells.size() && (beside == word || !isName(cells[beside]) ||
                                     isOtherHeading(cells[beside]) || !Column(list, beside).holdsNames()))
        ++beside;
    if (beside == cells.size())
        return (pupilsAbove < 2 || !isLabel(cells[word])) &&
               (!cells[word].ends_with(':') || cells.back().ends_with(':'));
    const bool couldBeSurname = isLabel(cells[word]) && !isNotAPupil(cells[word]) &&
                                (beside < word || hasSpacedCommas || Column(list, word).most(isCapitals));
    return pupilsAbove == 0 && !couldBeSurname && Column(list, word).holdsNames() &&
           cells[word].ends_with(':') == cells[beside].ends_with(':');
}

std::optional<std::size_t> topOfHeading(const ClassList& list, bool hasSpacedCommas) {
    std::optional<std::size_t> found;
    for (std::size_t at = 0; at < std::min(list.rows.size(), rowsToLookAt); ++at) {
        // A title such as "Students" looks like a heading, so a fuller one or one just below it wins.
        const bool isOpen =
            !found || (list.isHidden(*found) && !list.isHidden(at)) ||
            (list.rows[*found].cells.size() == 1 && (at == *found + 1 || list.rows[at].cells.size() > 1));
        if (isOpen && isHeading(list, at, hasSpacedCommas))
            found = at;
    }
    return found;
}

/// Whether @p lower says more of the names than @p upper did, or says it again: "Surname" and "First name"
/// under "Student", or the same in another language.
bool continuesHeading(const CsvRow& upper, const CsvRow& lower) {
    const std::vector<ColumnRole> roles = rolesOfHeadings(upper.cells);
    bool saysAnything = false;
    for (std::size_t at = 0; at < roles.size(); ++at) {
        const std::string_view cell = lower.cell(at);
        if (!isNameRole(roles[at]) || cell.empty())
            continue;
        if (!isSureHeading(cell))
            return nameColumnsOf(lower.cells) > 1;
        saysAnything = true;
    }
    return saysAnything || nameColumnsOf(lower.cells) > 1;
}

/// Makes @p lower the heading of every column.
void inheritHeadings(const CsvRow& upper, CsvRow& lower) {
    lower.cells.resize(std::max(lower.cells.size(), upper.cells.size()));
    // "Name" under "First" and under "Last" says less than they do.
    const bool saysLess = nameColumnsOf(lower.cells) < nameColumnsOf(upper.cells);
    for (std::size_t at = 0; at < upper.cells.size(); ++at) {
        if (lower.cells[at].empty() || (saysLess && !upper.cells[at].empty()))
            lower.cells[at] = upper.cells[at];
    }
}

/// The @p headings without those that stand under a word such as "Parent" in the row @p above, provided that
/// the pupils' own are left.
std::vector<std::string> withoutOtherPeople(const std::vector<std::string>& headings, const CsvRow& above) {
    std::vector<std::string> own = headings;
    bool isOthers = false;
    for (std::size_t at = 0; at < own.size(); ++at) {
        isOthers = above.cell(at).empty() ? isOthers : isAboutOtherPeople(above.cell(at));
        if (isOthers)
            own[at].clear();
    }
    return nameColumnsOf(own) < nameColumnsOf(headings) ? headings : own;
}

} // namespace

bool findHeading(ClassList& list, bool hasSpacedCommas) {
    const std::optional<std::size_t> top = topOfHeading(list, hasSpacedCommas);
    if (!top)
        return false;
    std::size_t last = *top;
    for (; last + 1 < std::min(list.rows.size(), rowsToLookAt) &&
           continuesHeading(list.rows[last], list.rows[last + 1]);
         ++last)
        inheritHeadings(list.rows[last], list.rows[last + 1]);
    list.firstPupil = last + 1;
    const std::vector<std::string>& headings = list.rows[last].cells;
    chooseNameColumns(list, last > 0 ? withoutOtherPeople(headings, list.rows[last - 1]) : headings);
    return true;
}

} // namespace parlour
