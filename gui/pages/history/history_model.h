#pragma once

#include "core/storage/history_row.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QTimer>

namespace parlour {

class Database;

/// A row for each listed match. It holds only their keys, and reads and words just the rows on the screen.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// @p database must outlive the model.
    explicit HistoryModel(Database& database);

    /// Lists these matches, in this order.
    void setKeys(std::vector<MatchKey> keys);
    /// While only that @p game is listed, its column holds the setup. Empty for all games.
    void setGame(const std::string& game);
    /// In the order of the rows.
    [[nodiscard]] const std::vector<MatchKey>& keys() const { return m_keys; }
    /// Null if it cannot be read just now. Valid until the next call.
    [[nodiscard]] const Match* matchAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Rows that could not be read, because another program was writing, are worth asking for again.
    void readable();

private:
    Database& m_database;
    std::vector<MatchKey> m_keys;
    std::string m_game;
    mutable QCache<int, Match> m_cache{500};
    mutable QTimer m_retry;
};

/// A match's end as the reader's local date and time.
QString finishedText(const Match& match);

} // namespace parlour
