#pragma once

#include "core/statistics/lesson_results.h"
#include "gui/common/job.h"
#include "gui/common/rows_model.h"
#include "gui/controls/scaling_panel.h"
#include "gui/pages/lessons/inbox_watcher.h"

class QPushButton;
class QTabBar;

namespace parlour {

class AnswersPage;
class Changes;
class Exporter;
class Label;
class MarkbookPage;
class Notice;
class ResultsPage;

/// The teacher's view of one lesson, which fills as files arrive. It looks for them only while it is showing.
class LessonBoard : public ScalingPanel {
    Q_OBJECT

public:
    LessonBoard(Database& database, Changes& changes, Exporter& exporter);

    /// Turns to the kept lesson with that @p id, or reads it again.
    void showLesson(const std::string& id);
    /// Those @p problems with files, or a sentence in their place while names are hidden.
    [[nodiscard]] QString withoutNames(const QString& problems) const;

signals:
    /// Hide names has been switched.
    void namesToggled();
    /// The teacher wants the file of that @p lesson written, to its @p folder or another.
    void handOutRequested(const parlour::Lesson& lesson, const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void reload();
    void readResults();
    void showResults();
    void showPage();
    void showPassedOver();
    void toggleReveal();

    Database& m_database;
    std::string m_id;
    std::shared_ptr<const LessonResults> m_results; // with the names
    QString m_problems;                             // of the last look in the folder
    Label* m_question;
    Label* m_details;
    QTabBar* m_titles;
    ResultsPage* m_trials;
    AnswersPage* m_answers;
    MarkbookPage* m_markbook;
    Notice* m_passedOver;
    Notice* m_notice;
    QPushButton* m_hideNames;
    QPushButton* m_reveal;
    QWidget* m_actions = nullptr;
    InboxWatcher m_inbox;
    Job m_reading;
};

} // namespace parlour
