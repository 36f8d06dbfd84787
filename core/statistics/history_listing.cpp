#include "core/statistics/history_listing.h"

#include "core/games/move_codec.h"
#include "core/games/rules.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace parlour {
namespace {

/// Gives each text a number, which ranks() later turns into its place in the alphabet.
class Alphabet {
public:
    std::int64_t add(const std::string& text) {
        m_keys.push_back(sortKey(text));
        return std::ssize(m_keys) - 1;
    }

    [[nodiscard]] std::vector<std::int64_t> ranks() const {
        std::vector<std::string> sorted = m_keys;
        std::sort(sorted.begin(), sorted.end());
        std::vector<std::int64_t> result;
        result.reserve(m_keys.size());
        for (const std::string& key : m_keys)
            result.push_back(std::lower_bound(sorted.begin(), sorted.end(), key) - sorted.begin());
        return result;
    }

private:
    std::vector<std::string> m_keys;
};

struct RunningTotals {
    PlayerTotals totals;
    std::int64_t nameNumber = 0;
    bool bestIsRanked = false;

    void add(const HistoryRow& row, const GameType& type) {
        const bool ranked =
            !MoveCodec(type).saysHelped(row.moves) && rulesOf(type).countsForRecord(row.setup);
        // No result of an experiment is better than another.
        if (!type.labelsMoves && (totals.bestGame.empty() ||
                                  std::pair(ranked, row.score) > std::pair(bestIsRanked, totals.best))) {
            bestIsRanked = ranked;
            totals.best = row.score;
            totals.bestGame = row.game;
        }
        totals.count(row.outcome);
        totals.apples += row.apples;
        for (const SeatFigure& figure : type.figures)
            totals.figures[&figure] += figure.count(MoveCodec(type).readMoves(row.moves));
    }
};

} // namespace

Message setupName(std::string_view game, std::string_view setup) {
    return rulesOf(storedGameType(std::string(game))).setupName(std::string(setup));
}

HistoryListing listHistory(const HistoryStore& history, const HistoryFilter& filter, HistoryOrder order,
                           const Language& language, const Progress& progress,
                           const std::function<void(MatchRows)>& visit) {
    Alphabet alphabet;
    std::map<std::string, std::int64_t, std::less<>> kindNumbers;
    std::map<const Person*, RunningTotals> tallies;
    std::vector<std::pair<std::int64_t, MatchKey>> entries;

    history.scan(
        filter,
        [&](MatchRows rows) {
            const GameType& type = storedGameType(rows.front().game);
            const std::string_view kind = filter.game.empty() ? rows.front().game : rows.front().setup;
            auto kindNumber = kindNumbers.find(kind);
            if (kindNumber == kindNumbers.end()) {
                const Message shown = filter.game.empty() ? type.title : setupName(type.id, kind);
                kindNumber = kindNumbers.emplace(kind, alphabet.add(shown.render(language))).first;
            }
            const HistoryRow* leader = nullptr;
            for (const HistoryRow& row : rows) {
                const auto [entry, isNew] = tallies.try_emplace(row.player);
                if (isNew)
                    entry->second = {{*row.player},
                                     alphabet.add(row.player->name.display().render(language))};
                if (!filter.accepts(row))
                    continue;
                entry->second.add(row, type);
                leader = leader && leader->score >= row.score ? leader : &row;
            }
            const std::array values{std::int64_t{0}, kindNumber->second,
                                    tallies[rows.front().player].nameNumber,
                                    static_cast<std::int64_t>(leader->outcome), leader->score};
            entries.emplace_back(values.at(static_cast<std::size_t>(order.column)), leader->key);
            if (visit)
                visit(rows);
        },
        progress);

    const std::vector<std::int64_t> ranks = alphabet.ranks();
    if (order.column == HistoryColumn::Game || order.column == HistoryColumn::Players) {
        for (auto& entry : entries)
            entry.first = ranks[static_cast<std::size_t>(entry.first)];
    }
    if (order.column != HistoryColumn::Time || order.descending)
        std::reverse(entries.begin(), entries.end());
    if (order.column != HistoryColumn::Time) {
        std::stable_sort(entries.begin(), entries.end(), [&](const auto& left, const auto& right) {
            return order.descending ? left.first > right.first : left.first < right.first;
        });
    }

    HistoryListing listing;
    listing.keys.reserve(entries.size());
    for (const auto& entry : entries)
        listing.keys.push_back(entry.second);
    std::map<std::pair<std::int64_t, std::string>, PlayerTotals> byName;
    for (const auto& [person, tally] : tallies) {
        if (tally.totals.played > 0 && !skillOf(tally.totals.player.id))
            byName[{ranks[static_cast<std::size_t>(tally.nameNumber)], tally.totals.player.id}] =
                tally.totals;
    }
    for (const auto& entry : byName)
        listing.totals.push_back(entry.second);
    return listing;
}

} // namespace parlour
