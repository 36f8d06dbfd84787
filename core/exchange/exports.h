#pragma once

#include "core/formats/csv_writer.h"
#include "core/players/player.h"
#include "core/storage/history_store.h"

namespace parlour {

/// The headings of a history file, in the order written.
inline constexpr std::array<std::string_view, 11> historyColumns{
    "match_id",  "finished_at", "game",  "seat",  "player_id", "first_name",
    "last_name", "outcome",     "score", "setup", "moves"};

/// The first line of the text export.
Message historyHeading();

/// A row for each seat of each wanted match, oldest first. Nothing in it is translated.
void exportHistoryTable(const HistoryStore& history, const HistoryFilter& filter, TableWriter& table,
                        const Progress& progress = {});
/// exportHistoryTable() as CSV.
void exportHistoryCsv(const HistoryStore& history, const HistoryFilter& filter, const Sink& sink,
                      const Progress& progress = {});

/// The heading, then a line for each wanted match, oldest first.
void exportHistoryText(const HistoryStore& history, const HistoryFilter& filter, const Language& language,
                       const Sink& sink, const Progress& progress = {});

/// Each player's names and tag.
void exportPlayersTable(const std::vector<Player>& players, TableWriter& table);
/// exportPlayersTable() as CSV.
void exportPlayersCsv(const std::vector<Player>& players, const Sink& sink);

} // namespace parlour
