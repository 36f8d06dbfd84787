#pragma once

#include "core/storage/experiment_library.h"
#include "gui/common/job.h"

#include <QWidget>

class QComboBox;

namespace parlour {

class Notice;

/// Where the Lab's designs come from and go to: the list of its library, and their files.
class DesignShelf : public QWidget {
    Q_OBJECT

public:
    /// It reports in @p notice, and puts the @p change button beside its list.
    DesignShelf(Database& database, Notice& notice, QWidget* change);

    /// What is listed.
    [[nodiscard]] ExperimentLibrary library() const;
    /// Lists the library again, with the @p present design chosen.
    void showDesign(const lab::Design& present);
    /// Reads a design's file in the background.
    void openFile(const QString& path);
    /// Whether the list has the focus.
    [[nodiscard]] bool isBeingBrowsed() const;

signals:
    /// The user has picked that @p design from the list.
    void chosen(const parlour::lab::Design& design);
    /// The user wants to build an experiment, starting from that plain @p design.
    void started(const parlour::lab::Design& design);
    /// That @p design has been read from a file.
    void opened(const parlour::lab::Design& design);

private:
    void save();
    void addHeading(const QString& title);

    Database& m_database;
    Notice& m_notice;
    QComboBox* m_list;
    lab::Design m_present;
    std::vector<lab::Design> m_listed;
    Job m_reading;
};

} // namespace parlour
