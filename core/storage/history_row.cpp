#include "core/storage/history_row.h"

#include "core/games/game_type.h"
#include "core/games/move_codec.h"

namespace parlour {

Match toMatch(MatchRows rows) {
    const HistoryRow& first = rows.front();
    const GameType& type = storedGameType(first.game);
    Match match{first.matchId, first.game, first.setup, {}, first.key.finishedAt};
    for (const HistoryRow& row : rows) {
        match.seats.push_back({row.player->id, row.player->name, {}, row.outcome, row.score, row.apples});
        match.seats.back().portrait = row.player->portrait;
        MoveCodec(type).readSeat(row.moves, match.seats.back());
    }
    return match;
}

bool HistoryFilter::accepts(const HistoryRow& row) const {
    return (game.empty() || row.game == game) && (!setup || row.setup == *setup) &&
           (!outcome || row.outcome == *outcome) && row.key.finishedAt >= from && row.key.finishedAt <= to &&
           (players.empty() || players.contains(row.player->id));
}

} // namespace parlour
