#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace SQLite {
class Statement;
}

namespace parlour {

/// One run of a prepared statement. Going out of scope resets it, so that no read lock is left behind.
class Query {
public:
    /// Binds @p values to the parameters, in order. @p path is for errors.
    template <class... Values>
    Query(SQLite::Statement& statement, const std::string& path, const Values&... values)
        : m_statement(statement), m_path(path) {
        (bind(values), ...);
    }
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query();

    /// Steps to the next row, if there is one. Throws StorageError.
    bool next();
    /// A column of the current row; 0 for NULL.
    [[nodiscard]] std::int64_t integer(int column) const;
    /// A column of the current row, valid until the next step; empty for NULL.
    [[nodiscard]] std::string_view view(int column) const;
    /// A copy of view().
    [[nodiscard]] std::string text(int column) const { return std::string(view(column)); }

private:
    void bind(std::int64_t value);
    void bind(std::string_view value);

    SQLite::Statement& m_statement;
    const std::string& m_path;
    int m_bound = 0;
};

} // namespace parlour
