#include "core/exchange/player_import.h"

#include "core/exchange/pupil_matching.h"
#include "core/storage/class_store.h"
#include "core/storage/database.h"
#include "core/storage/player_store.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <set>

namespace parlour {
namespace {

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

/// Parlour's own export is taken to the letter: whatever is in it was a player.
bool isOwnExport(const ClassList& list) {
    return list.firstPupil == 1 &&
           list.rows[0].cells == std::vector<std::string>{"first_name", "last_name", "gamer_tag"};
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
                                    (isOwnExport(list) && kept == collapseSpaces(cell) ? cell : kept));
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
    const bool isTitle = !hasHeading && !first.empty() && first.find(' ') != std::string::npos;
    return !isNotAPupil(text) && !(outside && (isTitle || (read.hasFigures && isLabel(text)))) &&
           !(read.name.getFirstName().empty() && someHaveAddresses && !read.hasAddress);
}

std::vector<PlannedRow> readRows(const ClassList& list) {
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
    for (std::size_t index = list.firstPupil; index < all.size(); ++index) {
        if (!all[index].name.isErased() && !all[index].name.getFamilyName().empty())
            twoNames.insert(index);
    }
    std::vector<PlannedRow> plan;
    std::map<std::string, std::int64_t> firstLines;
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
        if (!isWanted && (index < list.firstPupil ||
                          (list.firstPupil > 0 && row.cells == list.rows[list.firstPupil - 1].cells))) {
            planned.reason = message("Import", "It is a title or a heading.");
        } else if (name.isErased()) {
            planned.reason = message("Import", "It has no name.");
        } else if (!isWanted && tick != list.ticks.end()) {
            planned.reason = message("Import", "It is not ticked.");
        } else if (!isWanted && !isOwnExport(list) &&
                   !isPupil(read, isOutside, list.firstPupil > 0, someHaveAddresses)) {
            planned.reason = message("Import", "It does not look like a pupil.");
        } else if (const auto [first, isNew] =
                       firstLines.try_emplace(name.key() + '\n' + foldCase(read.className), row.line);
                   !isNew && list.mergesRepeats && !isWanted) {
            planned = {row.line,
                       Status::Skipped,
                       {},
                       message("Import", "It repeats line %1.").arg(first->second),
                       name};
        } else {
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

} // namespace

std::vector<PlannedRow> planPlayers(const ClassList& list, const std::vector<Player>& roster) {
    std::vector<PlannedRow> plan = readRows(list);
    matchPupils(plan, roster, list.identities);
    return plan;
}

std::vector<PlannedRow> importPlayers(Database& database, const ClassList& list) {
    std::vector<PlannedRow> plan;
    database.write([&] {
        PlayerStore players(database);
        plan = planPlayers(list, players.all());
        std::map<std::string, std::set<std::string>> knownByClass;
        for (const PlannedRow& row : plan) {
            if (row.status == Status::New)
                players.add(row.player);
            if (row.status != Status::Known)
                continue;
            knownByClass[row.player.getClassName()].insert(row.player.getId());
            if (!row.player.getGamerTag().empty())
                players.update(row.player);
        }
        for (const auto& [name, ids] : knownByClass)
            ClassStore(database).move(ids, name);
    });
    return plan;
}

std::optional<Message> describeRepeats(const std::vector<PlannedRow>& plan) {
    constexpr std::size_t mostNamed = 8;
    std::set<std::string> seen;
    std::vector<Message> names;
    for (const PlannedRow& row : plan) {
        if (!row.repeats.isErased() && seen.insert(row.repeats.key()).second && seen.size() <= mostNamed + 1)
            names.push_back(seen.size() > mostNamed ? Message::verbatim("…") : row.repeats.display());
    }
    if (names.empty())
        return std::nullopt;
    return message("Import", "In the list more than once: %1.").arg(Message::join(std::move(names), ", "));
}

Message summarise(const std::vector<PlannedRow>& plan) {
    const auto count = [&](Status status) {
        return std::count_if(plan.begin(), plan.end(),
                             [status](const PlannedRow& row) { return row.status == status; });
    };
    return message("Import", "Players: %1 new, %2 known. Rows skipped: %3.")
        .arg(count(Status::New))
        .arg(count(Status::Known))
        .arg(count(Status::Skipped) + count(Status::Refused));
}

} // namespace parlour
