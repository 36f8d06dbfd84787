#pragma once

#include "core/statistics/lesson_results.h"
#include "gui/common/job.h"
#include "gui/common/rows_model.h"
#include "gui/controls/scaling_panel.h"
#include "gui/pages/lessons/inbox_watcher.h"

class QProgressBar;
class QPushButton;

namespace parlour {

class Changes;
class Chart;
class Exporter;
class Label;
class ListTable;
class Notice;
class WorkForms;

/// The teacher's view of one lesson, which fills as files arrive. It looks for them only while it is showing.
class LessonBoard : public ScalingPanel {
    Q_OBJECT

public:
    LessonBoard(Database& database, Changes& changes, Exporter& exporter);

    /// Turns to the kept lesson with that @p id, or reads it again.
    void showLesson(const std::string& id);

signals:
    /// The teacher wants the file of that @p lesson written, to its @p folder or another.
    void handOutRequested(const parlour::Lesson& lesson, const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void reload();
    void readResults();
    void showResults();
    void showDoubt();
    [[nodiscard]] QString statusOf(const PupilWork& work) const;
    [[nodiscard]] std::size_t selectedPupil() const;
    [[nodiscard]] std::optional<std::size_t> pupilToChooseFor() const;
    [[nodiscard]] WorkForms formsFor(std::size_t pupil);
    void toggleReveal();

    Database& m_database;
    Changes& m_changes;
    std::string m_id;
    std::shared_ptr<const LessonResults> m_results;
    RowsModel m_pupils;
    Label* m_question;
    Label* m_details;
    Label* m_count;
    QProgressBar* m_progress;
    ListTable* m_table;
    Label* m_pooled;
    Chart* m_chart;
    Label* m_answer;
    Notice* m_passedOver;
    Notice* m_notice;
    Notice* m_doubt;
    QPushButton* m_choose;
    QPushButton* m_reveal;
    QWidget* m_actions = nullptr;
    InboxWatcher m_inbox;
    Job m_reading;
};

} // namespace parlour
