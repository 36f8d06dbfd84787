#include "app/store.h"

#include "app/data_folder.h"
#include "app/logging.h"
#include "core/storage/backups.h"

#include <QDebug>

namespace parlour {

std::unique_ptr<Database> openStore(const Options& options) {
    const DataFolder folder(options.named.value("data-dir"));
    folder.create();
    startLogging(folder.file("logs/parlour.log"), options.named.contains("verbose"));
    qInfo().noquote() << "Command:" << options.words.join(' ');
    auto database = std::make_unique<Database>(folder.database());
    database->checkForDamage();
    return database;
}

std::unique_ptr<Database> openStoreToChange(const Options& options) {
    auto database = openStore(options);
    try {
        if (const Backups backups(database->path()); backups.isDue())
            backups.make(*database, "daily");
    } catch (const Error& error) {
        qWarning() << "No daily backup:" << error.what();
    }
    return database;
}

} // namespace parlour
