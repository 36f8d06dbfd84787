#include "gui/odds/odds_table.h"

namespace parlour {

void OddsTable::setView(const OddsView& view) {
    if (rowCount() > 0 && rowCount() == std::ssize(view.answer().comparison.rows)) {
        m_view = view;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_view = view;
    endResetModel();
}

int OddsTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_view ? 0 : static_cast<int>(m_view->answer().comparison.rows.size());
}

int OddsTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 6;
}

QVariant OddsTable::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    return m_view->cells(m_view->answer().comparison.rows[index.row()])[index.column()];
}

QVariant OddsTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? OddsView::headings().value(section)
                                                                    : QVariant();
}

} // namespace parlour
