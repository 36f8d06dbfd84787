#pragma once

#include <QAbstractTableModel>
#include <QIcon>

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

    /// Puts a picture before the cells of that @p column.
    void setIcons(int column, std::function<QIcon(int row)> iconOf);
    /// Puts a tick box before each row, which shows @p isTicked and sends ticked().
    void setTicks(std::function<bool(int row)> isTicked) { m_isTicked = std::move(isTicked); }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The user wants that row's tick set or cleared.
    void ticked(int row, bool isTicked);

private:
    QStringList m_headings;
    int m_count = 0;
    Wording m_wording;
    std::function<bool(int)> m_isTicked;
    int m_iconColumn = -1;
    std::function<QIcon(int)> m_iconOf;
};

} // namespace parlour
