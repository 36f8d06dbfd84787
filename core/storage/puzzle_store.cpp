#include "core/storage/puzzle_store.h"

#include "core/chance/random.h"
#include "core/storage/database.h"

namespace parlour {

std::vector<PuzzleTry> PuzzleStore::triesOf(const std::string& playerId) const {
    std::vector<PuzzleTry> tries;
    Query row = m_database.query("SELECT day, game, own_match, move, is_solved FROM puzzles "
                                 "WHERE player = (SELECT id FROM players WHERE uuid = ?) ORDER BY id",
                                 playerId);
    while (row.next())
        tries.push_back({row.integer(0), row.text(1), {row.text(2), row.integer(3)}, row.integer(4) != 0});
    return tries;
}

void PuzzleStore::add(const std::string& playerId, const PuzzleTry& go) {
    m_database.write([&] {
        m_database.run(
            "INSERT INTO puzzles SELECT NULL, ?, id, ?, ?, ?, ?, ? FROM players WHERE uuid = ? AND first_name != ''",
            newId(), go.day, go.game, go.own.matchId, go.own.movesBefore, go.isSolved, playerId);
    });
}

} // namespace parlour
