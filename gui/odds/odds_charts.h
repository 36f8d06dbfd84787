#pragma once

#include "gui/common/rows_model.h"
#include "gui/odds/odds_view.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTabBar;

namespace parlour {

class Exporter;
class Label;
class ListTable;
class OddsPages;
class TotalBox;

/// The middle of the Odds panel: an answer as a chart or a table, the chosen total, and their exports.
class OddsCharts : public QWidget {
    Q_OBJECT

public:
    explicit OddsCharts(Exporter& exporter);

    /// @p source says in words where the counts came from.
    void showAnswer(const std::shared_ptr<const OddsAnswer>& answer, const QString& source);
    /// Takes over a game's own @p pages.
    void addPages(OddsPages* pages);
    /// Unless it is @p unfolded, it has only the bars and one sentence.
    void setUnfolded(bool unfolded);

private:
    enum Page { BarsPage, TablePage, ConvergencePage, GridPage, FirstOwnPage };

    QWidget* makeSaveButton(Exporter& exporter);
    [[nodiscard]] OddsView view() const;
    void redraw();

    std::shared_ptr<const OddsAnswer> m_answer;
    QString m_source;
    QStringList m_columns = OddsView::headings();
    RowsModel m_model{m_columns};
    QTabBar* m_pages;
    Chart* m_chart;
    ListTable* m_table;
    QComboBox* m_relation;
    TotalBox* m_total;
    Label* m_chances;
    Label* m_verdict;
    QLabel* m_chosenLabel;
    QWidget* m_footer;
    QWidget* m_header = nullptr;
    bool m_isUnfolded = true;
    OddsPages* m_own = nullptr;
    Job m_copying;
};

} // namespace parlour
