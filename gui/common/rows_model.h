#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace parlour {

/// A read-only table of text, which words a row only when it is shown.
class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Gives the cells of one row.
    using Wording = std::function<QStringList(int row)>;

    /// It starts without rows.
    explicit RowsModel(QStringList headings = {}, QObject* parent = nullptr);

    /// Replaces the rows. If they are as many as before, views keep their place.
    void setRows(int count, Wording wording);
    /// Replaces the columns, and empties the table.
    void setHeadings(QStringList headings);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    int m_count = 0;
    Wording m_wording;
};

} // namespace parlour
