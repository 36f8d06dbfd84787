#pragma once

#include "gui/odds/odds_view.h"

#include <QAbstractTableModel>

namespace parlour {

/// An OddsView's table, worded only as its rows are shown.
class OddsTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Keeps the scroll position if the rows are as many as before.
    void setView(const OddsView& view);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::optional<OddsView> m_view;
};

} // namespace parlour
