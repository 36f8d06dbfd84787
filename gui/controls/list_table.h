#pragma once

#include <QTableView>

namespace parlour {

/// A read-only table of whole rows that says what to do next while it is empty.
class ListTable : public QTableView {
    Q_OBJECT

public:
    /// @p name is its accessible name.
    ListTable(const QString& name, QAbstractItemModel* model);

    /// What to show in place of rows.
    void setAdvice(const QString& advice);
    /// Divides the width among the columns in these proportions, which are otherwise equal.
    void setColumnShares(QList<int> shares);
    /// Makes each row that many lines of text high, and its icon to match.
    void setRowLines(double lines);
    /// −1 if no row is selected.
    [[nodiscard]] int selectedRow() const;
    /// All that are, from the top.
    [[nodiscard]] std::vector<int> selectedRows() const;

signals:
    /// Other rows are selected now.
    void selected();

protected:
    [[nodiscard]] int sizeHintForColumn(int column) const override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double m_rowLines = 1.5;
    QString m_advice;
    QList<int> m_shares;
};

} // namespace parlour
