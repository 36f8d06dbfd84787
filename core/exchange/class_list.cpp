#include "core/exchange/class_list.h"

#include "core/exchange/class_column.h"
#include "core/exchange/class_heading.h"
#include "core/exchange/history_file.h"
#include "core/formats/input_file.h"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

namespace parlour {
namespace {

using enum ColumnRole;
using namespace class_columns;

constexpr std::size_t mostColumns = 200; // names are never further to the right than this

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

/// A workbook unpacks to far more than any list needs, so what cannot hold a name is cut off as it is read.
void readRows(TableReader& reader, ClassList& list) {
    constexpr std::size_t longestCell = 4096;
    constexpr std::size_t mostBytesKept = 70U << 20U; // room for a short text in every column of every row
    std::size_t bytesKept = 0;
    for (CsvRow row; list.rows.size() <= ClassList::playersLimit + rowsToLookAt && reader.next(row);) {
        if (list.rows.size() < rowsToLookAt && isHistoryHeading(row))
            throw Error(
                message("Import", "This is a history file, not a class list. Import it as a history."));
        const bool mayBeWholeList = list.rows.size() < rowsToLookAt; // see unfoldOneLine()
        row.cells.resize(
            std::min(row.cells.size(), mayBeWholeList ? ClassList::playersLimit + 1 : mostColumns));
        for (std::string& cell : row.cells) {
            cell.resize(std::min(cell.size(), longestCell));
            bytesKept += sizeof(std::string) + cell.size();
        }
        if (bytesKept > mostBytesKept)
            throw tooLarge();
        list.rows.push_back(row); // a copy, which is no larger than it need be
        if (reader.look() != RowLook())
            list.looks[row.line] = reader.look();
    }
}

Message labelOfColumn(const ClassList& list, std::size_t at) {
    const std::string_view heading = list.firstPupil > 0 ? list.rows[list.firstPupil - 1].cell(at) : "";
    return heading.empty() ? message("Import", "column %1").arg(static_cast<std::int64_t>(at + 1))
                           : quotedHeading(heading);
}

/// The unused columns that may hold the names that @p list lacks.
std::vector<Message> unusedTextColumns(const ClassList& list) {
    constexpr std::size_t mostNamed = 5;
    std::vector<Message> unused;
    for (std::size_t at = 0; at < list.roles.size() && unused.size() < mostNamed; ++at) {
        if (list.roles[at] == Ignored && Column(list, at).holdsText())
            unused.push_back(labelOfColumn(list, at));
    }
    return unused;
}

/// An unused column that is headed just as a column of names is: a second list beside the first, or parents.
std::optional<std::size_t> twinOfNameColumn(const ClassList& list) {
    for (std::size_t at = 0; list.firstPupil > 0 && at < list.roles.size(); ++at) {
        const CsvRow& heading = list.rows[list.firstPupil - 1];
        for (std::size_t twin = 0; isNameRole(list.roles[at]) && twin < list.roles.size(); ++twin) {
            if (list.roles[twin] == Ignored && !heading.cell(at).empty() &&
                heading.cell(twin) == heading.cell(at) && Column(list, twin).holdsText())
                return twin;
        }
    }
    return std::nullopt;
}

} // namespace

bool ClassList::hasNames() const {
    return std::ranges::any_of(roles, isNameRole);
}

bool ClassList::isOwnExport() const {
    return firstPupil == 1 &&
           rows[0].cells == std::vector<std::string>{"first_name", "last_name", "gamer_tag"};
}

bool ClassList::isHidden(std::size_t row) const {
    const auto look = looks.find(rows[row].line);
    return look != looks.end() && look->second.isHidden;
}

bool ClassList::isContinued(std::size_t row, std::size_t column) const {
    const auto look = looks.find(rows[row].line);
    return look != looks.end() && std::ranges::count(look->second.continued, column) > 0;
}

bool ClassList::isBanner(std::size_t row) const {
    const auto look = looks.find(rows[row].line);
    return look != looks.end() && look->second.hasWideCell &&
           std::ranges::count(rows[row].cells, "") + 1 == std::ssize(rows[row].cells);
}

std::size_t ClassList::hiddenRowCount() const {
    std::size_t count = 0;
    for (std::size_t row = firstPupil; row < rows.size(); ++row)
        count += isHidden(row);
    return count;
}

std::vector<Message> ClassList::warnings() const {
    std::vector<Message> found;
    if (const std::size_t hidden = hiddenRowCount(); hidden > 0 && !takesHiddenRows)
        found.push_back(
            message("Import", "Hidden rows were left out: %1.").arg(static_cast<std::int64_t>(hidden)));
    if (isOwnExport())
        return found;
    if (const NameCount count = countNames(*this, roles); 4 * count.withBoth < count.withAny) {
        if (std::vector<Message> unused = unusedTextColumns(*this); !unused.empty())
            found.push_back(
                message("Import",
                        "The pupils have only one name each, and these columns of text were not used: %1.")
                    .arg(Message::join(std::move(unused), ", ")));
    }
    if (const std::optional<std::size_t> twin = twinOfNameColumn(*this))
        found.push_back(message("Import", "Column %1 is headed %2 too, and was not used.")
                            .arg(static_cast<std::int64_t>(*twin + 1))
                            .arg(labelOfColumn(*this, *twin)));
    return found;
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
    TableReader reader(
        input, options, [](const CsvRow& row) { return !rolesOfHeadings(row.cells).empty(); }, {},
        TableReader::HiddenSheets::LeftOut);
    ClassList list{{}, 0, {}, reader.choices().notes, reader.choices()};
    list.takesHiddenRows = options.takesHiddenRows;
    readRows(reader, list);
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
    std::ranges::move(list.warnings(), std::back_inserter(list.notes));
    return list;
}

ClassList readClassListFile(const std::string& path) {
    return readClassListFile(path, {});
}

ClassList readClassListFile(const std::string& path, const ReadOptions& options) {
    return readClassList(InputFile(path).readUpTo(ClassList::bytesLimit), options);
}

} // namespace parlour
