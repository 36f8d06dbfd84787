#pragma once

#include "gui/pages/lessons/pupil_desk.h"

class QComboBox;
class QSettings;

namespace parlour {

class Exporter;
class LessonBoard;
class Roster;
struct Delivery;

/// The teacher's lessons, each with its board; or, once a handed-out file is opened, the pupil's desk.
class LessonsTab : public QWidget {
    Q_OBJECT

public:
    LessonsTab(Database& database, const Roster& roster, Dealer& dealer, Exporter& exporter,
               QSettings& settings, TableMaker makeTable);

    /// Opens a file that was handed out, or takes one that was handed in; or says why it cannot.
    void openFile(const QString& path) { openFiles({path.toStdString()}); }
    /// Takes all the hand-ins among some files and folders or, if there are none, opens the last as a lesson,
    /// or as a colleague's plan for one. A pupil who is at work is never disturbed.
    void openFiles(const std::vector<std::string>& paths);

signals:
    /// The teacher wants to load a class list.
    void importRequested();
    /// A teacher or a pupil wants to open a file.
    void openRequested();
    /// A sentence for the line below the window.
    void news(const QString& text);
    /// Whether pupils are at work, and so must not see any odds.
    void pupilsWorking(bool areWorking);

private:
    void listLessons(const std::string& chosen);
    void showChosen();
    [[nodiscard]] bool requireClass();
    void offerUnit();
    void setLesson(const Lesson* earlier);
    void setAgain();
    void start(const Lesson& lesson, bool isHandedOut);
    void handOut(const Lesson& lesson, const QString& folder);
    void keep(const Lesson& lesson, const QString& folder);
    void removeChosen();
    void showDelivery(const Delivery& delivery);
    void openDesk(const PupilDesk::Handout& handout);
    void openPlan(const Lesson& plan);
    void takeBack(const PupilDesk::Handout& handout);
    [[nodiscard]] bool isPupilAtWork() const { return m_desk && m_desk->isOccupied(); }
    void seat(PupilDesk* desk);

    Database& m_database;
    const Roster& m_roster;
    Dealer& m_dealer;
    QSettings& m_settings;
    TableMaker m_makeTable;
    std::vector<LessonHeading> m_lessons;
    QComboBox* m_list;
    Notice* m_notice;
    LessonBoard* m_board;
    QWidget* m_welcome;
    QWidget* m_teaching = nullptr;
    PupilDesk* m_desk = nullptr;
    QString m_passedOver; // of the files that were last opened
    std::vector<std::string> m_toOpen;
    Job m_opening;
};

} // namespace parlour
