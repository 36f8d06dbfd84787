#pragma once

#include <QString>

namespace parlour {

/// Where Parlour keeps its files.
class DataFolder {
public:
    /// Everything goes in @p chosen. If that is empty, it goes in a folder `parlour-data` beside the program,
    /// or without one in the platform's usual places.
    explicit DataFolder(const QString& chosen);

    /// Makes the folder if it can; if it cannot, opening the database says so.
    void create() const;

    /// A file or folder in it.
    [[nodiscard]] QString file(const QString& name) const;
    /// The SQLite file.
    [[nodiscard]] std::string database() const { return file("parlour.db").toStdString(); }
    /// The INI file of the window's settings.
    [[nodiscard]] const QString& settings() const { return m_settings; }

private:
    QString m_path;
    QString m_settings;
};

} // namespace parlour
