#pragma once

#include "core/formats/csv_writer.h"

#include <QString>

namespace parlour {

/// Saves what @p produce writes to its sink. An older file is replaced only once all of it is on the disk.
/// Throws an Error that names the file and the cause.
void saveFile(const QString& path, const std::function<void(const Sink&)>& produce);

/// As saveFile(), for bytes that are ready.
void saveBytes(const QString& path, const QByteArray& bytes);

/// As saveFile(), with the byte-order mark that Excel needs to read accents.
void saveCsvFile(const QString& path, const std::function<void(const Sink&)>& produce);

/// How a table is saved.
enum class TableFormat { Workbook, Csv };

/// ".xlsx" or ".csv".
QString suffixOf(TableFormat format);

/// As saveFile(), for the table that @p fill writes. @p sheetName is for a workbook.
void saveTable(const QString& path, TableFormat format, const std::string& sheetName,
               const std::function<void(TableWriter&)>& fill);

} // namespace parlour
