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

/// What most of a column's cells are like.
struct Column {
    bool holdsNames = false;
    bool holdsWholeNames = false;
    bool holdsCapitals = false;
    bool holdsCodes = false; // such as "HallerIda" beside "Ida"
};

bool isName(std::string_view cell) {
    const std::string text = withoutEmails(cell);
    return text.size() > 1 && text.find_first_of("0123456789") == std::string::npos;
}

bool isCode(const CsvRow& row, const std::string& cell) {
    const auto isPart = [code = plainWords(cell)](const std::string& word) {
        return word.size() > 2 && code.find(word.substr(0, 3)) != std::string::npos;
    };
    return cell.find(' ') == std::string::npos && cell != capitalise(cell) &&
           std::ranges::any_of(row.cells, [&](const std::string& other) {
               return other != cell && isName(other) &&
                      std::ranges::any_of(wordsOf(withoutEmails(other)), isPart);
           });
}

/// Looks at the rows from @p first on, but for the one that may be their @p heading.
std::vector<Column> lookAt(const ClassList& list, std::size_t first, const CsvRow* heading = nullptr) {
    std::vector<CsvRow> sample;
    for (std::size_t at = first; at < list.rows.size() && sample.size() < rowsToLookAt; ++at) {
        if (&list.rows[at] != heading)
            sample.push_back(list.rows[at]);
    }
    std::vector<Column> columns;
    for (std::size_t at = 0; at < list.roles.size(); ++at) {
        std::size_t names = 0, whole = 0, capitals = 0, codes = 0;
        std::set<std::string> different;
        for (const CsvRow& row : sample) {
            if (const std::string cell = withoutEmails(row.cell(at)); isName(cell)) {
                different.insert(cell);
                ++names;
                whole += cell.find(' ') != std::string::npos;
                capitals += cell == toUpper(cell) && cell != toLower(cell);
                codes += isCode(row, cell);
            }
        }
        const auto most = [names](std::size_t count) { return count * 4 > names * 3; };
        const bool isCategory =
            sample.size() >= 3 && different.size() * 3 <= sample.size(); // such as "Present"
        columns.push_back({names > 0 && names * 2 >= sample.size() && !isCategory && !most(codes),
                           most(whole), most(capitals), most(codes)});
    }
    return columns;
}

/// A row is no heading on the strength of "Schuler" alone, if its other cells are names above names.
bool isHeading(const ClassList& list, const CsvRow& row) {
    const std::vector<ColumnRole> roles = rolesOfHeadings(row.cells);
    const std::vector<Column> columns = roles.empty() ? std::vector<Column>() : lookAt(list, 0, &row);
    bool isBesideAName = false;
    for (std::size_t at = 0; at < roles.size(); ++at) {
        if (roles[at] != Ignored && (!isLabel(row.cells[at]) || columns[at].holdsWholeNames))
            return !row.cells[at].ends_with(':') || row.cells.size() == 1;
        isBesideAName |= roles[at] == Ignored && columns[at].holdsNames && isName(row.cells[at]);
    }
    return !roles.empty() && !isBesideAName;
}

bool findHeading(ClassList& list) {
    for (std::size_t at = 0; at < std::min(list.rows.size(), rowsToLookAt); ++at) {
        // A title such as "Students" looks like a heading, so a fuller one or one just below it wins.
        const bool isOpen =
            list.firstPupil == 0 || (list.rows[list.firstPupil - 1].cells.size() == 1 &&
                                     (at == list.firstPupil || list.rows[at].cells.size() > 1));
        if (isOpen && isHeading(list, list.rows[at]))
            list.firstPupil = at + 1;
    }
    if (list.firstPupil == 0)
        return false;
    const std::vector<std::string>& heading = list.rows[list.firstPupil - 1].cells;
    std::ranges::copy(rolesOfHeadings(heading), list.roles.begin());
    // Timetable programs call their short code "name". Its place goes to the first other column of names.
    const std::vector<Column> columns = lookAt(list, list.firstPupil);
    for (std::size_t code = 0; code < heading.size(); ++code) {
        for (std::size_t other = 0;
             other < heading.size() && columns[code].holdsCodes && plainWords(heading[code]) == "name";
             ++other) {
            if (list.roles[other] == Ignored && columns[other].holdsNames)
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
    if (line.cells.size() < (all(',')   ? 2
                             : all(' ') ? 3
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
    const std::vector<Column> columns = lookAt(list, 0);
    std::vector<std::size_t> named;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        if (columns[at].holdsNames)
            named.push_back(at);
        else if (list.rows.front().cells.size() > 1 && isOtherHeading(list.rows.front().cell(at)))
            list.firstPupil = 1; // a heading, but in words that are not known
    }
    const auto pairs = std::ranges::count(list.rows, 2U, [](const CsvRow& row) { return row.cells.size(); });
    if (list.firstPupil > 0)
        return;
    if (columns.size() == 1) {
        list.roles = {FullName};
    } else if (columns.size() == 2 && spacedCommas == static_cast<std::size_t>(pairs) &&
               columns[1].holdsNames) {
        rejoin(list);
        list.notes.push_back(
            message("Import", "There is no heading, so “Smith, Bob” is read as last name, then first name."));
    } else if (named.size() == 2 && columns[named[0]].holdsCapitals && !columns[named[1]].holdsCapitals) {
        list.roles[named[0]] = LastName;
        list.roles[named[1]] = FirstName;
        list.notes.push_back(
            message("Import", "There is no heading, so the names in capitals are read as last names."));
    } else if (named.size() == 1 || (named.size() == 2 && columns[named[0]].holdsWholeNames)) {
        list.roles[named[0]] = FullName;
        list.notes.push_back(message("Import", "There is no heading, so column %1 is read as the whole name.")
                                 .arg(static_cast<std::int64_t>(named[0] + 1)));
    } else if (named.size() == 2 && std::ranges::none_of(columns, &Column::holdsCodes)) {
        list.roles[named[0]] = FirstName;
        list.roles[named[1]] = LastName;
        list.notes.push_back(
            message("Import", "There is no heading, so first names are taken to come before last names."));
    }
}

Error tooLarge() {
    return Error(message("Import", "A class list can have at most %1 players and 10 MB.")
                     .arg(Message::number(ClassList::playersLimit)));
}

} // namespace

bool ClassList::hasNames() const {
    return std::any_of(roles.begin(), roles.end(), [](ColumnRole role) {
        return role != ColumnRole::Ignored && role != ColumnRole::Tag;
    });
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
    if (!findHeading(list))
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
    InputFile file(path);
    std::string bytes(ClassList::bytesLimit + 1, '\0');
    bytes.resize(static_cast<std::size_t>(file.stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    return readClassList(bytes, options);
}

} // namespace parlour
