#pragma once

#include <map>
#include <string>
#include <vector>

/// @file
/// Workbooks written by hand, so that a test can hold exactly the markup that it is about.

namespace parlour::test {

/// The files of an archive, by name.
using Parts = std::map<std::string, std::string>;

/// The bytes of a zip archive.
std::string zipOf(const Parts& parts, bool isCompressed = true);

/// A sheet of an .xlsx file.
struct XlsxSheet {
    std::string rows;            ///< What is in its sheetData element.
    std::string after = {};      ///< What follows that element.
    std::string attributes = {}; ///< Of its tab.
};

/// An .xlsx file whose sheets are called S1, S2 and so on, with the si elements in @p sharedStrings.
Parts xlsxOf(const std::vector<XlsxSheet>& sheets, const std::string& sharedStrings = {});
/// The rows of an .xlsx sheet, from lines of cells between bars. A line that starts with "~" is hidden.
std::string xlsxRows(const std::vector<std::string>& lines);

/// An .ods file with @p tables in it. The style "hiding" hides a table.
Parts odsOf(const std::string& tables);

} // namespace parlour::test
