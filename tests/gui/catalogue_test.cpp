#include "core/storage/catalogue_store.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

namespace catalogue_suite {

using namespace parlour;
using namespace parlour::test;

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleIsReportedCopiedAndExported() {
        TestWindow parlour;
        openTab("Catalogue");
        press("Play");
        VERIFY_SHOWS("Welcome to the Game");
        openTab("Catalogue");
        press("Add sample game");
        menu("Copy report");
        QCOMPARE(QApplication::clipboard()->text().toStdString(), Game().printReport());
        menu("Export report…");
        QCOMPARE(parlour.savedAs("report.txt").toStdString(), Game().printReport());
        press("Record download");
        VERIFY_SHOWS("Congratulations on downloading Revenge of the Killer Zombies! It cost 75 pence.");
        VERIFY_SHOWS("Earnings to date : 508875");
        press("Add sample game");
        VERIFY_SHOWS("already has a game");
        QCOMPARE(CatalogueStore(parlour.database).all().back().game.getDownloads(), 6785);
    }

    void aGameAndItsManagerAreAddedEditedAndDeleted() {
        TestWindow parlour;
        openTab("Catalogue");
        menu("Managers…");
        VERIFY_SHOWS("There are no managers yet.");
        press("Add…");
        fill("Surname", "Lee");
        fill("Manager ID", "7");
        press("OK");
        press("Close");
        menu("Add game…");
        fill("Title", "Go");
        fill("Cost in pence", "1000001");
        choose("Manager", "Lee (7)");
        key(Qt::Key_Return);
        VERIFY_SHOWS("from 0 to 1,000,000");
        fill("Cost in pence", "20");
        press("OK");
        VERIFY_SHOWS("Manager’s name : Lee");
        menu("Submit score…");
        fill("Player’s name", "Ann");
        fill("Score", "12");
        press("OK");
        menu("Edit game…");
        fill("Title", "Weiqi");
        press("OK");
        VERIFY_SHOWS("Title : Weiqi");
        VERIFY_SHOWS("Player with best score : Ann");
        menu("Delete game…");
        press("Delete");
        QCOMPARE(CatalogueStore(parlour.database).all().size(), allGames().size());
    }

    void aFinishedMatchSetsTheRecord() {
        const TestWindow parlour;
        openTab("Catalogue");
        VERIFY_SHOWS("Player with best score : nobody yet");
        openTab("Card Drop");
        for (const char* button : {"Start game", "Drop all", "Drop all"})
            press(button);
        const Record record = *parlour.history.record("card-drop");
        VERIFY_SHOWS("Best so far: " + record.holder.getFullName());
        openTab("Catalogue");
        VERIFY_SHOWS("Best score to date : " + std::to_string(record.score));
    }
};

QTEST_MAIN(Guarded<CatalogueTest>)

} // namespace catalogue_suite

#include "catalogue_test.moc"
