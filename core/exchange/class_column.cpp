#include "core/exchange/class_column.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace parlour::class_columns {

bool isName(const std::string& cell) {
    const std::string text = withoutEmails(cell);
    const bool isInitials = text.size() < 3 && text == toUpper(text);
    return text.size() > 1 && !isInitials && !hasDigit(text);
}

bool isWhole(const std::string& cell) {
    return withoutEmails(cell).find(' ') != std::string::npos;
}

bool isCapitals(const std::string& cell) {
    return cell == toUpper(cell) && cell != toLower(cell);
}

bool hasLetters(std::string_view cell) {
    return plainWords(withoutEmails(cell)).find_first_not_of(" 0123456789") != std::string::npos;
}

Message quotedHeading(std::string_view heading) {
    return message("Workbook", "“%1”").arg(collapseSpaces(heading));
}

Column::Column(const ClassList& list, std::size_t place) : at(place) {
    for (std::size_t index = list.firstPupil; index < list.rows.size() && looked < rowsToLookAt;
         ++index, ++looked) {
        if (const std::string cell(list.rows[index].cell(at)); isName(cell)) {
            rows.push_back(&list.rows[index]);
            different.insert(cell);
        }
    }
}

bool Column::most(const std::function<bool(const std::string&)>& are) const {
    return 4 * std::ranges::count_if(rows, [&](const CsvRow* row) { return are(row->cells[at]); }) >
           3 * std::ssize(rows);
}

bool Column::holdsNames() const {
    const bool isCategory = looked >= 3 && different.size() * 3 <= looked && !(at == 0 && most(isWhole));
    return holdsText() && !isCategory;
}

bool Column::abbreviates(std::size_t source) const {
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

bool Column::includes(std::size_t part) const {
    const auto hasPart = [&](const CsvRow* row) {
        const std::vector<std::string> whole = wordsOf(row->cells[at]);
        const std::vector<std::string> words = wordsOf(row->cell(part));
        return !words.empty() && whole.size() > words.size() &&
               std::search(whole.begin(), whole.end(), words.begin(), words.end()) != whole.end();
    };
    return rows.size() > 1 && 2 * std::ranges::count_if(rows, hasPart) > std::ssize(rows);
}

NameCount countNames(const ClassList& list, const std::vector<ColumnRole>& roles) {
    constexpr std::size_t mostRows = 500;
    NameCount count;
    for (std::size_t index = list.firstPupil; index < std::min(list.rows.size(), mostRows); ++index) {
        const std::vector<std::string>& cells = list.rows[index].cells;
        bool hasFirst = false;
        bool hasLast = false;
        for (std::size_t at = 0; at < std::min(roles.size(), cells.size()); ++at) {
            const bool isHalf = roles[at] == ColumnRole::FirstName || roles[at] == ColumnRole::LastName;
            if (!isNameRole(roles[at]) || !hasLetters(cells[at]) || (!isHalf && isNotAPupil(cells[at])))
                continue;
            hasFirst |= roles[at] != ColumnRole::LastName;
            hasLast |= isHalf ? roles[at] == ColumnRole::LastName
                              : isWhole(cells[at]) || cells[at].find(',') != std::string::npos;
        }
        count.withBoth += hasFirst && hasLast;
        count.withAny += hasFirst || hasLast;
    }
    return count;
}

} // namespace parlour::class_columns
