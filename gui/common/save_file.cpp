#include "gui/common/save_file.h"

#include "core/formats/workbook_writer.h"
#include "core/text/error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace parlour {
namespace {

bool isDatabase(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

std::string reasonOfFailure(const QFileDevice& file) {
    // After a write that fitted only in part, Qt knows no reason but the system still does.
    const bool isKnown = file.error() == QFile::OpenError || file.error() == QFile::RenameError;
    const QString reason = isKnown ? file.errorString() : qt_error_string();
    return reason.chopped(reason.endsWith('.') ? 1 : 0).toStdString();
}

} // namespace

void saveFile(const QString& path, const std::function<void(const Sink&)>& produce) {
    const Message failure = message("Files", "The file %1 could not be saved: %2.")
                                .arg(QDir::toNativeSeparators(path).toStdString());
    const QFileInfo target(path);
    if (target.isFile() && isDatabase(path))
        throw Error(failure.arg(message("Files", "it would replace a database")));

    // A pipe or a device is written to, not replaced.
    const bool replaces = !target.exists() || target.isFile();
    QSaveFile replacement(path);
    QFile stream(path);
    QFileDevice& file = replaces ? static_cast<QFileDevice&>(replacement) : stream;
    const auto require = [&](bool worked) {
        if (!worked)
            throw Error(failure.arg(reasonOfFailure(file)));
    };
    require(file.open(QIODevice::WriteOnly));
    produce([&](std::string_view bytes) {
        require(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
    });
    // On a full disk commit() alone reports success and leaves an empty file in place of the old one.
    require(file.flush());
    require(!replaces || replacement.commit());
}

void saveBytes(const QString& path, const QByteArray& bytes) {
    saveFile(path, [&](const Sink& sink) {
        sink({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    });
}

void saveCsvFile(const QString& path, const std::function<void(const Sink&)>& produce) {
    saveFile(path, [&](const Sink& sink) {
        sink(byteOrderMark);
        produce(sink);
    });
}

QString suffixOf(TableFormat format) {
    return format == TableFormat::Workbook ? ".xlsx" : ".csv";
}

void saveTable(const QString& path, TableFormat format, const std::string& sheetName,
               const std::function<void(TableWriter&)>& fill) {
    if (format == TableFormat::Workbook) {
        saveBytes(path, QByteArray::fromStdString(makeWorkbook(sheetName, fill)));
        return;
    }
    saveCsvFile(path, [&](const Sink& sink) {
        CsvWriter csv(sink);
        fill(csv);
    });
}

} // namespace parlour
