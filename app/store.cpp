#include "app/store.h"

#include "app/data_folder.h"
#include "app/logging.h"
#include "core/storage/backups.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"

#include <QDebug>

namespace parlour {
namespace {

std::unique_ptr<Database> openUnchecked(const Options& options) {
    const DataFolder folder(options.named.value("data-dir"));
    folder.create();
    startLogging(folder.file("logs/parlour.log"), options.named.contains("verbose"));
    qInfo().noquote() << "Command:" << options.words.mid(0, 2).join(' '); // files' names come after those
    if (const Backups backups(folder.database()); backups.isStoreLost())
        tell(
            stderr,
            message(
                "Commands",
                "The file %1 went missing, so this is a new store. The backups of the old one are in %2; open the window to restore one.")
                .arg(folder.database())
                .arg(backups.folder()));
    return std::make_unique<Database>(folder.database());
}

} // namespace

void tell(std::FILE* stream, const Message& news) {
    std::fputs((news.render(installedLanguage()) + '\n').c_str(), stream);
    std::fflush(stderr); // which is buffered on Windows
}

std::unique_ptr<Database> openStore(const Options& options) {
    auto database = openUnchecked(options);
    Backups(database->path()).sweep();
    database->checkForDamage();
    return database;
}

std::unique_ptr<Database> openStoreToChange(const Options& options) {
    auto database = openUnchecked(options);
    if (const std::optional<Message> failure = Backups(database->path()).maintain(*database))
        qWarning() << "No daily backup:" << logTextOf(*failure).c_str();
    return database;
}

} // namespace parlour
