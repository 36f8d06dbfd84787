#include "core/exchange/history_import.h"
#include "core/games/play.h"
#include "core/storage/backups.h"
#include "core/storage/catalogue_store.h"
#include "core/storage/draft.h"
#include "core/storage/lesson_store.h"
#include "core/storage/puzzle_store.h"
#include "core/storage/schema.h"
#include "core/text/utc_time.h"
#include "tests/support/store.h"

#include <QTest>
#include <sqlite3.h>

#include <algorithm>

namespace backups_suite {

using namespace parlour;
using namespace parlour::test;

class BackupsTest : public QObject {
    Q_OBJECT

private slots:
    void oneDayKeepsItsLastFive() {
        Store store;
        const Backups backups(store.database.path());
        QVERIFY(backups.isDue());
        for (int day = 0; day < 11; ++day) {
            store.add("Pupil");
            backups.make(store.database, "daily");
        }
        QVERIFY(!backups.isDue());
        QCOMPARE(QDir(asText(backups.folder())).entryList(QDir::Files).size(), 5);

        backups.restore(store.database, backups.list().back());
        QCOMPARE(store.players.all().size(), 7U);
        backups.restore(store.database, backups.list().front());
        QCOMPARE(store.players.all().size(), 11U);
    }

    void onlyASoundStoreIsRestored() {
        Store store;
        store.add("Ann");
        const QString other = store.folder.filePath("other.db");
        const auto restore = [&] {
            Backups(store.database.path()).restore(store.database, other.toStdString());
        };
        for (const QByteArray& bytes :
             {QByteArray(), QByteArray("text"), withBadPage(readFile(asText(store.database.path())))}) {
            writeFile(other, bytes);
            VERIFY_CONTAINS(refusal(restore), "other.db is damaged");
        }
        QCOMPARE(store.players.all().size(), 1U);
        VERIFY_CONTAINS(refusal([&] { Backups::saveCopy(store.database, store.database.path()); }),
                        "Parlour is using");
    }

#ifdef Q_OS_WIN
    void aCopyIsSavedAtAPathThatStartsLikeAShare() {
        Store store;
        store.add("Ann");
        const QString copy = store.folder.filePath("copy.db");
        Backups::saveCopy(store.database, ("//./" + copy).toStdString());
        QCOMPARE(Backups::inspect(copy.toStdString(), true).players, 1);
    }

    void aDamagedStoreThatIsOpenElsewhereStaysUntilItIsClosed() {
        const QTemporaryDir folder;
        QFile held(folder.filePath("parlour.db"));
        writeFile(held.fileName(), "garbage");
        const Backups backups(held.fileName().toStdString());
        QVERIFY(held.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(refusal([&] { backups.replaceDamaged({}); }), "parlour.db cannot be used");
        held.close();
        QCOMPARE(readFile(asText(backups.replaceDamaged({}))), "garbage");
    }
#endif

    void aDamagedStoreNeverPushesOutAGoodBackup() {
        Store store;
        const QString path = asText(store.database.path());
        writeFile(path, withBadPage(readFile(path)));
        Database damaged(path.toStdString());
        VERIFY_CONTAINS(refusal([&] { Backups(damaged.path()).make(damaged, "daily"); }),
                        "parlour.db is damaged");
        QVERIFY(Backups(damaged.path()).list().empty());
    }

    void aStalePageOfAnIndexIsFound() {
        Store store;
        const Player ann = store.add("Ann");
        const QString path = asText(store.database.path());
        store.play("dice", "d6", {{ann, "1"}});
        const QByteArray earlier = readFile(path);
        store.play("dice", "d6", {{ann, "2"}});
        writeFile(path, withBadPage(readFile(path), earlier));
        Database stale(path.toStdString());
        QCOMPARE(refusal([&] { stale.checkForDamage(); }), "");
        VERIFY_CONTAINS(refusal([&] { Backups::checkCopy(stale); }), "parlour.db is damaged");
        QVERIFY(Backups::inspect(stale.path(), true).isDamaged);
    }

    void aCopyFinishesHoweverOftenOthersWrite_data() {
        QTest::addColumn<bool>("sharesTheConnection");
        QTest::newRow("the window") << true;
        QTest::newRow("another program") << false;
    }

    void aCopyFinishesHoweverOftenOthersWrite() {
        QFETCH(bool, sharesTheConnection);
        Store store;
        store.database.runScript("CREATE TABLE ballast AS SELECT zeroblob(6000000)");
        Database other(store.database.path());
        const std::string copy = store.folder.filePath("copy.db").toStdString();
        int writes = 0;
        double furthest = 0;
        bool wentBack = false;
        const auto write = [&](double done) {
            wentBack = wentBack || done < furthest;
            furthest = done;
            if (++writes > 30)
                throw Cancelled();
            store.add("Pupil");
        };
        Backups::saveCopy(sharesTheConnection ? store.database : other, copy, {{}, write});
        QVERIFY(writes > 1 && !(sharesTheConnection && wentBack));
        QCOMPARE(Backups::inspect(copy, true).players, writes);
    }

    void aDeletedStoreIsNotMadeAgainButCanBeSaved() {
        Store store;
        store.add("Ann");
        DELETE_WHILE_OPEN(store.database);
        VERIFY_CONTAINS(refusal([&] { Database(store.database.path(), Database::Role::Existing); }),
                        "moved or deleted");
        VERIFY_CONTAINS(refusal([&] { store.add("Bob"); }), "moved or deleted");
        QVERIFY(store.database.hasMoved() && !QFile::exists(asText(store.database.path())));
        const std::string copy = store.folder.filePath("copy.db").toStdString();
        Backups::saveCopy(store.database, copy);
        QCOMPARE(Backups::inspect(copy, true).players, 1);
    }

    void draftsLeftByAKillAreSweptButNotThoseInUse() {
        Store store;
        const QTemporaryDir elsewhere;
        const Backups backups(store.database.path());
        backups.make(store.database, "daily");
        const QStringList left{asText(backups.folder()) + "/daily.part",
                               asText(backups.folder()) + "/daily.part-journal",
                               store.folder.filePath(asText("parlour-" + newId() + ".part")),
                               elsewhere.filePath(asText("parlour-" + newId() + ".part"))};
        for (const QString& path : left + QStringList{elsewhere.filePath("film.part")})
            writeFile(path, readFile(asText(store.database.path())).left(5000));
        Backups::saveCopy(store.database, elsewhere.filePath("copy.db").toStdString(),
                          {{}, [&](double) { backups.sweep(); }});
        for (const QString& path : left)
            QVERIFY2(!QFile::exists(path), qPrintable(path));
        QCOMPARE(QDir(elsewhere.path()).entryList(QDir::Files), QStringList({"copy.db", "film.part"}));
    }

    void eachFailureIsCalledWhatItIs() {
        const auto meaning = [](int code) { return refusal([code] { StorageError::raise(code, "x"); }); };
        VERIFY_CONTAINS(meaning(SQLITE_IOERR_LOCK), "cannot be locked");
        VERIFY_CONTAINS(meaning(SQLITE_IOERR_WRITE), "the disk is full");
        VERIFY_CONTAINS(meaning(SQLITE_IOERR_READ), "cannot be used: disk I/O error");
        Store store;
        QCOMPARE(store.database.integer("PRAGMA synchronous"), 3); // EXTRA
        VERIFY_CONTAINS(refusal([&] { store.database.run("SELECT nonsense"); }), "cannot be used");
        store.database.runScript("DROP TABLE aliases");
        VERIFY_CONTAINS(refusal([&] { const Database again(store.database.path()); }), "is damaged");
    }

    void aMatchThatAnImportHasFinishedIsOver() {
        Store store;
        Random random(1);
        const GameType& type = gameType("fruit-dice");
        const Match begun = store.play(type.id, "", {{store.add("Ann"), "1 2 3"}});
        const auto finish = [&](Match match) {
            Play play(type, std::move(match));
            while (play.turn())
                play.act(leaveToChance, random);
            return store.matches.save(play.match(), store.clock);
        };
        const std::string backup = store.folder.filePath("mid-game.db").toStdString();
        Backups::saveCopy(store.database, backup);
        finish(begun);
        writeFile(store.folder.filePath("h.csv"), QByteArray::fromStdString(store.csv()));
        Backups(store.database.path()).restore(store.database, backup);
        QVERIFY(store.matches.unfinished(type.id));
        importHistories(store.database, {store.folder.filePath("h.csv").toStdString()});
        QVERIFY(!store.matches.unfinished(type.id));
        QVERIFY(finish(begun).id != begun.id); // as a window would that has not looked again
        QCOMPARE(store.finished().size(), 2U);
    }

    void anUpgradeIsBackedUpEvenWithoutTheFolder() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("parlour.db");
        writeFile(path, readFile(PARLOUR_SOURCE "/tests/fixtures/version-2.db"));
        writeFile(folder.filePath("backups"), "a file in the way");
        Database database(path.toStdString());
        PlayerStore(database).add(Player("Ann", ""));
        QCOMPARE(Backups::inspect(path.toStdString() + ".before-upgrade", true).matches, 6);
    }

    void aFileThatAScannerHoldsIsTriedAgain() {
        for (const std::errc cause :
             {std::errc::permission_denied, std::errc::io_error, std::errc::no_space_on_device}) {
            int tries = 0;
            const std::error_code last = retryWhileHeld([&](std::error_code& error) {
                error = ++tries < 3 ? make_error_code(cause) : std::error_code();
            });
            QCOMPARE(tries, cause == std::errc::no_space_on_device ? 1 : 3);
            QCOMPARE(static_cast<bool>(last), tries == 1);
        }
    }

    void startingAfreshKeepsEveryDamagedFile() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("parlour.db").toStdString();
        std::vector<std::string> kept;
        for (const char* garbage : {"first", "second"}) {
            writeFile(asText(path), garbage);
            kept.push_back(Backups(path).replaceDamaged({}));
        }
        QCOMPARE(readFile(asText(kept[0])) + readFile(asText(kept[1])), "firstsecond");
        Database fresh(path);
        QVERIFY(PlayerStore(fresh).all().empty());
    }

    void aFullStoreRefusesTheMoveAndGoesOnWhenThereIsRoom() {
        Store store;
        const Player ann = store.add("Ann");
        const auto roll = [&] {
            store.play("dice", "1000d1", {{ann, QString("1 ").repeated(1000).toStdString()}});
        };
        store.database.runScript("PRAGMA max_page_count = 1");
        VERIFY_CONTAINS(refusal(roll), "the disk is full");
        QVERIFY(store.finished().empty());
        store.database.runScript("PRAGMA max_page_count = 1000");
        roll();
        QCOMPARE(store.finished().size(), 1U);
    }

    // A fixture is never remade: it stands for what users have stored. Each new schema version adds one.
    void aStoreOfEveryVersionOpensWhole_data() {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= std::ssize(schemaSteps()); ++version)
            QTest::addRow("%d", version) << version;
    }

    void aStoreOfEveryVersionOpensWhole() {
        QFETCH(int, version);
        const QTemporaryDir folder;
        const std::string path = folder.filePath("parlour.db").toStdString();
        writeFile(asText(path),
                  readFile(PARLOUR_SOURCE "/tests/fixtures/version-" + QString::number(version) + ".db"));
        Database database(path);
        database.checkForDamage();
        QCOMPARE(Backups(path).list().size(), version < std::ssize(schemaSteps()) ? 1U : 0U);

        const Player bob = PlayerStore(database).all().at(0);
        QCOMPARE(bob.getName().getFullName() + bob.getGamerTag() + bob.getRollable().getNotation(),
                 "Bob SmithSmith74d6kh3");
        QCOMPARE(PlayerStore(database).identify("7b0c1f6e-52a4-4c1d-9a53-0e6f4d2b8a01"), bob.getId());
        QCOMPARE(MatchStore(database).unfinished("fruit-dice")->seats.at(0).moves, std::vector({5, 1, 6}));
        QCOMPARE(CatalogueStore(database).all().back().game.printReport(), Game().printReport());
        QCOMPARE(CatalogueStore(database).find("Card Drop").game.getBestPlayer(), "Bob Smith");
        QCOMPARE(HistoryStore(database).forgottenUpTo(bob.getId(), "rock-paper-scissors").sequence,
                 version >= 2 ? 1 : 0);
        const auto rounds =
            HistoryStore(database).latest(bob.getId(), "rock-paper-scissors", "random", {currentTime(), 9});
        QCOMPARE(std::ranges::count(rounds, true, &StoredMatch::isForgotten), version >= 2 ? 1 : 0);
        std::vector<std::string> lines;
        HistoryStore(database).scan({}, [&](MatchRows rows) {
            lines.push_back(gameType(rows[0].game).summarise(toMatch(rows)).render());
        });
        QCOMPARE(lines.size(), version >= 7 ? 7U : 6U);
        QCOMPARE(lines.back().ends_with("with 30 points (Win)"), version >= 7);
        QCOMPARE(lines[1], "Fruit Dice: Deleted player with -10 points");
        QCOMPARE(bob.getClassName(), version >= 5 ? "7A" : "");
        const auto kept = LessonStore(database).find("5d1c0a52-7e34-4b0f-8a61-3c9e2f7b4d10");
        QCOMPARE(kept ? kept->work.at(0).tally.count({7, 7}) : 0, version >= 5 ? 3 : 0);
        QCOMPARE(kept && kept->work.at(0).isInQuestion(), version >= 6);
        QCOMPARE(PlayerStore(database).tutors().count(bob.getId()), version >= 8 ? 1U : 0U);
        QCOMPARE(kept ? kept->hands.size() : 0U, version >= 9 ? 1U : 0U);
        QVERIFY(bob.getPortrait() == (version >= 10 ? Portrait{6, 1} : Portrait()));
        QCOMPARE(PlayerStore(database).chosen().size(), version >= 10 ? 1U : 0U);
        QCOMPARE(PuzzleStore(database).triesOf(bob.getId()).size(), version >= 10 ? 3U : 0U);
    }
};

QTEST_APPLESS_MAIN(Guarded<BackupsTest>)

} // namespace backups_suite

#include "backups_test.moc"
