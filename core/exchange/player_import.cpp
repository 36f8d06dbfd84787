#include "core/exchange/player_import.h"

#include "core/storage/database.h"
#include "core/storage/player_store.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace parlour {
namespace {

using Status = PlannedRow::Status;

bool isEmail(std::string_view word) {
    const std::size_t at = word.find('@', 1);
    return at != std::string_view::npos && word.find('.', at + 2) < word.size() - 1;
}

/// The cell without email addresses, and with single spaces.
std::string withoutEmails(std::string_view cell) {
    std::string kept;
    std::istringstream words(collapseSpaces(cell));
    for (std::string word; std::getline(words, word, ' ');)
        kept += isEmail(word) ? "" : word + ' ';
    return trim(kept);
}

/// Takes off the "12." or the bullet of a typed list.
std::string withoutNumbering(const std::string& text) {
    const std::size_t space = text.find(' ');
    const std::string first = text.substr(0, space);
    const bool isMarker = first.find_first_not_of("0123456789.)-*") == std::string::npos || first == "•";
    return isMarker && space != std::string::npos ? text.substr(space + 1) : text;
}

Name splitName(const std::string& text, bool familyFirst) {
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

/// The column in which pupils have their email address, if there is one.
std::optional<std::size_t> emailColumn(const ClassList& list) {
    for (std::size_t index = list.firstPupil; index < list.rows.size(); ++index) {
        const std::vector<std::string>& cells = list.rows[index].cells;
        if (const auto found = std::find_if(cells.begin(), cells.end(), isEmail); found != cells.end())
            return found - cells.begin();
    }
    return std::nullopt;
}

PlannedRow readRow(const ClassList& list, const CsvRow& row, std::optional<std::size_t> emails) {
    std::map<ColumnRole, std::string> parts;
    for (std::size_t column = 0; column < list.roles.size(); ++column) {
        if (const ColumnRole role = list.roles[column]; role != ColumnRole::Ignored) {
            const std::string kept = withoutEmails(row.cell(column));
            const bool isAsTyped = isOwnExport(list) && kept == collapseSpaces(row.cell(column));
            parts[role] = trim(parts[role] + ' ' + (isAsTyped ? std::string(row.cell(column)) : kept));
        }
    }
    const bool familyFirst = !parts[ColumnRole::FamilyFirst].empty();
    const std::string whole = parts[familyFirst ? ColumnRole::FamilyFirst : ColumnRole::FullName];
    constexpr std::size_t longestToSplit = 10'000; // anything longer is refused as it stands
    Name name = whole.empty() ? Name(parts[ColumnRole::FirstName], parts[ColumnRole::LastName])
                : whole.size() > longestToSplit ? Name(whole, "")
                                                : splitName(withoutNumbering(whole), familyFirst);
    const bool hasBothParts = whole.empty() && !name.getFirstName().empty() && !name.getFamilyName().empty();
    // A gradebook's own rows have half a name and, unlike its pupils, no address.
    const bool isGradebookRow = emails && row.cell(*emails).empty() && name.getFirstName().empty();
    if (name.getFirstName().empty())
        name = {name.getFamilyName(), ""};

    PlannedRow plan{row.line};
    if (name.isErased()) {
        plan.reason = message("Import", "It has no name.");
    } else if (list.firstPupil > 0 && row.cells == list.rows[list.firstPupil - 1].cells) {
        plan.reason = message("Import", "It is a title or a heading.");
    } else if (!isOwnExport(list) && (isGradebookRow || (isNotAPupil(name.getFullName()) &&
                                                         !(hasBothParts && name.getFirstName() == "Max")))) {
        plan.reason = message("Import", "It does not look like a pupil.");
    } else {
        try {
            plan.player.setName(name);
            plan.player.setGamerTag(parts[ColumnRole::Tag]);
            plan.status = Status::New;
        } catch (const Error& error) {
            plan = {row.line, Status::Refused, {}, error.reason()};
        }
    }
    return plan;
}

} // namespace

std::vector<PlannedRow> planPlayers(const ClassList& list, const std::vector<Player>& roster) {
    std::vector<PlannedRow> plan;
    const std::optional<std::size_t> emails = emailColumn(list);
    for (const CsvRow& row : list.rows) {
        plan.push_back(
            plan.size() < list.firstPupil
                ? PlannedRow{row.line, Status::Skipped, {}, message("Import", "It is a title or a heading.")}
                : readRow(list, row, emails));
    }
    // Namesakes are told apart by their tags first, and only then by their order.
    std::vector<bool> claimed(roster.size());
    for (const bool byTag : {true, false}) {
        const auto keyOf = [byTag](const Player& player) {
            return std::pair(player.getName().key(), byTag ? player.getGamerTag() : "");
        };
        std::multimap<std::pair<std::string, std::string>, std::size_t> unclaimed;
        for (std::size_t index = 0; index < roster.size(); ++index) {
            if (!claimed[index])
                unclaimed.emplace(keyOf(roster[index]), index);
        }
        for (PlannedRow& row : plan) {
            const auto found =
                row.status == Status::New ? unclaimed.lower_bound(keyOf(row.player)) : unclaimed.end();
            if (found == unclaimed.end() || found->first != keyOf(row.player))
                continue;
            const std::string tag = row.player.getGamerTag();
            row.status = Status::Known;
            row.player = roster[found->second];
            if (row.player.getGamerTag().empty())
                row.player.setGamerTag(tag);
            claimed[found->second] = true;
            unclaimed.erase(found);
        }
    }
    return plan;
}

std::vector<PlannedRow> importPlayers(Database& database, const ClassList& list) {
    std::vector<PlannedRow> plan;
    database.write([&] {
        PlayerStore players(database);
        plan = planPlayers(list, players.all());
        for (const PlannedRow& row : plan) {
            if (row.status == Status::New)
                players.add(row.player);
            else if (row.status == Status::Known && !row.player.getGamerTag().empty())
                players.update(row.player);
        }
    });
    return plan;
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
