#include "gui/common/rows_model.h"

namespace parlour {

RowsModel::RowsModel(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings)) {}

void RowsModel::setRows(int count, Wording wording) {
    if (count > 0 && count == m_count) {
        m_wording = std::move(wording);
        emit dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_count = count;
    m_wording = std::move(wording);
    endResetModel();
}

void RowsModel::setHeadings(QStringList headings) {
    beginResetModel();
    m_headings = std::move(headings);
    m_count = 0;
    endResetModel();
}

void RowsModel::setIcons(int column, std::function<QIcon(int)> iconOf) {
    m_iconColumn = column;
    m_iconOf = std::move(iconOf);
}

int RowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_count;
}

int RowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

Qt::ItemFlags RowsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     m_isTicked && index.column() == 0);
}

bool RowsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole)
        emit ticked(index.row(), value.toInt() == Qt::Checked);
    return role == Qt::CheckStateRole;
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DecorationRole && index.isValid() && index.column() == m_iconColumn)
        return m_iconOf(index.row());
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        return m_isTicked(index.row()) ? Qt::Checked : Qt::Unchecked;
    return role == Qt::DisplayRole && index.isValid() ? m_wording(index.row()).value(index.column())
                                                      : QVariant();
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

} // namespace parlour
