#include "core/exchange/exports.h"

#include "core/games/game_type.h"
#include "core/text/utc_time.h"

namespace parlour {

Message historyHeading() {
    return message("History", "=== GAME HISTORY ===");
}

void exportHistoryTable(const HistoryStore& history, const HistoryFilter& filter, TableWriter& table,
                        const Progress& progress) {
    for (const std::string_view column : historyColumns)
        table.raw(column);
    table.endRow();
    const std::string deleted = Name().display().render();
    const auto writeMatch = [&](MatchRows rows) {
        const std::string time = formatUtc(rows.front().key.finishedAt);
        int seat = 0;
        for (const HistoryRow& row : rows) {
            const Name& name = row.player->name;
            table.raw(row.matchId).raw(time).text(row.game).number(++seat).raw(row.player->id);
            table.text(name.isErased() ? deleted : name.getFirstName()).text(name.getFamilyName());
            table.raw(outcomeId(row.outcome)).number(row.score).text(row.setup).text(row.moves).endRow();
        }
    };
    history.scan(filter, writeMatch, progress);
}

void exportHistoryCsv(const HistoryStore& history, const HistoryFilter& filter, const Sink& sink,
                      const Progress& progress) {
    CsvWriter csv(sink);
    exportHistoryTable(history, filter, csv, progress);
}

void exportHistoryText(const HistoryStore& history, const HistoryFilter& filter, const Language& language,
                       const Sink& sink, const Progress& progress) {
    sink(historyHeading().render(language) + '\n');
    const auto writeMatch = [&](MatchRows rows) {
        sink(storedGameType(rows.front().game).summarise(toMatch(rows)).render(language) + '\n');
    };
    history.scan(filter, writeMatch, progress);
}

void exportPlayersTable(const std::vector<Player>& players, TableWriter& table) {
    table.headings({"first_name", "last_name", "gamer_tag"});
    for (const Player& player : players)
        table.text(player.getName().getFirstName())
            .text(player.getName().getFamilyName())
            .text(player.getGamerTag())
            .endRow();
}

void exportPlayersCsv(const std::vector<Player>& players, const Sink& sink) {
    CsvWriter csv(sink);
    exportPlayersTable(players, csv);
}

} // namespace parlour
