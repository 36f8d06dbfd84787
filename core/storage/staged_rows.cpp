#include "core/storage/staged_rows.h"

#include <algorithm>
#include <utility>

namespace parlour {

StagedRows::StagedRows(std::stop_token stop) {
    m_database.setStop(std::move(stop));
    m_database.runScript(
        "PRAGMA journal_mode = OFF; PRAGMA cache_size = -16000; BEGIN;"
        "CREATE TABLE staged (line INTEGER PRIMARY KEY, uuid, finished_at, game, seat, person, outcome, score, setup, moves)");
}

void StagedRows::add(const StagedRow& row) {
    m_database.run("INSERT INTO staged VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row.line, row.matchId,
                   row.finishedAt, row.game, row.seat, row.person, static_cast<int>(row.outcome), row.score,
                   row.setup, row.moves);
    m_lastLine = row.line;
}

void StagedRows::forEachMatch(const std::function<void(std::span<const StagedRow>)>& visit,
                              const Progress& progress) {
    // Sorting finds the rows of each match far sooner than looking them up one by one would.
    m_database.runScript(
        "CREATE TABLE IF NOT EXISTS grouped AS SELECT first, line, seat FROM "
        "(SELECT min(line) OVER (PARTITION BY uuid) AS first, line, seat FROM staged) ORDER BY first, seat, line");
    std::vector<StagedRow> rows;
    Query row = m_database.query(
        "SELECT staged.* FROM grouped CROSS JOIN staged USING (line) ORDER BY grouped.rowid");
    for (bool more = row.next(); more;) {
        progress.report(static_cast<double>(row.integer(0)) / static_cast<double>(m_lastLine));
        rows.clear();
        do {
            StagedRow next{row.integer(0),
                           row.text(1),
                           row.integer(2),
                           row.text(3),
                           row.integer(4),
                           row.integer(5),
                           static_cast<Outcome>(row.integer(6)),
                           row.integer(7),
                           row.text(8),
                           row.text(9)};
            const std::int64_t line = std::exchange(next.line, rows.empty() ? 0 : rows.back().line);
            // A row may be there twice, when files were joined. More than 100 seats are wrong in any game.
            if ((rows.empty() || next != rows.back()) && rows.size() <= 100) {
                next.line = line;
                rows.push_back(std::move(next));
            }
            more = row.next();
        } while (more && row.view(1) == rows.front().matchId);
        visit(rows);
    }
}

} // namespace parlour
