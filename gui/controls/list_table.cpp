#include "gui/controls/list_table.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>

#include <numeric>
#include <set>

namespace parlour {

ListTable::ListTable(const QString& name, QAbstractItemModel* model) {
    setAccessibleName(name);
    setModel(model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    setRowLines(m_rowLines);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // A header that shares the selection looks at every row to paint itself, and there may be a million.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ListTable::selected);
    connect(model, &QAbstractItemModel::modelReset, this, [this] { setAdvice(m_advice); });
}

void ListTable::setAdvice(const QString& advice) {
    m_advice = advice;
    setAccessibleDescription(model()->rowCount() == 0 ? advice : QString());
    viewport()->update();
}

void ListTable::setColumnShares(QList<int> shares) {
    m_shares = std::move(shares);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    horizontalHeader()->setStretchLastSection(true);
}

void ListTable::setRowLines(double lines) {
    m_rowLines = lines;
    verticalHeader()->setDefaultSectionSize(static_cast<int>(fontMetrics().height() * lines));
    setIconSize(QSize(1, 1) * (fontMetrics().height() * lines * 0.88));
}

void ListTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    const int whole = std::accumulate(m_shares.begin(), m_shares.end(), 0);
    for (int column = 0; column < m_shares.size(); ++column)
        setColumnWidth(column, viewport()->width() * m_shares[column] / whole);
}

// Columns that fit their contents keep apart, and spread out in a wide table.
int ListTable::sizeHintForColumn(int column) const {
    return std::max(QTableView::sizeHintForColumn(column) + fontMetrics().height() / 3,
                    width() * 3 / 4 / std::max(model()->columnCount(), 1));
}

int ListTable::selectedRow() const {
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        return -1;
    return selection.contains(currentIndex()) ? currentIndex().row() : selection.first().top();
}

std::vector<int> ListTable::selectedRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    }
    return {rows.begin(), rows.end()};
}

void ListTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        setRowLines(m_rowLines);
    QTableView::changeEvent(event);
}

void ListTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0)
        QPainter(viewport())
            .drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                      m_advice);
}

} // namespace parlour
