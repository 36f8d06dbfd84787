#include "core/storage/backups.h"
#include "core/storage/class_store.h"
#include "core/storage/lesson_store.h"
#include "core/storage/retention.h"
#include "core/storage/schema.h"
#include "core/storage/table_contents.h"
#include "tests/support/store.h"

#include <QTest>

#include <algorithm>

namespace retention_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr std::int64_t day = 86'400;

/// A store whose backups can be made to grow older.
struct AgeingStore : Store {
    Backups backups{database.path()};
    Player ann = add("Ann");

    /// Makes the day's backup of @p store, and lets some @p days pass.
    void endDay(Database& store, int days = 1) const {
        QVERIFY(backups.isDue());
        QVERIFY(!backups.maintain(store));
        QDir place(asText(backups.folder()));
        for (const std::string& path : backups.list()) {
            BackupName name = *BackupName::parse(QFileInfo(asText(path)).fileName().toStdString());
            name.time -= day * days;
            QVERIFY(place.rename(asText(path), asText(name.text())));
        }
    }

    void playDays(int days) {
        for (int each = 0; each < days; ++each) {
            play("dice", "d6", {{ann, "4"}});
            endDay(database);
        }
    }

    /// The matches in each backup, newest first.
    [[nodiscard]] QList<qint64> matchesKept() const {
        QList<qint64> counts;
        for (const std::string& path : backups.list())
            counts << Backups::inspect(path, false).matches;
        return counts;
    }
};

} // namespace

class RetentionTest : public QObject {
    Q_OBJECT

private slots:
    void daysWeeksAndMonthsAreKeptAndKindsCountedApart() {
        const std::int64_t first = 1'735'732'800; // noon on Wednesday 1 January 2025
        std::vector<BackupName> names{{1, first, "upgrade"}};
        for (int number = 2; number <= 502; ++number) {
            names.insert(names.begin(),
                         {number, first + (number - 2) * day, number % 50 == 0 ? "restore" : "daily"});
            for (const BackupName& old : pastTheirTime(names))
                std::erase_if(names, [&](const BackupName& name) { return name.number == old.number; });
        }
        QMap<std::string, QStringList> dates;
        for (const BackupName& name : names)
            dates[name.occasion] << asText(name.text()).section('-', 2).mid(5, 5);
        QCOMPARE(
            dates["daily"].join(' '),
            "05-16 05-15 05-13 05-12 05-11 05-10 05-03 04-30 04-26 03-31 02-28 01-31 12-31 11-30 10-31 09-30 08-31 07-31 06-30");
        QCOMPARE(dates["restore"].size(), 5);
        QCOMPARE(dates["upgrade"], QStringList("01-01"));
    }

    void aGrowingStoreKeepsABoundedNumber() {
        AgeingStore store;
        store.playDays(45);
        const QList<qint64> kept = store.matchesKept();
        QCOMPARE(kept.first(5), QList<qint64>({45, 44, 43, 42, 41}));
        QVERIFY(kept.size() <= 10);
    }

    void aNewStoreNeverPushesOutAnOldOnesBackups() {
        AgeingStore store;
        store.playDays(5);
        Store fresh;
        fresh.players.addStartersIfNew();
        for (int each = 0; each < 40; ++each)
            store.endDay(fresh.database);
        QCOMPARE(store.matchesKept().last(5), QList<qint64>({5, 4, 3, 2, 1}));
        QVERIFY(store.matchesKept().size() < 20);
    }

    void norDoesAMuchSmallerOne_data() {
        QTest::addColumn<bool>("losesMatches");
        QTest::newRow("matches") << true;
        QTest::newRow("players") << false;
    }

    void norDoesAMuchSmallerOne() {
        QFETCH(bool, losesMatches);
        AgeingStore store;
        store.playDays(5);
        if (losesMatches)
            store.database.run("DELETE FROM history");
        else
            store.players.remove(store.ann.getId());
        for (int each = 0; each < 12; ++each)
            store.endDay(store.database);
        QCOMPARE(store.matchesKept().last(5), QList<qint64>({5, 4, 3, 2, 1}));
    }

    void theLastCopyOfADeletedMatchStaysForAYear() {
        AgeingStore store;
        store.playDays(8);
        store.database.run("DELETE FROM history WHERE finished_at = ?", store.finished().front().finishedAt);
        for (int each = 0; each < 40; ++each)
            store.endDay(store.database);
        QCOMPARE(store.matchesKept().count(8), 1);
        for (int each = 0; each < 13; ++each)
            store.endDay(store.database, 31);
        QCOMPARE(store.matchesKept().count(8), 0);
    }

    void oneOddDateAgesNothing_data() {
        QTest::addColumn<bool>("isAhead");
        QTest::newRow("a start three years ahead") << true;
        QTest::newRow("the backup's own, three years behind") << false;
    }

    void oneOddDateAgesNothing() {
        QFETCH(bool, isAhead);
        AgeingStore store;
        const Player pupil = store.add("Quintus");
        for (const char* name : {"B", "C", "D", "E"})
            store.add(name);
        store.endDay(store.database, isAhead ? 1 : 3 * 366);
        store.players.remove(pupil.getId());
        for (int each = 1; each <= 8; ++each)
            store.endDay(store.database, isAhead && each == 7 ? 3 * 366 : 1);
        QCOMPARE(Backups::inspect(store.backups.list().back(), false).players, 6);
    }

    void noDateOfOneBackupMakesAnotherAYearOld() {
        std::vector<BackupName> names; // a month apart, the first of them 360 days before the last
        for (int number = 13; number >= 1; --number)
            names.push_back({number, (20'000 + 31 * number) * day, "daily"});
        names.back().time += 12 * day;
        for (BackupName& odd : std::span(names).first(12)) {
            odd.time += 1000 * day;
            QVERIFY(!isOverAYearOld(names.back(), names));
            odd.time -= 1000 * day;
        }
        names.back().time -= 40 * day;
        QVERIFY(isOverAYearOld(names.back(), names));
    }

    void everyTableCountsAsDataOrIsDeclaredNotTo() {
        Store store;
        const QByteArray full = readFile(PARLOUR_SOURCE "/tests/fixtures/version-" +
                                         QString::number(schemaSteps().size()) + ".db");
        const auto copy = [&](const QString& name) {
            writeFile(store.folder.filePath(name), full);
            return Database(store.folder.filePath(name).toStdString());
        };
        Database whole = copy("whole");
        for (Query row = store.database.query("SELECT name FROM sqlite_schema WHERE type = 'table'");
             row.next();) {
            const auto contents = std::ranges::find(tableContents(), row.view(0), &TableContents::table);
            QVERIFY2(contents != tableContents().end(),
                     (row.text(0) + " needs an entry in tableContents()").c_str());
            Database lacking = copy(asText(row.text(0)));
            QVERIFY(holdsDataOf(lacking, whole, 1));
            lacking.runScript("PRAGMA foreign_keys = OFF; DELETE FROM " + row.text(0));
            QVERIFY2(lacking.integer("SELECT changes()") > 0,
                     ("The newest fixture needs rows in " + row.text(0)).c_str());
            QVERIFY2(holdsDataOf(lacking, whole, 1) == !contents->listing, row.text(0).c_str());
        }
    }

    void backupsOfEveryVersionCanBeCompared() {
        const auto fixture = [](std::size_t version) {
            return Database(PARLOUR_SOURCE "/tests/fixtures/version-" + std::to_string(version) + ".db",
                            Database::Role::ReadOnly);
        };
        Database newest = fixture(schemaSteps().size());
        for (std::size_t version = 1; version < schemaSteps().size(); ++version) {
            Database older = fixture(version);
            QVERIFY(holdsDataOf(newest, older, 1) && !holdsDataOf(older, newest, 1));
        }
    }

    void whatOnlyARestoreReplacedStays_data() {
        QTest::addColumn<QString>("change");
        for (const char* change : {"tallies", "experiment", "class"})
            QTest::newRow(change) << change;
    }

    void whatOnlyARestoreReplacedStays() {
        QFETCH(QString, change);
        AgeingStore store;
        ClassStore(store.database).move({store.ann.getId()}, "7A");
        const Lesson lesson = LessonStore(store.database).enrol({newId(), "7A", "Why?", "dice", "2d6"});
        store.playDays(1);
        const std::string morning = store.backups.list().front();
        Tally typed;
        typed.add(7, 3);
        if (change == "tallies")
            LessonStore(store.database).record(lesson.id, PupilWork{store.ann}.retyped(typed, {}));
        else if (change == "experiment")
            store.history.define("lab", "s12345678", "mine");
        else
            ClassStore(store.database).move({store.ann.getId()}, "8A");
        for (int again = 0; again < 8; ++again)
            store.backups.restore(store.database, morning);
        store.endDay(store.database);
        const QStringList restores = QDir(asText(store.backups.folder())).entryList({"*-restore.db"});
        QCOMPARE(restores.size(), 5 + 1);
        VERIFY_CONTAINS(restores.front(), "parlour-2-");
    }

    void aRestoreThatIsStoppedAnywhereTouchesNoBackup() {
        AgeingStore store;
        store.playDays(5);
        const std::vector<std::string> before = store.backups.list();
        const QByteArray oldest = readFile(asText(before.back()));
        for (const double moment : {0.0, 0.3, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6}) {
            std::stop_source stop;
            const auto escape = [&](double done) {
                if (done >= moment && stop.request_stop())
                    throw Cancelled();
            };
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, store.backups.restore(store.database, before.back(), {stop.get_token(), escape}));
        }
        QCOMPARE(store.finished().size(), 5U);
        QCOMPARE(store.matchesKept().last(5), QList<qint64>({5, 4, 3, 2, 1}));
        QCOMPARE(readFile(asText(before.back())), oldest);
        QCOMPARE(QDir(store.folder.path()).entryList({"*.part*"}), QStringList());
    }

    void tryingOneBackupAfterAnotherEvictsNone() {
        AgeingStore store;
        store.playDays(5);
        store.play("dice", "d6", {{store.ann, "6"}}); // in no daily backup
        std::vector<std::string> oldestFirst = store.backups.list();
        std::reverse(oldestFirst.begin(), oldestFirst.end());
        for (int lap = 0; lap < 2; ++lap) {
            for (const std::string& backup : oldestFirst)
                store.backups.restore(store.database, backup);
        }
        QCOMPARE(store.matchesKept().size(), 15);
        for (int each = 0; each < 12; ++each)
            store.endDay(store.database);
        QVERIFY(store.matchesKept().contains(6));
        QCOMPARE(QDir(asText(store.backups.folder())).entryList({"*-restore.db"}).size(), 6);
    }

    void onlyFilesThatWeNamedAndCanReadArePruned() {
        AgeingStore store;
        store.playDays(1);
        const QDir place(asText(store.backups.folder()));
        const QStringList others{"parlour-2026-12-25.db", "parlour-3.db",
                                 "parlour-1-2020-01-01T000000Z-daily copy.db"};
        for (const QString& name : others)
            Backups::saveCopy(store.database, place.filePath(name).toStdString());
        writeFile(asText(store.backups.list().front()), "damaged");
        store.playDays(20);
        for (const QString& name : others)
            QVERIFY(place.exists(name));
        VERIFY_CONTAINS(store.backups.list().front(), "parlour-21-");
        QCOMPARE(readFile(asText(store.backups.list().back())), "damaged");
    }
};

QTEST_APPLESS_MAIN(Guarded<RetentionTest>)

} // namespace retention_suite

#include "retention_test.moc"
