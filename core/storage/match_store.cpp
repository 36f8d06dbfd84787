#include "core/storage/match_store.h"

#include "core/games/game_type.h"
#include "core/games/move_codec.h"
#include "core/games/rules.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/storage/player_store.h"

namespace parlour {

Match MatchStore::save(Match match, std::int64_t now) {
    const GameType& type = gameType(match.game);
    m_database.write([&] {
        HistoryStore history(m_database);
        // An import may have brought in another ending of this match, and then both are kept.
        if (match.id.empty() || history.contains(match.id))
            match.id = newId();
        if (type.carriesScore) {
            for (Seat& seat : match.seats) {
                const auto last =
                    history.latest(seat.playerId, match.game, match.setup, {.until = now, .count = 1});
                seat.score = last.empty() ? 0 : last.front().match.seats.front().score;
            }
        }
        rulesOf(type).settle(match);
        abandon(match.game);
        if (type.isFinished(match)) {
            match.finishedAt = now;
            history.add(match);
            if (!m_attempt.empty())
                m_database.run("INSERT INTO attempt_matches VALUES (?, ?)", m_attempt, match.id);
            return;
        }
        PlayerStore(m_database).addComputers(match);
        int number = 0;
        for (const Seat& seat : match.seats) {
            m_database.run(
                "INSERT INTO unfinished VALUES (?, ?, ?, ?, (SELECT id FROM players WHERE uuid = ?), ?)",
                placeOf(match.game), ++number, match.id, match.setup, seat.playerId,
                MoveCodec(type).writeSeat(seat));
        }
    });
    return match;
}

std::optional<Match> MatchStore::unfinished(const std::string& game) const {
    const GameType& type = gameType(game);
    Match match = type.newMatch("");
    Query row = m_database.query(
        "SELECT u.uuid, setup, p.uuid, first_name, last_name, moves, colour, picture FROM unfinished u "
        "JOIN players p ON p.id = player WHERE game = ? ORDER BY seat",
        placeOf(game));
    while (row.next()) {
        match.id = row.view(0);
        match.setup = row.view(1);
        match.seats.push_back({row.text(2), nameOfSeat(row.view(2), Name(row.text(3), row.text(4))), {}});
        match.seats.back().portrait = portraitAt(row, 6);
        MoveCodec(type).readSeat(row.view(5), match.seats.back());
    }
    if (match.seats.empty() || HistoryStore(m_database).contains(match.id))
        return std::nullopt;
    rulesOf(type).settle(match);
    return match;
}

void MatchStore::abandon(const std::string& game) {
    m_database.write([&] { m_database.run("DELETE FROM unfinished WHERE game = ?", placeOf(game)); });
}

} // namespace parlour
