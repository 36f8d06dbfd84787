#include "app/data_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace parlour {

DataFolder::DataFolder(const QString& chosen) {
    const auto place = [&](QStandardPaths::StandardLocation usual) {
        return QDir(chosen.isEmpty() ? QStandardPaths::writableLocation(usual) : chosen).absolutePath();
    };
    m_path = place(QStandardPaths::AppDataLocation);
    m_settings = place(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

void DataFolder::create() const {
    QDir().mkpath(m_path);
}

QString DataFolder::file(const QString& name) const {
    return QDir(m_path).filePath(name);
}

} // namespace parlour
