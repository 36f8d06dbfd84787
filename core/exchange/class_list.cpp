#include "core/exchange/class_list.h"

#include "core/exchange/history_file.h"
#include "core/exchange/input_file.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace parlour {
namespace {

using enum ColumnRole;

constexpr std::size_t rowsToLookAt = 50;
constexpr std::size_t mostColumns = 200; // names are never further to the right than this

bool isName(const std::string& cell) {
    const std::string text = withoutEmails(cell);
    const bool isInitials = text.size() < 3 && text == toUpper(text);
    return text.size() > 1 && !isInitials && text.find_first_of("0123456789") == std::string::npos;
}

bool isWhole(const std::string& cell) {
    return withoutEmails(cell).find(' ') != std::string::npos;
}

bool isCapitals(const std::string& cell) {
    return cell == toUpper(cell) && cell != toLower(cell);
}

/// The first rows of a list that have a cell in one column, by which that column is judged.
struct Column {
    Column(const ClassList& list, std::size_t place) : at(place) {
        for (std::size_t index = list.firstPupil; index < list.rows.size() && looked < rowsToLookAt;
             ++index, ++looked) {
            if (const std::string cell(list.rows[index].cell(at)); isName(cell)) {
                rows.push_back(&list.rows[index]);
                different.insert(cell);
            }
        }
    }

    [[nodiscard]] bool most(const std::function<bool(const std::string&)>& are) const {
        return 4 * std::ranges::count_if(rows, [&](const CsvRow* row) { return are(row->cells[at]); }) >
               3 * std::ssize(rows);
    }
    [[nodiscard]] bool isVaried() const { return 4 * different.size() > 3 * rows.size(); }
    /// "Present" is no name, but the whole names that start a log are, however often they come.
    [[nodiscard]] bool holdsNames() const {
        const bool isCategory = looked >= 3 && different.size() * 3 <= looked && !(at == 0 && most(isWhole));
        return !rows.empty() && rows.size() * 2 >= looked && !isCategory;
    }
    /// Whether it holds short codes made from the names in @p source, such as "HallerIda" or "ihaller".
    [[nodiscard]] bool abbreviates(std::size_t source) const {
        const auto isCode = [&](const CsvRow* row) {
            const std::string& code = row->cells[at];
            const std::string name(row->cell(source));
            return !isWhole(code) && code != capitalise(code) && (name != toLower(name) || isWhole(name)) &&
                   isName(name) && std::ranges::any_of(wordsOf(name), [&](const std::string& word) {
                       return plainWords(code).find(word.substr(0, 3)) != std::string::npos;
                   });
        };
        return source != at && 4 * std::ranges::count_if(rows, isCode) > 3 * std::ssize(rows);
    }

    std::size_t at;
    std::size_t looked = 0;
    std::vector<const CsvRow*> rows;
    std::set<std::string> different;
};

/// One word such as "Schuler" makes no heading of a row that looks like the pupils around it.
bool isHeading(const ClassList& list, std::size_t index, bool hasSpacedCommas) {
    const std::vector<std::string>& cells = list.rows[index].cells;
    const std::vector<ColumnRole> roles = rolesOfHeadings(cells);
    const auto words = std::ranges::count_if(roles, [](ColumnRole role) { return role != Ignored; });
    if (words != 1)
        return words > 1;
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

bool findHeading(ClassList& list, bool hasSpacedCommas) {
    std::optional<std::size_t> found;
    for (std::size_t at = 0; at < std::min(list.rows.size(), rowsToLookAt); ++at) {
        // A title such as "Students" looks like a heading, so a fuller one or one just below it wins.
        const bool isOpen = !found || (list.rows[*found].cells.size() == 1 &&
                                       (at == *found + 1 || list.rows[at].cells.size() > 1));
        if (isOpen && isHeading(list, at, hasSpacedCommas))
            found = at;
    }
    if (!found)
        return false;
    list.firstPupil = *found + 1;
    const std::vector<std::string>& heading = list.rows[*found].cells;
    std::ranges::copy(rolesOfHeadings(heading), list.roles.begin());
    // Timetable programs call their short code "name". Its place goes to the column that it was made from.
    for (std::size_t code = 0; code < heading.size(); ++code) {
        for (std::size_t other = 0; other < heading.size() && plainWords(heading[code]) == "name"; ++other) {
            if (list.roles[other] == Ignored && Column(list, code).abbreviates(other))
                list.roles[other] = std::exchange(list.roles[code], Ignored);
        }
    }
    return true;
}

/// Makes one cell again of "Smith, Bob", which was split as if the comma were a separator.
void rejoin(ClassList& list) {
    for (CsvRow& row : list.rows) {
        if (row.cells.size() == 2)
            row.cells = {row.cells[0] + ", " + row.cells[1]};
    }
    list.roles = {FullName};
}

/// Gives each pupil a row, if they all stand on the last line with only titles above them.
void unfoldOneLine(std::vector<CsvRow>& rows) {
    const CsvRow line = rows.back();
    const auto all = [&](char mark) {
        return std::ranges::all_of(
            line.cells, [mark](const std::string& cell) { return cell.find(mark) != std::string::npos; });
    };
    if (line.cells.size() < (all(',') || all('@') ? 2
                             : all(' ')           ? 3
                                                  : 4) ||
        !std::ranges::all_of(line.cells, isName) || !rolesOfHeadings(line.cells).empty() ||
        std::any_of(rows.begin(), rows.end() - 1,
                    [](const CsvRow& row) { return row.cells.size() > 1 || !isNotAPupil(row.cells[0]); }))
        return;
    rows.pop_back();
    for (const std::string& cell : line.cells)
        rows.push_back({line.line, {cell}});
}

void guessRoles(ClassList& list, std::size_t spacedCommas) {
    std::vector<Column> named;
    for (std::size_t at = 0; at < list.roles.size(); ++at) {
        if (Column column(list, at); column.holdsNames())
            named.push_back(std::move(column));
        else if (list.rows.front().cells.size() > 1 && isOtherHeading(list.rows.front().cell(at)))
            list.firstPupil = 1; // a heading, but in words that are not known
    }
    if (named.size() == 2 && named[0].abbreviates(named[1].at) && named[1].most(isWhole))
        named.erase(named.begin());
    const auto pairs = std::ranges::count(list.rows, 2U, [](const CsvRow& row) { return row.cells.size(); });
    if (list.roles.size() == 1) {
        list.roles = {FullName};
    } else if (list.firstPupil > 0 || named.empty() || named.size() > 2) {
        return;
    } else if (list.roles.size() == 2 && spacedCommas == static_cast<std::size_t>(pairs) &&
               named.back().at == 1) {
        rejoin(list);
        list.notes.push_back(
            message("Import", "There is no heading, so “Smith, Bob” is read as last name, then first name."));
    } else if (named.size() == 2 && named[0].most(isCapitals) && !named[1].most(isCapitals)) {
        list.roles[named[0].at] = LastName;
        list.roles[named[1].at] = FirstName;
        list.notes.push_back(
            message("Import", "There is no heading, so the names in capitals are read as last names."));
    } else if (named.size() == 2 && !named[0].most(isWhole)) {
        list.roles[named[0].at] = FirstName;
        list.roles[named[1].at] = LastName;
        list.notes.push_back(
            message("Import", "There is no heading, so first names are taken to come before last names."));
    } else if (named.size() == 1 ? named[0].most(isWhole) || named[0].isVaried()
                                 : named[1].most(isWhole) || !named[1].isVaried()) {
        list.roles[named[0].at] = FullName;
        list.notes.push_back(message("Import", "There is no heading, so column %1 is read as the whole name.")
                                 .arg(static_cast<std::int64_t>(named[0].at + 1)));
    }
}

Error tooLarge() {
    return Error(message("Import", "A class list can have at most %1 players and 10 MB.")
                     .arg(Message::number(ClassList::playersLimit)));
}

} // namespace

bool ClassList::hasNames() const {
    return std::any_of(roles.begin(), roles.end(), [](ColumnRole role) {
        return role != ColumnRole::Ignored && role != ColumnRole::Tag && role != ColumnRole::Class;
    });
}

void ClassList::findClassColumn() {
    for (std::size_t at = 0; firstPupil > 0 && at < roles.size(); ++at) {
        if (roles[at] == Ignored && isClassHeading(rows[firstPupil - 1].cell(at))) {
            roles[at] = Class;
            return;
        }
    }
}

ClassList readClassList(std::string_view bytes) {
    return readClassList(bytes, {});
}

ClassList readClassList(std::string_view bytes, const ReadOptions& options) {
    if (bytes.size() > ClassList::bytesLimit)
        throw tooLarge();
    std::istringstream input{std::string(bytes)};
    TableReader reader(input, options, [](const CsvRow& row) { return !rolesOfHeadings(row.cells).empty(); });
    ClassList list{{}, 0, {}, reader.choices().notes, reader.choices()};
    for (CsvRow row; reader.next(row) && list.rows.size() <= ClassList::playersLimit + rowsToLookAt;) {
        if (list.rows.size() < rowsToLookAt && isHistoryHeading(row))
            throw Error(
                message("Import", "This is a history file, not a class list. Import it as a history."));
        list.rows.push_back(row);
    }
    if (list.rows.empty())
        throw Error(message("Import", "It is empty."));
    unfoldOneLine(list.rows);
    for (CsvRow& row : list.rows) {
        row.cells.resize(std::min(row.cells.size(), mostColumns));
        list.roles.resize(std::max(list.roles.size(), row.cells.size()));
    }
    if (!findHeading(list, reader.spacedCommas() > 0))
        guessRoles(list, reader.spacedCommas());
    else if (list.rows[list.firstPupil - 1].cells.size() == 1 && reader.spacedCommas() > 0)
        rejoin(list);
    if (list.rows.size() - list.firstPupil > ClassList::playersLimit)
        throw tooLarge();
    // The word above a column of addresses is its heading, in whatever language.
    const auto isAddress = [](const CsvRow& row) {
        return !row.cell(0).empty() && withoutEmails(row.cell(0)).empty();
    };
    if (list.roles.size() == 1 && isAddress(list.rows.back()) &&
        std::all_of(list.rows.begin() + 1, list.rows.end(), isAddress))
        throw Error(message("Import", "It has email addresses, but no names."));
    return list;
}

ClassList readClassListFile(const std::string& path) {
    return readClassListFile(path, {});
}

ClassList readClassListFile(const std::string& path, const ReadOptions& options) {
    return readClassList(InputFile(path).readUpTo(ClassList::bytesLimit), options);
}

} // namespace parlour
