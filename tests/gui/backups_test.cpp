#include "core/storage/backups.h"
#include "gui/common/job.h"
#include "gui/window/main_window.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QSignalSpy>

namespace backups_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

Backups afterTheDailyBackup(const TestWindow& parlour) {
    Backups backups(parlour.database.path());
    if (!QTest::qWaitFor([&] { return !backups.isDue(); }))
        failCase("There is no daily backup");
    return backups;
}

} // namespace

class BackupsTest : public QObject {
    Q_OBJECT

private slots:
    void aDeletedPlayerComesBackFromABackup() {
        TestWindow parlour;
        const Backups backups = afterTheDailyBackup(parlour);
        menu("Back up…");
        QVERIFY(parlour.savedAs("mine.db").startsWith("SQLite"));
        VERIFY_SHOWS("Saved ");
        openTab("Players");
        press("Delete player…");
        VERIFY_SHOWS("daily, weekly and monthly backups");
        press("Delete");
        menu("Restore…");
        VERIFY_SHOWS("is backed up first");
        VERIFY_SHOWS(" | Daily | 2 | 0 | Sound");
        press("Another file…");
        answerFileDialog(parlour.folder.filePath("mine.db"));
        VERIFY_SHOWS(" | mine.db | 2 | 0 | Sound");
        press("Restore");
        VERIFY_SHOWS("Player One | ");
        VERIFY_SHOWS("Restored " + QDir::toNativeSeparators(parlour.folder.filePath("mine.db")));
        QCOMPARE(backups.list().size(), 2U);
    }

    void aDamagedBackupIsMarkedAndPassedOver() {
        TestWindow parlour;
        const Backups backups = afterTheDailyBackup(parlour);
        parlour.add("Ann");
        backups.make(parlour.database, "daily");
        const QString latest = asText(backups.list().front());
        writeFile(latest, withBadPage(readFile(latest)));
        menu("Restore…");
        VERIFY_SHOWS(" | Daily |  |  | Damaged");
        VERIFY_SHOWS(" | Daily | 2 | 0 | Sound");
        key(Qt::Key_Up);
        VERIFY_SHOWS("is damaged");
        QVERIFY(!find<QAbstractButton>("Restore")->isEnabled());
        key(Qt::Key_Down);
        key(Qt::Key_Return);
        QTRY_COMPARE(parlour.players.all().size(), 2U);
    }

    void aStoreThatIsDeletedWhileOpenIsStillSaved() {
        TestWindow parlour;
        const Backups backups = afterTheDailyBackup(parlour);
        openTab("Dice");
        press("Roll");
        DELETE_WHILE_OPEN(parlour.database);
        menu("Back up…");
        parlour.savedAs("mine.db");
        QCOMPARE(Backups::inspect(parlour.folder.filePath("mine.db").toStdString(), true).matches, 1);
        QTRY_VERIFY(lookFor("OK", QAbstractButton::staticMetaObject));
        VERIFY_SHOWS("has been moved or deleted. What was in it has been backed up.");
        press("OK");
        QCOMPARE(Backups::inspect(backups.list().front(), true).matches, 1);
        openTab("History");
        VERIFY_SHOWS("has been moved or deleted.");
        QVERIFY(!QFile::exists(asText(parlour.database.path())));
    }

    void soIsOneThatIsDeletedJustBeforeClosing() {
        TestWindow parlour;
        const Backups backups = afterTheDailyBackup(parlour);
        parlour.add("Ann");
        DELETE_WHILE_OPEN(parlour.database);
        parlour.window.reset();
        QCOMPARE(Backups::inspect(backups.list().front(), true).players, 3);
    }

    void savesGoWhereTheUserLastSaved() {
        TestWindow parlour;
        QVERIFY(QDir(parlour.folder.path()).mkdir("mine"));
        menu("Export history as CSV…");
        parlour.savedAs("mine/h.csv");
        parlour.open();
        menu("Restore…");
        press("Another file…");
        parlour.widget()->findChild<QFileDialog*>()->setDirectory(parlour.folder.filePath("backups"));
        key(Qt::Key_Escape);
        key(Qt::Key_Escape);
        menu("Back up…");
        key(Qt::Key_Return);
        QTRY_COMPARE(QDir(parlour.folder.filePath("mine")).entryList({"parlour-*.db"}).size(), 1);
    }

    void aNameGetsItsSuffixAndReplacesNothingUnasked() {
        TestWindow parlour;
        const QString existing = parlour.folder.filePath("class7.csv");
        writeFile(existing, "old");
        for (const char* answer : {"Cancel", "Replace"}) {
            QCOMPARE(readFile(existing), "old");
            menu("Export history as CSV…");
            answerFileDialog(parlour.folder.filePath("class7"));
            VERIFY_SHOWS("class7.csv already exists.");
            press(answer);
        }
        QTRY_VERIFY(readFile(existing).contains("match_id"));
        menu("Export history as CSV…");
        answerFileDialog(parlour.folder.filePath("Klasse 7.2"));
        QTRY_VERIFY(QFile::exists(parlour.folder.filePath("Klasse 7.2.csv")));
    }

    void aJobStopsWaitingForALock() {
        Store store;
        store.database.runScript("BEGIN EXCLUSIVE");
        std::atomic<bool> started = false;
        Job job;
        const QSignalSpy cancelled(&job, &Job::cancelled);
        job.start(
            [&](const Progress& progress) {
                started = true;
                Job::openStore(store.database.path(), progress);
            },
            [] {});
        QTRY_VERIFY(started);
        job.cancel();
        QTRY_COMPARE(cancelled.size(), 1);
    }
};

QTEST_MAIN(Guarded<BackupsTest>)

} // namespace backups_suite

#include "backups_test.moc"
