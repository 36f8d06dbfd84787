#pragma once

#include "core/statistics/history_outline.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QTimer>

namespace parlour {

class Database;

/// A row for each listed match, or for each sitting of them. It holds only their keys, and reads and words
/// just the rows on the screen.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// @p database must outlive the model.
    explicit HistoryModel(Database& database);

    /// Lists these matches, in this order.
    void setKeys(std::vector<MatchKey> keys);
    /// Lists the rows of that @p outline.
    void setOutline(HistoryOutline outline);
    /// Opens or closes the sitting whose own @p row that is.
    void toggle(int row);
    /// While only that @p game is listed, its column holds the setup. Empty for all games.
    void setGame(const std::string& game);
    /// What the rows stand for.
    [[nodiscard]] const HistoryOutline& outline() const { return m_outline; }
    /// Of every listed match, in the order of the rows.
    [[nodiscard]] const std::vector<MatchKey>& keys() const { return m_outline.keys(); }
    /// Null for a sitting, and if it cannot be read just now. Valid until the next call.
    [[nodiscard]] const Match* matchAt(int row) const;
    /// The sitting in that @p row in a few lines, with its first results. Empty where matchAt() is not null,
    /// and if it cannot be read just now.
    [[nodiscard]] QString sittingSummary(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Rows that could not be read, because another program was writing, are worth asking for again.
    void readable();

private:
    [[nodiscard]] const Match* read(int key) const;
    [[nodiscard]] QString cellOf(const Match& match, HistoryColumn column) const;
    [[nodiscard]] QString cellOf(const Sitting& sitting, const Match& first, HistoryColumn column) const;

    Database& m_database;
    HistoryOutline m_outline;
    std::string m_game;
    mutable QCache<int, Match> m_cache{500};
    mutable QTimer m_retry;
};

/// A match's end as the reader's local date and time.
QString finishedText(const Match& match);

} // namespace parlour
