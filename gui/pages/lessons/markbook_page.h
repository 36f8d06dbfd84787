#pragma once

#include "core/statistics/markbook.h"
#include "gui/common/job.h"

#include <QWidget>

class QPushButton;

namespace parlour {

class BarList;
class Exporter;
class Label;
class MarkTable;

/// The marks of a lesson's class in all its lessons, and what keeps going wrong. It reads them only while it
/// is showing.
class MarkbookPage : public QWidget {
    Q_OBJECT

public:
    MarkbookPage(Database& database, Exporter& exporter);

    /// Turns to the class of the lesson with that ID, or reads it again.
    void showClassOf(const std::string& lessonId, bool hidesNames);

signals:
    /// Written answers have been ticked.
    void changed();
    /// Hand-ins for the class's other lessons have been taken.
    void collected();
    /// The store has failed.
    void failed(const QString& reason);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    void collect();
    void showBook();
    void showCurrent();

    Database& m_database;
    std::string m_lessonId;
    bool m_hidesNames = false;
    std::shared_ptr<const Markbook> m_book;
    MarkTable* m_table;
    Label* m_lesson;
    BarList* m_ofClass;
    BarList* m_ofPupil;
    QPushButton* m_tick;
    QWidget* m_content;
    Label* m_advice;
    bool m_hasCollected = false; // since it was last shown for this class
    Job m_reading;
    Job m_collecting;
};

} // namespace parlour
