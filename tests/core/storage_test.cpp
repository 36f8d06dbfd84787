#include "core/games/play.h"
#include "core/statistics/history_outline.h"
#include "core/storage/schema.h"
#include "tests/support/room.h"
#include "tests/support/seeds.h"

#include <QTest>

namespace storage_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// Two players' matches of four kinds, with pauses on either side of a sitting's break.
void playForAWhile(Store& store, Random& random) {
    const std::array players{store.add("Ann"), store.add("Bob")};
    const std::array pauses{0, 0, 0, 1, 60, 60, 300, 1799, 1800};
    store.database.write([&] {
        for (int match = 0; match < 40; ++match) {
            store.clock += pauses.at(random.below(pauses.size())) - 60;
            const Player& player = players.at(random.below(2));
            const std::array games{"dice", "rock-paper-scissors", "fruit-dice"};
            if (random.below(4) == 0)
                store.play("dice", "d20", {{player, std::to_string(1 + random.below(20))}});
            else
                store.playAtRandom(gameType(games.at(random.below(3))), {player}, random);
        }
    });
}

/// The keys of each row of the closed table, by the definition and with no thought for speed.
std::vector<std::vector<MatchKey>> rowsByDefinition(const Store& store, const HistoryFilter& filter,
                                                    HistoryOrder order) {
    std::map<MatchKey, Match> matches;
    store.history.scan(filter, [&](MatchRows rows) { matches[rows.front().key] = toMatch(rows); });
    std::map<MatchKey, MatchKey> opener;
    for (const auto& [key, match] : matches) {
        opener[key] = key;
        for (const auto& [earlierKey, earlier] : matches) {
            if (earlierKey < key && gameType(match.game).isSingleGo && earlier.game == match.game &&
                earlier.setup == match.setup && earlier.seats[0].playerId == match.seats[0].playerId &&
                match.finishedAt - earlier.finishedAt < 1800)
                opener[key] = opener[earlierKey];
        }
    }
    std::vector<std::vector<MatchKey>> rows;
    for (const MatchKey& key : listHistory(store.history, filter, order).keys) {
        const auto row =
            std::ranges::find(rows, opener[key], [&](const auto& keys) { return opener[keys[0]]; });
        (row == rows.end() ? rows.emplace_back() : *row).push_back(key);
    }
    if (order.column == HistoryColumn::Time && !order.descending)
        std::ranges::sort(rows, {}, [](const auto& keys) { return keys.back(); });
    return rows;
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void startersComeOnlyOnce() {
        Store store;
        store.players.addStartersIfNew();
        store.players.addStartersIfNew();
        QCOMPARE(store.players.all().size(), 2U);
        QCOMPARE(store.players.all()[1].getName().getFirstName(), "Player Two");
        for (const Player& player : store.players.all())
            store.players.remove(player.getId());
        store.players.addStartersIfNew();
        QVERIFY(store.players.all().empty());
    }

    void aPlayerIsStoredWhole() {
        Store store;
        Player player = store.add("x'); DROP TABLE--", "Núñez");
        player.setGamerTag("tag");
        player.setRollable(makeRollable("4d6kh3"));
        store.players.update(player);
        Database again(store.database.path());
        const Player read = PlayerStore(again).all().at(0);
        QCOMPARE(read.getName(), player.getName());
        QCOMPARE(read.getGamerTag() + read.getRollable().getNotation(), "tag4d6kh3");
    }

    void everyGameResumesAfterEveryMove() {
        Store store;
        Random random(1);
        const std::vector players{store.add("Ann"), store.add("Bob")};
        for (const GameType* type : allGames()) {
            Match match = type->newMatch(type->defaultSetup);
            for (std::size_t seat = 0; seat < std::min<std::size_t>(type->maxSeats, 2); ++seat)
                match.seat(players[seat].getId(), players[seat].getName());
            while (match.finishedAt == 0) {
                Play play(*type, match);
                play.actAtRandom(random);
                match = store.matches.save(play.match(), 1000);
                QCOMPARE(store.matches.unfinished(type->id),
                         match.finishedAt == 0 ? std::optional(match) : std::nullopt);
            }
            QCOMPARE(store.finished().back(), match);
        }
    }

    void finishingIsAllOrNothing() {
        Store store;
        Match match =
            store.play("card-drop", "2", {{store.add("Ann"), "yellow yellow"}, {store.add("Bob"), "red"}});
        store.database.runScript("CREATE TEMP TRIGGER fault BEFORE INSERT ON history WHEN new.seat = 2 "
                                 "BEGIN SELECT raise(ABORT, ''); END");
        match.seats[1].moves.push_back(2);
        QVERIFY(!refusal([&] { static_cast<void>(store.matches.save(match, 1000)); }).empty());
        QVERIFY(store.finished().empty());
        QVERIFY(!store.history.record("card-drop"));
        QCOMPARE(store.matches.unfinished("card-drop")->moveCount(), 3U);
    }

    void aRunOfWinsSurvivesTiesButNotLosses() {
        Store store;
        const Player ann = store.add("Ann");
        const auto run = [&](const char* opponent, const char* moves) {
            return store.play("rock-paper-scissors", opponent, {{ann, moves}}).seats[0].score;
        };
        QCOMPARE(run("random", "rock scissors"), 1);
        QCOMPARE(run("random", "rock rock"), 1);
        QCOMPARE(run("learner", "rock paper"), 0);
        QCOMPARE(run("random", "paper rock"), 2);
        QCOMPARE(run("random", "rock paper"), 0);
        QCOMPARE(store.history.record("rock-paper-scissors")->score, 2);
    }

    void deletingAPlayerErasesThemButKeepsFinishedMatches() {
        Store store;
        const Player gone = store.add("Unmistakable", "Name");
        const Player ann = store.add("Ann");
        store.play("dice", "d6", {{gone, "3"}});
        store.play("card-drop", "2", {{ann, "red"}, {gone, ""}});
        store.play("fruit-dice", "", {{ann, "1"}});
        store.players.remove(gone.getId());
        QVERIFY(!store.matches.unfinished("card-drop"));
        QVERIFY(store.matches.unfinished("fruit-dice"));
        QCOMPARE(store.finished().at(0).seats[0].name.display().render(), "Deleted player");
        QVERIFY(!readFile(asText(store.database.path())).contains("Unmistakable"));
    }

    void playersCanBeDeletedWhileTheyAreRead() {
        Store store;
        for (const char* name : {"Ann", "Bob", "Cy"})
            store.add(name);
        for (Query row = store.database.query("SELECT uuid FROM players ORDER BY id"); row.next();)
            store.players.remove(row.text(0));
        QVERIFY(store.players.all().empty());
        VERIFY_CONTAINS(refusal([&] { store.database.run("INSERT INTO guests VALUES (99)"); }), "constraint");
    }

    void anUpgradeGivesTheRecordToASeatThatHadNoHelp() {
        Store store;
        Random random(1);
        Player perfect(computerName(Skill::Perfect), "");
        perfect.setId(computerId(Skill::Perfect, 2));
        Match match =
            store.playAtRandom(gameType("five-dice"), {store.add("Ann"), store.add("Bob"), perfect}, random);
        store.database.run("DELETE FROM history");
        match.seats[0].helped = true;
        store.history.add(match);
        passThroughSchema5(store.database);
        QCOMPARE(store.history.record("five-dice").value().holder, Name("Bob", ""));
        QCOMPARE(store.database.integer("SELECT sum(ranked) FROM history"), 1);
    }

    void migrationsRunOnceAndTogether() {
        Store store;
        store.add("Ann");
        std::vector<const char*> steps(schemaSteps().begin(), schemaSteps().end());
        steps.push_back("ALTER TABLE players ADD COLUMN age INTEGER DEFAULT 7");
        steps.push_back("this is no SQL");
        QVERIFY(!refusal([&] { migrate(store.database, steps); }).empty());
        QCOMPARE(store.database.integer("PRAGMA user_version"), std::ssize(schemaSteps()));
        steps.pop_back();
        migrate(store.database, steps);
        migrate(store.database, steps);
        QCOMPARE(store.database.integer("SELECT age FROM players"), 7);
    }

    void aListingFiltersSortsAndTotals() {
        Store store;
        const Player zed = store.add("Zed");
        const Player emile = store.add("Émile");
        store.play("card-drop", "2", {{zed, "yellow yellow"}, {emile, "red yellow"}});
        const Match fruit = store.play("fruit-dice", "", {{emile, "5 5 5 1 1 1 6 6 6 6"}});
        store.play("dice", "d100", {{zed, "99"}});
        const auto games = [&](const HistoryFilter& filter, HistoryOrder order = {}) {
            std::string initials;
            for (const MatchKey& key : listHistory(store.history, filter, order).keys)
                initials += store.history.find(key)->game[0];
            return initials;
        };
        QCOMPARE(games({}), "dfc");
        QCOMPARE(games({}, {HistoryColumn::Time, false}), "cfd");
        QCOMPARE(games({}, {HistoryColumn::Game, false}), "cdf");
        QCOMPARE(games({}, {HistoryColumn::Players, false}), "fdc");
        QCOMPARE(games({}, {HistoryColumn::Outcome, true}), "cdf");
        QCOMPARE(games({}, {HistoryColumn::Score, false}), "cfd");
        QCOMPARE(games({.game = "dice"}), "d");
        QCOMPARE(games({.players = {emile.getId()}}), "fc");
        QCOMPARE(games({.players = {emile.getId()}, .outcome = Outcome::Win}), "");
        QCOMPARE(games({.from = fruit.finishedAt, .to = fruit.finishedAt}), "f");

        const std::vector<PlayerTotals> totals = listHistory(store.history, {}).totals;
        const auto figures = [](const PlayerTotals& of) {
            return QList<qint64>{of.played, of.won, of.lost, of.tied, of.best, of.apples};
        };
        QCOMPARE(figures(totals.at(0)), QList<qint64>({2, 0, 1, 0, 25, 3}));
        QCOMPARE(figures(totals.at(1)), QList<qint64>({2, 1, 0, 0, 2, 0}));
    }

    void aSittingEndsAtABreakOfHalfAnHour() {
        Store store;
        QCOMPARE(contentsText(listSittings(store.history, {})).render(), "0 matches");
        const Player ann = store.add("Ann");
        const std::int64_t start = store.play("dice", "d6", {{ann, "2"}}).finishedAt;
        store.play("fruit-dice", "", {{ann, "5 5 5 1 1 1 6 6 6 6"}});
        for (const char* hands : {"rock paper", "rock rock", "rock paper"})
            store.play("rock-paper-scissors", "random", {{ann, hands}});
        for (const int later : {1799, 1799 + 1800}) {
            store.clock = start + later - 60;
            store.play("dice", "d6", {{ann, "5"}});
        }
        const SittingListing listing = listSittings(store.history, {});
        QCOMPARE(contentsText(listing).render(), "1 match, 3 rolls, 3 throws");
        const auto figures = [](const Sitting& of) {
            return QList<qint64>{of.first, of.count,        of.won,    of.lost,
                                 of.tied,  of.to - of.from, of.lowest, of.highest};
        };
        QCOMPARE(listing.sittings.size(), 2U);
        QCOMPARE(figures(listing.sittings[0]), QList<qint64>({1, 2, 0, 0, 0, 1799, 2, 5}));
        QCOMPARE(figures(listing.sittings[1]), QList<qint64>({3, 3, 0, 2, 1, 120, 0, 0}));
        QCOMPARE(listing.sittings[0].mean, 3.5);
    }

    void anyHistoryIsOutlinedAsDefinedInAnyOrder() {
        forEverySeed([](std::uint64_t seed) {
            Store store;
            Random random(seed);
            playForAWhile(store, random);
            const HistoryFilter filter =
                std::array<HistoryFilter, 4>{{{}, {}, {.game = "dice"}, {.outcome = Outcome::None}}}.at(
                    random.below(4));
            const HistoryOrder order{static_cast<HistoryColumn>(random.below(5)), random.below(2) == 0};
            std::vector<std::vector<MatchKey>> rows = rowsByDefinition(store, filter, order);
            const SittingListing listing = listSittings(store.history, filter, order);
            HistoryOutline outline(listing.matches.keys, listing.sittings);
            const auto anyRow = [&] { return random.below(outline.rowCount()); };
            for (int step = 0; step < 30; ++step) {
                QCOMPARE(outline.rowCount(), std::ssize(rows));
                for (int row = 0; row < outline.rowCount(); ++row) {
                    QVERIFY(outline.keysIn({{row, row}}) == rows[row]);
                    QCOMPARE(outline.at(row).isSitting(), rows[row].size() > 1);
                }

                std::vector<HistoryOutline::Span> spans;
                std::set<MatchKey> selected;
                while (spans.size() < 2) {
                    const auto [top, bottom] = std::minmax({anyRow(), anyRow()});
                    spans.push_back({top, bottom});
                    for (int row = top; row <= bottom; ++row)
                        selected.insert(rows[row].begin(), rows[row].end());
                }
                QVERIFY(std::ranges::is_permutation(outline.keysIn(spans), selected));

                const int row = anyRow();
                const std::vector<MatchKey> own = rows[row];
                if (own.size() == 1)
                    continue;
                const auto below = rows.begin() + row + 1;
                if (outline.at(row).kind == HistoryOutline::Kind::OpenSitting)
                    rows.erase(below, below + std::ssize(own));
                else
                    std::ranges::transform(own, std::inserter(rows, below),
                                           [](MatchKey key) { return std::vector{key}; });
                outline.toggle(row);
            }
        });
    }

    void aScanKeepsMatchesWholeAcrossChunksAndCanBeStopped() {
        Store store;
        Random random(1);
        const std::vector players{store.add("A"), store.add("B"), store.add("C")};
        std::vector<Match> played;
        store.database.write([&] {
            for (int match = 0; match < 700; ++match) {
                store.clock = 0;
                played.push_back(store.playAtRandom(gameType("fruit-dice"), players, random));
            }
        });
        QVERIFY(store.finished() == played);
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled, store.history.scan({}, [&](MatchRows) { stop.request_stop(); },
                                                               {stop.get_token(), {}}));
    }
};

QTEST_APPLESS_MAIN(Guarded<StorageTest>)

} // namespace storage_suite

#include "storage_test.moc"
