#pragma once

#include "core/puzzles/daily_five.h"
#include "gui/common/job.h"

namespace parlour {

/// One player's puzzles of today. It keeps the next one ready, which it makes in the background.
class DailyPuzzles : public QObject {
    Q_OBJECT

public:
    /// @p database must outlive it.
    explicit DailyPuzzles(Database& database);

    /// Reads the puzzles of that @p player, who is nobody if they have no ID.
    void read(const Player& player);
    /// Stores their first go at a @p puzzle, and starts on the next. Throws an Error if the store fails.
    void save(const Puzzle& puzzle, bool isSolved);
    /// Starts on the next again, if that has failed.
    void retry();

    /// Whose they are.
    [[nodiscard]] const Player& player() const { return m_player; }
    /// Theirs.
    [[nodiscard]] int level() const { return m_record.level(); }
    /// Whether they solved each of those that they have tried today.
    [[nodiscard]] std::vector<bool> results() const { return m_record.resultsOn(today()); }
    /// Nothing until it is ready.
    [[nodiscard]] const std::optional<Puzzle>& next() const { return m_next; }

signals:
    /// Any of the above may have changed.
    void changed();
    /// No puzzle could be made.
    void failed(const QString& reason);

private:
    static std::int64_t today();

    Database& m_database;
    Player m_player;
    PuzzleRecord m_record;
    std::optional<Puzzle> m_next;
    Job m_making;
};

} // namespace parlour
