#include "app/data_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace parlour {

DataFolder::DataFolder(const QString& chosen) {
    const QDir beside(QCoreApplication::applicationDirPath() + "/parlour-data");
    const QString own = chosen.isEmpty() && beside.exists() ? beside.path() : chosen;
    const auto place = [&](QStandardPaths::StandardLocation usual) {
        return QDir(own.isEmpty() ? QStandardPaths::writableLocation(usual) : own).absolutePath();
    };
    // Not Windows's roaming profile, where the last computer to sign out would overwrite the others' history.
    m_path = place(QStandardPaths::AppLocalDataLocation);
    m_settings = place(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

void DataFolder::create() const {
    QDir().mkpath(m_path);
}

QString DataFolder::file(const QString& name) const {
    return QDir::toNativeSeparators(QDir(m_path).filePath(name));
}

} // namespace parlour
