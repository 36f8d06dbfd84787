#pragma once

#include "core/statistics/lesson_results.h"
#include "gui/common/rows_model.h"

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace parlour {

class Chart;
class Label;
class ListTable;
class Notice;
class WorkForms;

/// The board's view of a lesson's trials: who has handed in, and what the class saw. The selected pupil's own
/// sample stands beside the class's.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(Database& database);

    /// Shows those @p results, which may be null.
    void showResults(std::shared_ptr<const LessonResults> results);

signals:
    /// The teacher has changed a pupil's work.
    void changed();

private:
    void typeTallies();
    void showSelected();
    [[nodiscard]] QString statusOf(const PupilWork& work) const;
    [[nodiscard]] std::size_t selectedPupil() const;
    [[nodiscard]] std::optional<std::size_t> pupilToChooseFor() const;
    [[nodiscard]] WorkForms formsFor(std::size_t pupil);

    Database& m_database;
    std::shared_ptr<const LessonResults> m_results;
    RowsModel m_pupils;
    QProgressBar* m_progress;
    ListTable* m_table;
    Label* m_pooled;
    Chart* m_chart;
    Label* m_own;
    Chart* m_ownChart;
    QWidget* m_ownPanel;
    Label* m_answer;
    Notice* m_doubt;
    QPushButton* m_choose;
    QPushButton* m_type;
};

} // namespace parlour
