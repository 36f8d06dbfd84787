#include "core/exchange/class_heading.h"

#include "core/exchange/class_column.h"
#include "core/exchange/name_columns.h"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

using enum ColumnRole;
using namespace class_columns;

std::ptrdiff_t nameColumnsOf(const std::vector<std::string>& headings) {
    return std::ranges::count_if(rolesOfHeadings(headings), isNameRole);
}

/// Whether any of the @p headings is that of a name without a guess at its other words.
bool namesPlainly(const std::vector<std::string>& headings) {
    return std::ranges::any_of(
        headings, [](const std::string& cell) { return !isQualifiedHeading(cell) && isNameHeading(cell); });
}

/// One word such as "Schuler" makes no heading of a row that looks like the pupils around it.
bool isHeading(const ClassList& list, std::size_t index, bool hasSpacedCommas) {
    const std::vector<std::string>& cells = list.rows[index].cells;
    const std::vector<ColumnRole> roles = rolesOfHeadings(cells);
    const auto words = std::ranges::count_if(roles, [](ColumnRole role) { return role != Ignored; });
    if (words != 1)
        return words > 1;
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
    bool isAllHidden = false; // from the one found to the row before this
    for (std::size_t at = 0; at < std::min(list.rows.size(), rowsToLookAt); ++at) {
        // A title such as "Students" looks like a heading, so a fuller one or one just below it wins.
        const bool isOpen =
            !found || (isAllHidden && !list.isHidden(at)) ||
            (list.rows[*found].cells.size() == 1 && (at == *found + 1 || list.rows[at].cells.size() > 1)) ||
            (!namesPlainly(list.rows[*found].cells) && namesPlainly(list.rows[at].cells) &&
             std::ranges::any_of(list.rows[at].cells, isSureHeading));
        if (isOpen && isHeading(list, at, hasSpacedCommas))
            found = at;
        isAllHidden = (isAllHidden || found == at) && list.isHidden(at);
    }
    return found;
}

/// The heading that stands over the column @p at: that in its own cell, or else the nearest to the left.
std::string headingOver(const CsvRow& upper, std::size_t at) {
    while (at > 0 && upper.cell(at).empty())
        --at;
    return std::string(upper.cell(at));
}

/// Whether a merged cell reaches from the row above into the one at @p index, and no further.
bool endsMergedCell(const ClassList& list, std::size_t index) {
    for (std::size_t at = 0; at < list.rows[index].cells.size(); ++at) {
        if (list.isContinued(index, at) &&
            (index + 1 == list.rows.size() || !list.isContinued(index + 1, at)))
            return true;
    }
    return false;
}

/// The row that says more of the names than the heading at @p upper did, or says it again: "Surname" and
/// "First name" under "Student", or the same in another language. Rows without names may lie between the two.
std::optional<std::size_t> nextRowOfHeading(const ClassList& list, std::size_t upper) {
    const std::vector<ColumnRole> roles = rolesOfHeadings(list.rows[upper].cells);
    for (std::size_t index = upper + 1; index < std::min(list.rows.size(), rowsToLookAt); ++index) {
        const CsvRow& lower = list.rows[index];
        bool hasHeading = false;
        bool hasOtherText = false;
        bool hasGap = false;
        for (std::size_t at = 0; at < roles.size(); ++at) {
            if (!isNameRole(roles[at]))
                continue;
            if (lower.cell(at).empty())
                hasGap = true;
            else if (isSureHeading(lower.cell(at)))
                hasHeading = true;
            else
                hasOtherText = true;
        }
        const auto qualifies = [&](const std::string& cell) { // as "Paterno" does "Apellidos"
            return !isLabel(cell) &&
                   isSureHeading(headingOver(list.rows[upper], &cell - lower.cells.data()) + ' ' + cell);
        };
        if ((hasHeading && !hasOtherText) || nameColumnsOf(lower.cells) > 1 ||
            (index == upper + 1 &&
             (endsMergedCell(list, index) || (hasGap && std::ranges::any_of(lower.cells, qualifies)))))
            return index;
        if (hasOtherText)
            break;
    }
    return std::nullopt;
}

/// Makes @p lower the heading of every column.
void inheritHeadings(const CsvRow& upper, CsvRow& lower) {
    lower.cells.resize(std::max(lower.cells.size(), upper.cells.size()));
    for (std::size_t at = 0; at < lower.cells.size(); ++at) {
        std::string& cell = lower.cells[at];
        const std::string over = headingOver(upper, at);
        if (cell.empty())
            cell = upper.cell(at);
        // "Legal" under "Forename" says too little by itself, and so does "Name" under "First".
        else if (isNameHeading(over) && (!isNameHeading(cell) || (isVagueHeading(cell) && isLabel(over))))
            cell.insert(0, over + ' ');
    }
}

/// The @p headings without those that stand under a word such as "Parent" in the row @p above, provided that
/// the pupils' own are left. "Teacher:" starts a title, and stands over nothing.
std::vector<std::string> withoutOtherPeople(const std::vector<std::string>& headings, const CsvRow& above) {
    std::vector<std::string> own = headings;
    for (std::size_t at = 0; at < own.size(); ++at) {
        if (const std::string over = headingOver(above, at);
            isAboutOtherPeople(over) && over.find(':') == std::string::npos)
            own[at].clear();
    }
    const std::vector<ColumnRole> roles = rolesOfHeadings(own);
    const bool hasWholeNames =
        std::ranges::count_if(roles, isNameRole) > 1 ||
        std::ranges::count(roles, FullName) + std::ranges::count(roles, FamilyFirst) > 0;
    return hasWholeNames && namesPlainly(own) ? own : headings;
}

} // namespace

bool findHeading(ClassList& list, bool hasSpacedCommas) {
    const std::optional<std::size_t> top = topOfHeading(list, hasSpacedCommas);
    if (!top)
        return false;
    std::size_t last = *top;
    std::size_t above = last > 0 ? last - 1 : last;
    while (const std::optional<std::size_t> lower = nextRowOfHeading(list, last)) {
        inheritHeadings(list.rows[last], list.rows[*lower]);
        above = std::exchange(last, *lower);
    }
    list.firstPupil = last + 1;
    const std::vector<std::string>& headings = list.rows[last].cells;
    chooseNameColumns(list, last > 0 ? withoutOtherPeople(headings, list.rows[above]) : headings);
    return true;
}

} // namespace parlour
