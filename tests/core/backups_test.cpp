#include "core/storage/backups.h"
#include "core/storage/catalogue_store.h"
#include "core/storage/schema.h"
#include "tests/support/store.h"

#include <QTest>

using namespace parlour;
using namespace parlour::test;

class BackupsTest : public QObject {
    Q_OBJECT

private slots:
    void theLastFiveAreKept() {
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

    void aDamagedStoreNeverPushesOutAGoodBackup() {
        Store store;
        const QString path = asText(store.database.path());
        writeFile(path, withBadPage(readFile(path)));
        Database damaged(path.toStdString());
        VERIFY_CONTAINS(refusal([&] { Backups(damaged.path()).make(damaged, "daily"); }),
                        "parlour.db is damaged");
        QVERIFY(Backups(damaged.path()).list().empty());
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
        std::vector<std::string> lines;
        HistoryStore(database).scan({}, [&](MatchRows rows) {
            lines.push_back(gameType(rows[0].game).summarise(toMatch(rows)).render());
        });
        QCOMPARE(lines.size(), 6U);
        QCOMPARE(lines[1], "Fruit Dice: Deleted player with -10 points");
    }
};

QTEST_APPLESS_MAIN(BackupsTest)
#include "backups_test.moc"
