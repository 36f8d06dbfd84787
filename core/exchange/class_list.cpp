#include "core/exchange/class_list.h"

#include "core/exchange/history_file.h"
#include "core/exchange/input_file.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace parlour {
namespace {

constexpr std::size_t rowsToLookAt = 50;
constexpr std::size_t mostColumns = 200; // names are never further to the right than this

bool findHeading(ClassList& list) {
    for (std::size_t index = 0; index < std::min(list.rows.size(), rowsToLookAt); ++index) {
        std::vector<ColumnRole> roles = rolesOfHeadings(list.rows[index].cells);
        // A title such as "Students" looks like a heading, so a fuller one just below it wins.
        const bool isTitle = roles.size() == 1 && index + 1 < list.rows.size() &&
                             !rolesOfHeadings(list.rows[index + 1].cells).empty();
        if (!roles.empty() && !isTitle) {
            list.roles = std::move(roles);
            list.firstPupil = index + 1;
            return true;
        }
    }
    return false;
}

/// Makes one cell again of "Smith, Bob", which was split as if the comma were a separator.
void rejoin(ClassList& list) {
    for (CsvRow& row : list.rows) {
        if (row.cells.size() == 2)
            row.cells = {row.cells[0] + ", " + row.cells[1]};
    }
}

struct ColumnLook {
    bool holdsNames = false;
    bool holdsWholeNames = false;
};

ColumnLook lookAt(const ClassList& list, std::size_t column) {
    const std::size_t rows = std::min(list.rows.size(), rowsToLookAt);
    std::size_t names = 0;
    std::size_t wholeNames = 0;
    std::set<std::string_view> different;
    for (std::size_t index = 0; index < rows; ++index) {
        const std::string_view cell = list.rows[index].cell(column);
        const bool isName = cell.size() > 1 && cell.find_first_of("0123456789@") == std::string_view::npos;
        names += isName;
        wholeNames += isName && cell.find(' ') != std::string_view::npos;
        different.insert(cell);
    }
    const bool isCategory = rows >= 3 && different.size() * 3 <= rows; // such as "Present"
    return {names * 2 >= rows && names > 0 && !isCategory, wholeNames * 4 > names * 3};
}

void guessRoles(ClassList& list, const CsvReader& reader, std::size_t columns) {
    const auto pairs = std::count_if(list.rows.begin(), list.rows.end(),
                                     [](const CsvRow& row) { return row.cells.size() == 2; });
    std::vector<std::size_t> named;
    for (std::size_t column = 0; column < columns; ++column) {
        if (lookAt(list, column).holdsNames)
            named.push_back(column);
    }
    const std::vector<std::string>& top = list.rows.front().cells;
    if (columns > 1 && top.size() > 1 && std::any_of(top.begin(), top.end(), isOtherHeading)) {
        list.firstPupil = 1; // a heading, but in words that are not known
    } else if (columns == 1) {
        list.roles = {ColumnRole::FullName};
    } else if (columns == 2 && reader.spacedCommas() == static_cast<std::size_t>(pairs) &&
               lookAt(list, 1).holdsNames) {
        rejoin(list);
        list.roles = {ColumnRole::FullName};
        list.notes.push_back(
            message("Import", "There is no heading, so “Smith, Bob” is read as last name, then first name."));
    } else if (named.size() == 1 || (named.size() == 2 && lookAt(list, named[0]).holdsWholeNames)) {
        list.roles.resize(columns);
        list.roles[named[0]] = ColumnRole::FullName;
        list.notes.push_back(message("Import", "There is no heading, so column %1 is read as the whole name.")
                                 .arg(static_cast<std::int64_t>(named[0] + 1)));
    } else if (named.size() == 2) {
        list.roles.resize(columns);
        list.roles[named[0]] = ColumnRole::FirstName;
        list.roles[named[1]] = ColumnRole::LastName;
        list.notes.push_back(
            message("Import", "There is no heading, so first names are taken to come before last names."));
    }
}

std::size_t columnsOf(const ClassList& list) {
    std::size_t columns = 0;
    for (const CsvRow& row : list.rows)
        columns = std::max(columns, row.cells.size());
    return columns;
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
    if (bytes.size() > ClassList::bytesLimit)
        throw tooLarge();
    std::istringstream input{std::string(bytes)};
    CsvReader reader(input);
    ClassList list;
    for (CsvRow row; reader.next(row) && list.rows.size() <= ClassList::playersLimit + rowsToLookAt;) {
        row.cells.resize(std::min(row.cells.size(), mostColumns));
        if (list.rows.size() < rowsToLookAt && isHistoryHeading(row))
            throw Error(
                message("Import", "This is a history file, not a class list. Import it as a history."));
        list.rows.push_back(row);
    }
    if (list.rows.empty())
        throw Error(message("Import", "It is empty."));
    if (!findHeading(list))
        guessRoles(list, reader, columnsOf(list));
    else if (list.roles.size() == 1 && reader.spacedCommas() > 0)
        rejoin(list);
    if (list.rows.size() - list.firstPupil > ClassList::playersLimit)
        throw tooLarge();
    list.roles.resize(columnsOf(list));
    if (!reader.guessedEncoding().empty())
        list.notes.push_back(message("Import", "It is not UTF-8, so it was read as %1. Check the accents.")
                                 .arg(reader.guessedEncoding()));
    return list;
}

ClassList readClassListFile(const std::string& path) {
    InputFile file(path);
    std::string bytes(ClassList::bytesLimit + 1, '\0');
    bytes.resize(static_cast<std::size_t>(file.stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    return readClassList(bytes);
}

} // namespace parlour
