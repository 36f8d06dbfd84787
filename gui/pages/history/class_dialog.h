#pragma once

#include "core/statistics/class_view.h"
#include "gui/common/job.h"
#include "gui/common/rows_model.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QListWidget;

namespace parlour {

class Chart;
class Exporter;
class Label;
class ListTable;
class Roster;
struct Figure;
struct PdfReport;

/// The class view: each chosen pupil's figures beside the pooled ones and the exact value.
class ClassDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once on the matches that @p filter lets through, and deletes itself when it closes.
    ClassDialog(const std::string& databasePath, const HistoryFilter& filter, Exporter& exporter,
                QWidget* parent);

    /// Lists only the pupils of the class of Classes::History, and lets the user choose another.
    void offerClasses(const Roster& roster);

private:
    void showHistory(ClassHistory history);
    void listPupils();
    void tickAll(bool ticked);
    void pool();
    void showView(const std::shared_ptr<const ClassView>& view);
    void showThinkers(const Thinkers& thinkers, const std::vector<Person>& chosen);
    void showFigures(const QList<QStringList>& cells, const Figure& figure, const QString& verdict);
    [[nodiscard]] QList<QStringList> tableOf(const ClassView& view) const;
    [[nodiscard]] QString scope() const;
    [[nodiscard]] PdfReport report() const;

    HistoryFilter m_filter;
    const Roster* m_roster = nullptr;
    std::vector<Person> m_listed;
    QBoxLayout* m_choices = nullptr;
    std::shared_ptr<const ClassHistory> m_history;
    QList<QStringList> m_cells; // the headings, then the rows
    std::function<void(TableWriter&, const Progress&)> m_export;
    RowsModel m_model;
    QComboBox* m_experiment;
    QListWidget* m_pupils;
    ListTable* m_table;
    Chart* m_chart;
    Label* m_verdict;
    Label* m_scope;
    QWidget* m_exports;
    Job m_job;
};

} // namespace parlour
