#include "core/storage/query.h"

#include "core/storage/storage_error.h"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

namespace parlour {

Query::~Query() {
    m_statement.tryReset();
}

bool Query::next() {
    const int code = m_statement.tryExecuteStep();
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        StorageError::raise(code, m_path);
    return code == SQLITE_ROW;
}

std::int64_t Query::integer(int column) const {
    return m_statement.getColumn(column).getInt64();
}

std::string_view Query::view(int column) const {
    return m_statement.getColumn(column).getText();
}

void Query::bind(std::int64_t value) {
    m_statement.bind(++m_bound, value);
}

void Query::bind(std::string_view value) {
    m_statement.bind(++m_bound, std::string(value));
}

} // namespace parlour
