#pragma once

#include "core/statistics/sittings.h"
#include "gui/common/job.h"
#include "gui/common/rows_model.h"
#include "gui/pages/history/history_model.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace parlour {

class Changes;
class Chart;
class Exporter;
class FilterBar;
class Label;
class ListTable;
class Notice;
class Roster;
class TextView;

/// Every finished match: filtered, sorted, replayed, totalled, exported or deleted.
class HistoryTab : public QWidget {
    Q_OBJECT

public:
    HistoryTab(Database& database, const Roster& roster, Changes& changes, Exporter& exporter);

signals:
    /// The user wants to merge other histories into this one.
    void importRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpTables();
    QLayout* makeSortControls();
    void invalidate();
    void list();
    void showListing(SittingListing listing);
    void suitColumns();
    void showSelected();
    void removeSelected();

    std::string m_databasePath;
    Changes& m_changes;
    HistoryModel m_model;
    RowsModel m_totals;
    FilterBar* m_filters;
    ListTable* m_table;
    ListTable* m_totalsTable;
    Chart* m_picture;
    QBoxLayout* m_movesColumn = nullptr;
    TextView* m_moves;
    Label* m_count;
    Notice* m_notice;
    QPushButton* m_delete;
    QPushButton* m_review;
    bool m_stale = true;
    Job m_listing;
};

} // namespace parlour
