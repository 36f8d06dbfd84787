#include "core/exchange/name_columns.h"

#include "core/exchange/class_column.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

using enum ColumnRole;
using namespace class_columns;
using Headings = std::vector<std::string>;

/// One way to read the columns. A column is ruled out by emptying its heading.
struct Choice {
    Headings headings;
    std::vector<ColumnRole> roles;
    NameCount count;
};

/// A column of a first and last name whose cells belie its heading.
std::optional<std::size_t> misfitOf(const ClassList& list, const Headings& headings,
                                    const std::vector<ColumnRole>& roles) {
    const auto first = static_cast<std::size_t>(std::ranges::find(roles, FirstName) - roles.begin());
    const auto last = static_cast<std::size_t>(std::ranges::find(roles, LastName) - roles.begin());
    if (first == roles.size() || last == roles.size())
        return std::nullopt;
    for (const auto& [at, other] : {std::pair(first, last), std::pair(last, first)}) {
        const Column column(list, at);
        // "Nombre" beside a surname is the given names, however many there are.
        if (!isVagueHeading(headings[at]) ||
            (at == first && plainWords(headings[at]).starts_with("nombre") && !column.includes(other)))
            continue;
        if (isQualifiedHeading(headings[at]) && (!column.holdsNames() || column.most(isWhole)))
            return at; // "Full legal name" is no half of a name
        const bool outranksOther = isQualifiedHeading(headings[other]) && column.most(isWhole);
        if (column.includes(other) || outranksOther)
            return other; // "Name" is the whole name after all
    }
    return std::nullopt;
}

Choice choiceOf(const ClassList& list, Headings headings) {
    std::vector<ColumnRole> roles = rolesOfHeadings(headings);
    while (const std::optional<std::size_t> misfit = misfitOf(list, headings, roles)) {
        headings[*misfit].clear();
        roles = rolesOfHeadings(headings);
    }
    roles.resize(list.roles.size());
    const NameCount count = countNames(list, roles);
    return {std::move(headings), std::move(roles), count};
}

/// The column of names that the most pupils lack, if any do.
std::optional<std::size_t> emptiestOf(const ClassList& list, const Choice& choice) {
    std::optional<std::size_t> emptiest;
    std::size_t fewest = std::max<std::size_t>(choice.count.withAny, 1);
    for (std::size_t at = 0; at < choice.roles.size(); ++at) {
        if (!isNameRole(choice.roles[at]))
            continue;
        std::vector<ColumnRole> alone(at + 1);
        alone[at] = choice.roles[at];
        const std::size_t filled = countNames(list, alone).withAny;
        if (filled < fewest) {
            fewest = filled;
            emptiest = at;
        }
    }
    return emptiest;
}

/// Any gain will do where another heading offers the same half of the name, as "Nom" does for "Nom d'usage".
/// Whole names must gain a third, since splitting them is a guess. A heading that comes twice may be the
/// parents'.
bool isBetter(const ClassList& list, const Choice& other, const Choice& best) {
    if (best.count.withAny == 0)
        return other.count.withAny > 0;
    bool isSameHalf = true;
    for (std::size_t at = 0; at < other.roles.size(); ++at) {
        if (!isNameRole(other.roles[at]) || other.roles[at] == best.roles[at])
            continue;
        if (std::ranges::count(best.headings, other.headings[at]) > 1)
            return false;
        const Column column(list, at);
        const auto replaced = std::ranges::find(best.roles, other.roles[at]);
        isSameHalf &= replaced != best.roles.end() &&
                      (!column.most(isWhole) || column.includes(replaced - best.roles.begin()));
    }
    return isSameHalf ? other.count.withBoth > best.count.withBoth
                      : 3 * other.count.withBoth > 4 * best.count.withBoth;
}

Message noteOn(ColumnRole role) {
    if (role == FirstName)
        return message("Import", "The column %1 is read as the first name.");
    if (role == LastName)
        return message("Import", "The column %1 is read as the last name.");
    return message("Import", "The column %1 is read as the whole name.");
}

/// Timetable programs call their short code "name". Its place goes to the column that it was made from.
void passOverShortCodes(ClassList& list, const Headings& headings) {
    for (std::size_t code = 0; code < headings.size(); ++code) {
        for (std::size_t other = 0; other < headings.size() && plainWords(headings[code]) == "name";
             ++other) {
            if (list.roles[other] == Ignored && Column(list, code).abbreviates(other))
                list.roles[other] = std::exchange(list.roles[code], Ignored);
        }
    }
}

} // namespace

void chooseNameColumns(ClassList& list, const Headings& headings) {
    std::vector<ColumnRole> asHeaded = rolesOfHeadings(headings);
    asHeaded.resize(list.roles.size());
    list.roles = asHeaded;
    if (list.isOwnExport())
        return;
    constexpr int mostRuledOut = 8;
    Choice best = choiceOf(list, headings);
    Choice other = best;
    for (int tries = 0; tries < mostRuledOut; ++tries) {
        const std::optional<std::size_t> emptiest = emptiestOf(list, other);
        if (!emptiest)
            break;
        other.headings[*emptiest].clear();
        other = choiceOf(list, other.headings);
        if (isBetter(list, other, best))
            best = other;
    }
    list.roles = best.roles;
    passOverShortCodes(list, headings);
    for (std::size_t at = 0; at < headings.size(); ++at) {
        if (isNameRole(list.roles[at]) &&
            (list.roles[at] != asHeaded[at] || isQualifiedHeading(headings[at])))
            list.notes.push_back(noteOn(list.roles[at]).arg(quotedHeading(headings[at])));
    }
}

} // namespace parlour
