#include "core/exchange/exports.h"

#include "core/games/game_type.h"
#include "core/text/utc_time.h"

namespace parlour {

Message historyHeading() {
    return message("History", "=== GAME HISTORY ===");
}

void exportHistoryCsv(const HistoryStore& history, const HistoryFilter& filter, const Sink& sink,
                      const Progress& progress) {
    CsvWriter csv(sink);
    for (const std::string_view column : historyColumns)
        csv.raw(column);
    csv.endRow();
    const std::string deleted = Name().display().render();
    const auto writeMatch = [&](MatchRows rows) {
        const std::string time = formatUtc(rows.front().key.finishedAt);
        int seat = 0;
        for (const HistoryRow& row : rows) {
            const Name& name = row.player->name;
            csv.raw(row.matchId).raw(time).raw(row.game).number(++seat).raw(row.player->id);
            csv.text(name.isErased() ? deleted : name.getFirstName()).text(name.getFamilyName());
            csv.raw(outcomeId(row.outcome)).number(row.score).text(row.setup).text(row.moves).endRow();
        }
    };
    history.scan(filter, writeMatch, progress);
}

void exportHistoryText(const HistoryStore& history, const HistoryFilter& filter, const Language& language,
                       const Sink& sink, const Progress& progress) {
    sink(historyHeading().render(language) + '\n');
    const auto writeMatch = [&](MatchRows rows) {
        sink(gameType(rows.front().game).summarise(toMatch(rows)).render(language) + '\n');
    };
    history.scan(filter, writeMatch, progress);
}

void exportPlayersCsv(const std::vector<Player>& players, const Sink& sink) {
    CsvWriter csv(sink);
    csv.raw("first_name").raw("last_name").raw("gamer_tag").endRow();
    for (const Player& player : players)
        csv.text(player.getName().getFirstName())
            .text(player.getName().getFamilyName())
            .text(player.getGamerTag())
            .endRow();
}

} // namespace parlour
