#pragma once

#include "core/text/input.h"

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace parlour {

/// Takes a table cell by cell, so that one export can become CSV or a workbook.
class TableWriter {
public:
    virtual ~TableWriter() = default;

    /// A cell of anybody's text.
    virtual TableWriter& text(std::string_view value) = 0;
    /// A cell of text that the program made, and that is known to be harmless.
    virtual TableWriter& raw(std::string_view value) = 0;
    /// A number of any size, with a point and perhaps an exponent. Anything else is taken as by raw().
    virtual TableWriter& decimal(std::string_view digits) = 0;
    /// A whole number.
    virtual TableWriter& number(std::int64_t value) { return decimal(std::to_string(value)); }
    /// A result's name: a number if it is written as one, and otherwise anybody's text.
    TableWriter& numberOrText(std::string_view value) {
        const std::optional<std::int64_t> whole = parseInteger(value);
        return whole && std::to_string(*whole) == value ? number(*whole) : text(value);
    }
    /// Ends the row.
    virtual void endRow() = 0;

    /// A whole row of the program's own words.
    void headings(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names)
            raw(name);
        endRow();
    }
};

} // namespace parlour
