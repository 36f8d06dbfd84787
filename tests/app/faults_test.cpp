#include "core/storage/backups.h"
#include "tests/support/program.h"
#include "tests/support/store.h"

#include <QTest>

#include <algorithm>

namespace faults_suite {

using namespace parlour;
using namespace parlour::test;

#define VERIFY_COMES_TO_SHOW(program, text)                                                                  \
    QTRY_VERIFY2((program).look().contains(text), qPrintable((program).look()))

namespace {

/// A data folder that no connection of the test holds open, with a player, a match and a backup in it.
struct Folder {
    QTemporaryDir directory;
    QString file = directory.filePath("parlour.db");
    QStringList option{"--data-dir", directory.path()};

    Folder() {
        Store store;
        store.play("dice", "d6", {{store.add("Ann"), "4"}});
        Backups::saveCopy(store.database, file.toStdString());
        Backups(file.toStdString()).make(store.database, "daily");
    }

    [[nodiscard]] Exit exportHistory() const { return run(option + QStringList{"export", "history"}); }
};

/// Root ignores permissions unless it gives up the right to.
QStringList withoutPrivileges() {
    return QSysInfo::kernelType() == "linux" && QFileInfo("/").isWritable()
               ? QStringList{"setpriv", "--bounding-set=-dac_override,-dac_read_search"}
               : QStringList();
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledImportLeavesNoHalf() {
        const Folder folder;
        QByteArray rows =
            "match_id,finished_at,game,seat,player_id,first_name,last_name,outcome,score,setup,moves\n";
        const QByteArray rest =
            ",2026-03-01T09:33:00Z,dice,1," + QByteArray::fromStdString(newId()) + ",Bob,,,7,2d6,3 4\n";
        for (int row = 0; row < 20'000; ++row)
            rows += QByteArray::fromStdString(newId()) + rest;
        writeFile(folder.directory.filePath("big.csv"), rows);
        const QStringList import =
            folder.option + QStringList{"import", "history", folder.directory.filePath("big.csv")};
        {
            // While this read lasts the import cannot commit, so the kill is sure to land inside it.
            Database reader(folder.file.toStdString());
            Query reading = reader.query("SELECT * FROM players");
            QVERIFY(reading.next());
            Program importer(import);
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.file + "-journal"), 60'000);
        }
        QCOMPARE(folder.exportHistory().output.count('\n'), 2);
        QVERIFY(!run(folder.option + QStringList{"export", "players"}).output.contains("Bob"));
        QCOMPARE(run(import).output, "Matches: 20000 new, 0 known.\n");
    }

    void aKillInTheMiddleOfMovesLosesNoneThatWasShown() {
        const Folder folder;
        qsizetype stored = 1;
        for (const int shown : {1, 3, 6}) {
            Program program(folder.option);
            program.tell("tab Dice");
            program.process.write(QByteArray("press Roll\n").repeated(50));
            for (int move = 0; move < shown; ++move)
                program.tell("press Roll");
            program.kill();
            const Exit exit = folder.exportHistory();
            QCOMPARE(exit.status, 0);
            QVERIFY(exit.output.count(",dice,") >= stored + shown);
            stored = exit.output.count(",dice,");
        }
    }

    void aKillInAComputersTurnResumesWithNoSecondRoll() {
        Store store;
        Player steady(computerName(Skill::Steady), "");
        steady.setId(computerId(Skill::Steady, 1));
        store.play("pig", "100", {{store.add("Ann"), "1"}, {steady, "2"}});
        std::vector<int> seen{2};
        for (std::uint64_t seed = 0; seen.size() < 3; ++seed) {
            if (Random(seed).below(6) == 0)
                continue; // a 1 would end the turn
            Program program({"--data-dir", store.folder.path(), "--seed", QString::number(seed)});
            program.tell("tab Pig");
            QTRY_VERIFY(store.matches.unfinished("pig")->seats[1].moves.size() > seen.size());
            program.kill();
            const std::vector<int> moves = store.matches.unfinished("pig")->seats[1].moves;
            QVERIFY(std::equal(seen.begin(), seen.end(), moves.begin()));
            seen = moves;
        }
    }

    void playStopsAndGoesOnWithTheDisk_data() {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full") << true;
        QTest::newRow("read-only") << false;
    }

    void playStopsAndGoesOnWithTheDisk() {
#ifndef Q_OS_LINUX
        QSKIP("Needs prlimit, and a folder that can be made read-only");
#endif
        QFETCH(bool, isFull);
        const Folder folder;
        const auto usual = QFile::permissions(folder.directory.path());
        if (!isFull)
            QFile::setPermissions(folder.directory.path(), QFile::ReadOwner | QFile::ExeOwner);
        Program program(folder.option,
                        isFull ? QStringList{"prlimit", "--fsize=0:unlimited"} : withoutPrivileges());
        program.tell("tab Dice");
        program.tell("press Roll");
        VERIFY_CONTAINS(program.look(), isFull ? "the disk is full" : "read-only");
        VERIFY_CONTAINS(program.look(), "Ready to roll");
        program.tell("tab History");
        VERIFY_COMES_TO_SHOW(program, "Ann rolled d6: 4");

        QFile::setPermissions(folder.directory.path(), usual);
        QCOMPARE(QProcess::execute(
                     "prlimit", {"--fsize=unlimited", "--pid", QString::number(program.process.processId())}),
                 0);
        program.tell("tab Dice");
        program.tell("press Roll");
        QCOMPARE(folder.exportHistory().output.count(",dice,"), 2);
    }

    void withoutAStoreOneCanPlayUnsaved() {
        const Folder folder;
        Program program({"--data-dir", folder.file + "/not-a-folder"});
        for (const char* order :
             {"press Play without saving", "look", "tab Dice", "press Roll", "tab History"})
            program.tell(order);
        VERIFY_COMES_TO_SHOW(program, "1 roll\n");
        VERIFY_CONTAINS(program.look(), "Playing without saving");
    }

    void damageIsKeptAndTheBackupOffered_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray sound = readFile(Folder().file);
        QTest::newRow("garbage") << QByteArray(20'000, 'x');
        QTest::newRow("cut short") << sound.left(sound.size() / 2);
        QTest::newRow("cut to nothing") << QByteArray();
        QTest::newRow("one bad page") << withBadPage(sound);
    }

    void damageIsKeptAndTheBackupOffered() {
        QFETCH(QByteArray, bytes);
        const Folder folder;
        writeFile(folder.file, bytes);
        QCOMPARE(folder.exportHistory().status, 1);
        VERIFY_CONTAINS(folder.exportHistory().errors, QDir::toNativeSeparators(folder.file) + " is damaged");

        Program program(folder.option);
        VERIFY_COMES_TO_SHOW(program, " | Daily | 1 | 1 | Sound");
        QCOMPARE(readFile(folder.file), bytes);
        program.tell("press Restore the latest backup");
        VERIFY_COMES_TO_SHOW(program, "Who’s playing?");
        QCOMPARE(folder.exportHistory().output.count(",Ann,"), 1);
        const QFileInfoList kept = QDir(folder.directory.path()).entryInfoList({"*.damaged-*"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(readFile(kept.front().filePath()), bytes);
    }

    void anOlderBackupIsOfferedWhenTheLatestIsDamagedToo() {
        const Folder folder;
        const Backups backups(folder.file.toStdString());
        backups.make(*std::make_unique<Database>(folder.file.toStdString()), "daily");
        for (const QString& path : {folder.file, asText(backups.list().front())})
            writeFile(path, "garbage");
        Program program(folder.option);
        VERIFY_COMES_TO_SHOW(program, " | Damaged\n");
        VERIFY_COMES_TO_SHOW(program, " | Daily | 1 | 1 | Sound");
        program.tell("press Restore");
        VERIFY_COMES_TO_SHOW(program, "Who’s playing?");
        QCOMPARE(folder.exportHistory().output.count(",Ann,"), 1);
    }

    void aMissingStoreBringsUpItsBackups_data() {
        QTest::addColumn<int>("commands");
        QTest::addColumn<QString>("choice");
        QTest::newRow("restored") << 0 << "Restore the latest backup";
        QTest::newRow("restored after commands") << 5 << "Restore the latest backup";
        QTest::newRow("given up") << 1 << "Start afresh";
    }

    void aMissingStoreBringsUpItsBackups() {
        QFETCH(int, commands);
        QFETCH(QString, choice);
        const Folder folder;
        QVERIFY(QFile::remove(folder.file));
        for (int command = 0; command < commands; ++command) {
            const Exit exit = folder.exportHistory();
            QCOMPARE(exit.status, 0);
            VERIFY_CONTAINS(exit.errors, "The backups of the old one are in " +
                                             QDir::toNativeSeparators(folder.directory.filePath("backups")));
        }
        Program program(folder.option);
        VERIFY_COMES_TO_SHOW(program, " | Daily | 1 | 1 | Sound");
        program.tell("press " + choice);
        VERIFY_COMES_TO_SHOW(program, "Who’s playing?");
        const Exit exit = folder.exportHistory();
        QCOMPARE(exit.output.count(",Ann,"), choice == "Start afresh" ? 0 : 1);
        QCOMPARE(exit.errors, "");
        QCOMPARE(Backups::inspect(Backups(folder.file.toStdString()).list().back(), true).matches, 1);
    }

    void anOldStoreThatIsReadOnlyIsReadAndLeftAlone_data() {
        QTest::addColumn<bool>("isTheFolder");
        QTest::newRow("the file") << false;
#ifndef Q_OS_WIN // where a read-only folder can still be written to
        QTest::newRow("its folder") << true;
#endif
    }

    void anOldStoreThatIsReadOnlyIsReadAndLeftAlone() {
        QFETCH(bool, isTheFolder);
        const Folder folder;
        const QByteArray old = readFile(PARLOUR_SOURCE "/tests/fixtures/version-1.db");
        writeFile(folder.file, old);
        const QString locked = isTheFolder ? folder.directory.path() : folder.file;
        const auto usual = QFile::permissions(locked);
        QFile::setPermissions(locked, QFile::ReadOwner | QFile::ExeOwner);
        for (int command = 0; command < 5; ++command)
            QCOMPARE(
                run(folder.option + QStringList{"export", "history"}, withoutPrivileges()).output.count('\n'),
                8);
        Program program(folder.option, withoutPrivileges());
        program.tell("tab History");
        VERIFY_COMES_TO_SHOW(program, "2 matches, 1 roll, 3 throws");
        program.tell("tab Dice");
        program.tell("press Roll");
        VERIFY_CONTAINS(program.look(), "read-only");
        QCOMPARE(Backups(folder.file.toStdString()).list().size(), 1U);
        QCOMPARE(readFile(folder.file), old);

        QFile::setPermissions(locked, usual);
        program.tell("press Roll");
        QCOMPARE(folder.exportHistory().output.count('\n'), 9);
    }

    void anImportIsRefusedByAStoreWithAStaleIndex() {
        const Folder folder;
        const QByteArray earlier = readFile(folder.file);
        const QStringList import =
            folder.option + QStringList{"import", "history", PARLOUR_SOURCE "/tests/fixtures/history.csv"};
        QCOMPARE(run(import).status, 0);
        writeFile(folder.file, withBadPage(readFile(folder.file), earlier));
        VERIFY_CONTAINS(run(import).errors, "is damaged");
    }

    void aNewerStoreIsLeftAlone() {
        const Folder folder;
        Database(folder.file.toStdString()).runScript("PRAGMA user_version = 999");
        const QByteArray before = readFile(folder.file);
        VERIFY_CONTAINS(folder.exportHistory().errors, "newer version");
        Program program(folder.option);
        VERIFY_CONTAINS(program.look(), "newer version");
        program.process.write("press Close\n");
        QVERIFY(program.process.waitForFinished());
        QCOMPARE(program.process.exitCode(), 1);
        QCOMPARE(readFile(folder.file), before);
    }

    void aSecondLaunchIsToldButALeftLockNeverBlocks() {
        const Folder folder;
        writeFile(folder.file + ".lock", "1\nparlour\nanother-computer\n");
        Program first(folder.option);
        VERIFY_CONTAINS(first.look(), "Who’s playing?");
        VERIFY_CONTAINS(Program(folder.option).look(), "Parlour is already open.");
        first.kill();
        VERIFY_CONTAINS(Program(folder.option).look(), "Who’s playing?");
    }

    void aSecondLaunchPassesItsFileToTheOpenWindow() {
        const Folder folder;
        Program first(folder.option);
        VERIFY_CONTAINS(first.look(), "Who’s playing?");
        Program second(folder.option + QStringList{PARLOUR_SOURCE "/tests/fixtures/two-spinners.parlour"});
        QVERIFY(second.process.waitForFinished());
        QCOMPARE(second.process.exitCode(), 0);
        VERIFY_COMES_TO_SHOW(first, "Two spinners multiplied");
    }

    void aRequestThatCannotBeReadYetIsKept() {
#ifndef Q_OS_LINUX
        QSKIP("Needs a file that can be made unreadable");
#endif
        const Folder folder;
        QVERIFY(QDir(folder.directory.path()).mkdir("requests"));
        const QString request = folder.directory.filePath("requests/busy.open");
        writeFile(request, PARLOUR_SOURCE "/tests/fixtures/two-spinners.parlour");
        QVERIFY(QFile::setPermissions(request, QFile::WriteOwner));
        Program program(folder.option, withoutPrivileges());
        VERIFY_CONTAINS(program.look(), "Who’s playing?");
        QVERIFY(QFile::setPermissions(request, QFile::ReadOwner | QFile::WriteOwner));
        VERIFY_COMES_TO_SHOW(program, "Two spinners multiplied");
    }
};

QTEST_GUILESS_MAIN(Guarded<FaultsTest>)

} // namespace faults_suite

#include "faults_test.moc"
