#include "core/storage/history_store.h"

#include "core/games/game_type.h"
#include "core/games/move_codec.h"
#include "core/storage/database.h"
#include "core/storage/player_store.h"

#include <algorithm>
#include <unordered_map>

#define PARLOUR_SELECT_ROWS                                                                                  \
    "SELECT finished_at, sequence, uuid, game, setup, player, outcome, score, apples, moves FROM history "

namespace parlour {
namespace {

/// Turns the rows of PARLOUR_SELECT_ROWS into HistoryRows, looking each player up once.
class RowReader {
public:
    explicit RowReader(Database& database) : m_database(database) {}

    static MatchKey key(const Query& source) { return {source.integer(0), source.integer(1)}; }

    void read(const Query& source, HistoryRow& row) {
        row.key = key(source);
        row.matchId = source.view(2);
        row.game = source.view(3);
        row.setup = source.view(4);
        row.player = &person(source.integer(5));
        row.outcome = static_cast<Outcome>(source.integer(6) & 3);
        row.score = source.integer(7);
        row.apples = static_cast<int>(source.integer(8));
        row.moves = source.view(9);
    }

private:
    const Person& person(std::int64_t id) {
        const auto [entry, isNew] = m_people.try_emplace(id);
        if (isNew) {
            Query row = m_database.query(
                "SELECT uuid, first_name, last_name, colour, picture FROM players WHERE id = ?", id);
            if (!row.next())
                throw StorageError(StorageError::Cause::Damaged, m_database.path());
            entry->second = {row.text(0), nameOfSeat(row.view(0), Name(row.text(1), row.text(2))),
                             portraitAt(row, 3)};
        }
        return entry->second;
    }

    Database& m_database;
    std::unordered_map<std::int64_t, Person> m_people;
};

} // namespace

void HistoryStore::add(const Match& match) {
    const GameType& type = gameType(match.game);
    m_database.write([&] {
        const std::int64_t sequence =
            1 +
            m_database.integer("SELECT max(sequence) FROM history WHERE finished_at = ?", match.finishedAt);
        PlayerStore(m_database).addComputers(match);
        int number = 0;
        for (const Seat& seat : match.seats) {
            m_database.run(
                "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, (SELECT id FROM players WHERE uuid = ?), ?, ?, ?, ?, ?)",
                match.finishedAt, sequence, ++number, match.id, match.game, match.setup, seat.playerId,
                static_cast<int>(seat.outcome), seat.score, seat.apples, type.canHoldRecord(match, seat),
                MoveCodec(type).writeSeat(seat));
        }
    });
}

void HistoryStore::remove(std::span<const MatchKey> keys, const Progress& progress) {
    m_database.write([&] {
        double done = 0;
        for (const MatchKey& key : keys) {
            progress.report(done++ / static_cast<double>(keys.size()));
            m_database.run("DELETE FROM history WHERE finished_at = ? AND sequence = ?", key.finishedAt,
                           key.sequence);
        }
    });
}

bool HistoryStore::contains(const std::string& matchId) const {
    return m_database.integer("SELECT 1 FROM history WHERE uuid = ? AND seat = 1", matchId) != 0;
}

std::optional<Match> HistoryStore::find(MatchKey key) const {
    RowReader reader(m_database);
    std::vector<HistoryRow> rows;
    Query source =
        m_database.query(PARLOUR_SELECT_ROWS "WHERE finished_at = ? AND sequence = ? ORDER BY seat",
                         key.finishedAt, key.sequence);
    while (source.next())
        reader.read(source, rows.emplace_back());
    return rows.empty() ? std::nullopt : std::optional(toMatch(rows));
}

std::optional<Match> HistoryStore::findById(const std::string& matchId) const {
    Query row =
        m_database.query("SELECT finished_at, sequence FROM history WHERE uuid = ? AND seat = 1", matchId);
    return row.next() ? find(RowReader::key(row)) : std::nullopt;
}

std::vector<StoredMatch> HistoryStore::latest(const std::string& playerId, const std::string& game,
                                              const std::string& setup, Recent recent) const {
    RowReader reader(m_database);
    std::vector<StoredMatch> matches;
    Query source = m_database.query(
        PARLOUR_SELECT_ROWS
        "INDEXED BY history_by_player WHERE player = (SELECT id FROM players WHERE uuid = ?) "
        "AND game = ? AND setup = ? AND finished_at <= ? "
        "ORDER BY finished_at DESC, sequence DESC LIMIT ?",
        playerId, game, setup, recent.until, recent.count);
    for (HistoryRow row; source.next();) {
        reader.read(source, row);
        matches.push_back(
            {row.key, toMatch({&row, 1}),
             m_database.integer("SELECT 1 FROM forgotten_matches WHERE uuid = ?", row.matchId) != 0});
    }
    std::reverse(matches.begin(), matches.end());
    return matches;
}

std::vector<MatchKey> HistoryStore::keysOf(const std::string& playerId, const std::string& game) const {
    std::vector<MatchKey> keys;
    for (Query row =
             m_database.query("SELECT finished_at, sequence FROM history INDEXED BY history_by_player "
                              "WHERE player = (SELECT id FROM players WHERE uuid = ?) AND game = ?",
                              playerId, game);
         row.next();)
        keys.push_back(RowReader::key(row));
    std::ranges::sort(keys, std::greater());
    return keys;
}

std::set<Skill> HistoryStore::computersBeaten(const std::string& playerId, const std::string& game) const {
    std::set<Skill> beaten;
    Query row = m_database.query(
        "SELECT DISTINCT p.uuid FROM history own INDEXED BY history_by_player "
        "CROSS JOIN history other USING (finished_at, sequence) CROSS JOIN players p ON p.id = other.player "
        "WHERE own.player = (SELECT id FROM players WHERE uuid = ?) AND own.game = ? AND own.outcome = ? "
        "AND own.moves NOT LIKE '%helped'",
        playerId, game, static_cast<int>(Outcome::Win));
    while (row.next()) {
        if (const std::optional<Skill> skill = skillOf(row.view(0)))
            beaten.insert(*skill);
    }
    return beaten;
}

MatchKey HistoryStore::forgottenUpTo(const std::string& playerId, const std::string& game) const {
    Query row = m_database.query(
        "SELECT finished_at, sequence FROM forgotten JOIN players ON id = player WHERE uuid = ? AND game = ?",
        playerId, game);
    return row.next() ? RowReader::key(row) : MatchKey();
}

void HistoryStore::forget(const std::string& playerId, const std::string& game, MatchKey upTo) {
    m_database.write([&] {
        m_database.run("INSERT OR REPLACE INTO forgotten SELECT id, ?, ?, ? FROM players WHERE uuid = ?",
                       game, upTo.finishedAt, upTo.sequence, playerId);
        m_database.run(
            "INSERT OR IGNORE INTO forgotten_matches SELECT h.uuid FROM players p JOIN history h ON player = id "
            "WHERE p.uuid = ? AND game = ? AND (finished_at, sequence) <= (?, ?)",
            playerId, game, upTo.finishedAt, upTo.sequence);
    });
}

std::optional<Record> HistoryStore::record(const std::string& game) const {
    Query row =
        m_database.query("SELECT score, first_name, last_name FROM history JOIN players p ON p.id = player "
                         "WHERE ranked AND game = ? ORDER BY score DESC, finished_at, sequence, seat LIMIT 1",
                         game);
    if (!row.next())
        return std::nullopt;
    return Record{row.integer(0), Name(row.text(1), row.text(2))};
}

void HistoryStore::define(const std::string& game, const std::string& setup, const std::string& definition) {
    if (definitionOf(game, setup) != definition)
        m_database.write([&] {
            m_database.run("INSERT OR REPLACE INTO definitions VALUES (?, ?, ?)", game, keyOfSetup(setup),
                           definition);
        });
}

void HistoryStore::undefine(const std::string& game, const std::string& setup) {
    m_database.write([&] {
        m_database.run("DELETE FROM definitions WHERE game = ? AND key = ?", game, keyOfSetup(setup));
    });
}

std::string HistoryStore::definitionOf(const std::string& game, const std::string& setup) const {
    Query row = m_database.query("SELECT definition FROM definitions WHERE game = ? AND key = ?", game,
                                 keyOfSetup(setup));
    return row.next() ? row.text(0) : setup;
}

std::vector<std::string> HistoryStore::latestDefinitions(const std::string& game, int count) const {
    std::vector<std::string> definitions;
    for (Query row = m_database.query(
             "SELECT definition FROM definitions WHERE game = ? ORDER BY rowid DESC LIMIT ?", game, count);
         row.next();)
        definitions.push_back(row.text(0));
    return definitions;
}

void HistoryStore::scan(const HistoryFilter& filter, const std::function<void(MatchRows)>& visit,
                        const Progress& progress) const {
    constexpr std::size_t chunkRows = 250;
    RowReader reader(m_database);
    std::vector<HistoryRow> rows; // reused, so that its strings keep their memory
    // Counting the rows would lock the file for too long, so progress goes by the clock.
    const auto first = static_cast<double>(
        std::max(filter.from, m_database.integer("SELECT min(finished_at) FROM history")));
    const auto last =
        static_cast<double>(std::min(filter.to, m_database.integer("SELECT max(finished_at) FROM history")));

    for (std::optional<MatchKey> next = MatchKey{filter.from, 0}; next;) {
        progress.report(std::clamp(
            (static_cast<double>(next->finishedAt) - first) / std::max(last - first, 1.0), 0.0, 1.0));
        std::size_t count = 0;
        {
            Query source = m_database.query(PARLOUR_SELECT_ROWS
                                            "WHERE (finished_at, sequence) >= (?, ?) AND finished_at <= ? "
                                            "ORDER BY finished_at, sequence, seat",
                                            next->finishedAt, next->sequence, filter.to);
            next.reset();
            while (!next && source.next()) {
                if (count >= chunkRows && RowReader::key(source) != rows[count - 1].key) {
                    next = RowReader::key(source);
                } else {
                    rows.resize(std::max(rows.size(), count + 1));
                    reader.read(source, rows[count++]);
                }
            }
        }
        const auto end = rows.begin() + static_cast<std::ptrdiff_t>(count);
        for (auto start = rows.begin(); start != end;) {
            const auto stop =
                std::find_if(start, end, [&](const HistoryRow& row) { return row.key != start->key; });
            if (std::any_of(start, stop, [&](const HistoryRow& row) { return filter.accepts(row); }))
                visit(MatchRows(&*start, static_cast<std::size_t>(stop - start)));
            start = stop;
        }
    }
}

} // namespace parlour
