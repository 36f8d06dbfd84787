#include "core/storage/catalogue_store.h"
#include "tests/support/program.h"
#include "tests/support/store.h"
#include "tests/support/workbooks.h"

#include <QTest>

namespace commands_suite {

using namespace parlour;
using namespace parlour::test;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionNeedNoDisplay() {
        VERIFY_CONTAINS(run({"--help"}).output, "parlour export history [--game ID]");
        QVERIFY(run({"--version"}).output.startsWith("Parlour 1."));
#ifdef Q_OS_LINUX
        VERIFY_CONTAINS(run({}).errors, "no display");
#endif
    }

    void foldersAndFilesMayHaveAnyName() {
        const QTemporaryDir top;
        const QDir folder(top.filePath("dätä Ж 数学"));
        const auto inFolder = [&](const QStringList& words) {
            return run(QStringList{"--data-dir", folder.path()} + words);
        };
        QCOMPARE(inFolder({"import", "history", PARLOUR_SOURCE "/tests/fixtures/history.csv"}).status, 0);
        for (const QString format : {"csv", "xlsx"}) {
            const QString file = folder.filePath("Ελένη’s é." + format);
            QCOMPARE(inFolder({"export", "history", "--format", format, "--output", file}).status, 0);
            VERIFY_CONTAINS(inFolder({"import", "history", file}).output, "Matches: 0 new, 6 known.");
        }
        VERIFY_CONTAINS(readFile(folder.filePath("logs/parlour.log")), "Command: import history");
        QVERIFY(!readFile(folder.filePath("logs/parlour.log")).contains("Ελένη"));
        QCOMPARE(QDir(folder.filePath("backups")).entryList(QDir::Files).size(), 1);
    }

    void wildcardsNeedNoShell() {
        Store store;
        const QTemporaryDir folder;
        for (const char* name : {"a[1].csv", "b.csv", "c.txt"}) {
            const Player player = store.add(name);
            store.play("dice", "d6", {{player, "4"}});
            writeFile(folder.filePath(name),
                      QByteArray::fromStdString(store.csv({.players = {player.getId()}})));
        }
        const QStringList import{"--data-dir", folder.filePath("data"), "import", "history"};
        VERIFY_CONTAINS(run(import + QStringList{folder.filePath("*.csv")}).output, "2 new, 0 known");
        VERIFY_CONTAINS(run(import + QStringList{folder.filePath("*.ods")}).errors, "*.ods");
    }

    void wrongUsageIsStatusTwo() {
        const QTemporaryDir folder;
        for (const QString line :
             {"frobnicate", "export", "report", "report a b", "--colour", "export players --game dice",
              "export history --format xml", "export history --game chess", "--seed x",
              "export players --format xlsx", "import players a --encoding klingon",
              "odds d6 --merge-repeats", "report a --output"}) {
            const Exit exit = run(QStringList{"--data-dir", folder.path()} + line.split(' '));
            QVERIFY2(exit.status == 2 && exit.output.isEmpty() && !exit.errors.isEmpty(), qPrintable(line));
        }
    }

    void aReportIsPrintedOrRefused() {
        Store store;
        CatalogueStore(store.database).add(Game());
        QCOMPARE(run({"report", "Revenge of the Killer Zombies", "--data-dir", store.folder.path()})
                     .output.toStdString(),
                 Game().printReport());
        const Exit unknown = run({"--data-dir=" + store.folder.path(), "report", "Chess\nforged"});
        QCOMPARE(unknown.status, 1);
        VERIFY_CONTAINS(unknown.errors, "no game called “Chess");
        VERIFY_CONTAINS(readFile(store.folder.filePath("logs/parlour.log")), "report Chess forged");
    }

    void onlyFilesGetAByteOrderMark() {
        Store store;
        const Player zoe = store.add("Zoë");
        store.play("dice", "d6", {{zoe, "4"}});
        store.play("rock-paper-scissors", "random", {{zoe, "rock rock"}});
        const QStringList command{"--data-dir", store.folder.path(), "export", "history"};
        QCOMPARE(run(command).output.toStdString(), store.csv());
        QCOMPARE(run(command + QStringList{"--game", "rock-paper-scissors", "--format", "text"}).output,
                 "=== GAME HISTORY ===\nTIE: Player-rock computer-rock\n");
        QCOMPARE(run(command + QStringList{"--output", store.folder.filePath("h.csv")}).status, 0);
        QCOMPARE(readFile(store.folder.filePath("h.csv")).toStdString(), "\xEF\xBB\xBF" + store.csv());
        QCOMPARE(run({"export", "players", "--data-dir", store.folder.path()}).output,
                 "first_name,last_name,gamer_tag\r\nZoë,,\r\n");
    }

    void oddsAndSimulationsTouchNoStoredData() {
        const QTemporaryDir folder;
        QCOMPARE(run({"odds", "-d{1,1,3}", "--data-dir", folder.path()}).output,
                 "total,ways,out_of,probability\r\n-3,1,3,0.333333333333333\r\n-1,2,3,0.666666666666667\r\n");
        QCOMPARE(run({"simulate", "d1+2", "--trials", "9", "--data-dir", folder.path()}).output,
                 "total,count\r\n3,9\r\n");
        QVERIFY(QDir(folder.path()).isEmpty());
        QCOMPARE(run({"--seed=5", "simulate", "d20", "--trials=9000000", "--threads=1"}).output,
                 run({"--seed=5", "simulate", "d20", "--trials=9000000", "--threads=2"}).output);
        QCOMPARE(run({"odds", "2d0"}).status, 1);
        QCOMPARE(run({"simulate", "d6"}).status, 2);
    }

    void oddsAndSimulateTakeAnExperimentFile() {
        const QString file = PARLOUR_SOURCE "/tests/fixtures/two-spinners.parlour";
        QVERIFY(run({"odds", "--file", file})
                    .output.startsWith("result,ways,out_of,probability\r\n0,6,12,0.5\r\n2,3,12,0.25\r\n"));
        QVERIFY(run({"simulate", "--file", file, "--trials", "99"}).output.startsWith("result,count\r\n0,"));
        QCOMPARE(run({"odds", "abs(d2-d2)"}).output,
                 "total,ways,out_of,probability\r\n0,2,4,0.5\r\n1,2,4,0.5\r\n");
        QCOMPARE(run({"odds", "d6", "--file", file}).status, 2);
        QCOMPARE(run({"odds"}).status, 2);
        VERIFY_CONTAINS(run({"odds", "--file", "absent.parlour"}).errors,
                        "absent.parlour: It cannot be opened");
        const QTemporaryDir folder;
        Program window({"--data-dir", folder.path(), file});
        QTRY_VERIFY(window.look().contains("Two spinners multiplied"));
    }

    void theCoachRanksChoicesAndReviewsMatches() {
        QCOMPARE(run({"coach", "pig", "0", "0", "0"}).output, "choice,value\r\nroll,0.530592725\r\n");
        QVERIFY(run({"coach", "pig", "0", "0", "30", "--goal", "50"}).output.contains("value\r\nhold,0."));
        QCOMPARE(run({"coach", "pig", "90", "0", "10"}).status, 1);
        QCOMPARE(run({"coach", "pig", "0", "0", "many"}).status, 2);
        Store store;
        const Player ann = store.add("Ann");
        const auto review = [&](const std::string& id) {
            return run({"--data-dir", store.folder.path(), "review", asText(id).toUpper()});
        };
        const QByteArrayList lines =
            review(store.play("pig", "30", {{ann, "6 6 6 6 6"}, {store.add("Bob"), ""}}).id)
                .output.split('\n');
        QCOMPARE(lines.at(0), "seat,start,luck,own_cost,other_cost,end\r");
        QVERIFY(lines.at(1).endsWith(",0.000000000,0.000000000,1.000000000\r") &&
                lines.at(2).startsWith("2,0.4"));
        VERIFY_CONTAINS(review(store.play("dice", "d6", {{ann, "4"}}).id).errors, "Dice has no coach");
        VERIFY_CONTAINS(review("nothing").errors, "no finished match");
    }

    void theFiveDiceCoachGivesThePointsStillToCome() {
        const auto coach = [](const QString& options) {
            return run(("coach five-dice " + options).trimmed().split(' '));
        };
        QVERIFY(coach("").output.startsWith("choice,value\r\nroll,254.5896"));
        QCOMPARE(coach("--open chance --dice 66566 --rolls-left 0").output,
                 "choice,value\r\nchance,29.000000000\r\n");
        QCOMPARE(
            coach("--open=ones --upper 60 --fifty --dice 11111 --rolls-left 0 --instructions plain").output,
            "choice,value\r\nones,140.000000000\r\n");
        const QByteArray keeps = coach("--open chance --dice 16666 --rolls-left 1").output;
        QVERIFY(keeps.startsWith("choice,value\r\nkeep-6666,27.500000000\r\n") &&
                keeps.contains("keep-none,17.5"));
        for (const char* wrong :
             {"--open sevens", "--dice 1234 --rolls-left 1", "--dice 12347 --rolls-left 1", "--dice 12345",
              "--rolls-left 1", "--upper lots", "--goal 50"})
            QCOMPARE(coach(wrong).status, 2);
        for (const char* impossible :
             {"--fifty", "--upper 5", "--dice 12345 --rolls-left 3", "--threads 0", "--instructions abacus"})
            QCOMPARE(coach(impossible).status, 1);
    }

    void theFiveDiceCoachGivesChancesForSeats() {
        const auto coach = [](const QString& options) {
            return run(("coach five-dice " + options).split(' '));
        };
        const QString last = "--seat 224:62: --seat=200:57:chance";
        QVERIFY(coach(last + " --dice 23456 --rolls-left 1")
                    .output.startsWith("choice,value\r\nkeep-456,0.222222222\r\nkeep-56,0.210648148\r\n"));
        QCOMPARE(coach("--seat 200:30:fives,sixes,chance:fifty --seat 205:33:fours,sixes,three-alike:fifty")
                     .output,
                 "seat,chance\r\n1,0.526346685\r\n2,0.473653315\r\n");
        QCOMPARE(coach("--seat 9:0: --seat 5:0: --seat 9:0:").output,
                 "seat,chance\r\n1,0.500000000\r\n2,0.000000000\r\n3,0.500000000\r\n");
        const QString four = "--seat 90:0:ones,twos,threes,fours ";
        const QString seven = "--seat 90:0:ones,twos,threes,fours,fives,sixes,chance ";
        QCOMPARE(coach(four + four + "--threads 1").output,
                 "seat,chance\r\n1,0.500000000\r\n2,0.500000000\r\n");
        for (const auto& [options, reason] : std::vector<std::pair<QString, const char*>>{
                 {four + four + "--dice 12345 --rolls-left 1", "only in the ending"},
                 {seven + seven.trimmed(), "more than six boxes open"},
                 {"--seat 200:57:chance", "A seat alone"},
                 {"--seat 200:57:chance --seat 224:62:", "fit no order of play"},
                 {"--seat 1:0: --seat 2:0: --dice 12345 --rolls-left 1", "no dice to roll"},
                 {"--seat 1:0: --seat 2:0:five-alike:fifty", "cannot hold 50"},
                 {"--seat 1:0: --seat -2:0:", "A seat’s total"},
                 {QString("--seat 1:0: ").repeated(7).trimmed(), "The number of seats"}}) {
            const Exit refused = coach(options);
            VERIFY_CONTAINS(refused.errors, reason);
            QVERIFY(refused.status == 1 && refused.output.isEmpty());
        }
        for (const char* wrong : {" --seat 1:0", " --seat 1:0:chance:forty", " --seat a:0:chance",
                                  " --seat 1:0:sevens", " --open chance", " --fifty"})
            QCOMPARE(coach(last + wrong).status, 2);
    }

    void importsSayWhatTheyDidAndWhatTheyGuessed() {
        const Store store;
        const auto import = [&](const QString& kind, const QByteArray& bytes) {
            writeFile(store.folder.filePath("in.csv"), bytes);
            return run({"--data-dir", store.folder.path(), "import", kind, store.folder.filePath("in.csv")});
        };
        const Exit guessed = import("players", "Zoë,Núñez\nIan,McDonald\n");
        QCOMPARE(guessed.output, "Players: 2 new, 0 known. Rows skipped: 0.\n");
        VERIFY_CONTAINS(guessed.errors, "There is no heading");
        VERIFY_CONTAINS(import("players", "Ann,Bea,Cook\nDan,Ed,Fox\n").errors, "not clear which columns");
        VERIFY_CONTAINS(import("players", "Ann\n" + QByteArray(101, 'x')).errors,
                        "Line 2: A first name can have at most 100");
        QCOMPARE(import("history", "Ann\n").status, 1);
        QCOMPARE(store.players.all().size(), 2U);
    }

    void importsAndExportsKeepToAClass() {
        Store store;
        const QString path = store.folder.filePath("in.csv");
        const auto command = [&](const QStringList& words) {
            return run(QStringList{"--data-dir", store.folder.path()} + words);
        };
        writeFile(path, "Name,Class\nSam Lee,9Z\n");
        VERIFY_CONTAINS(command({"import", "players", path}).output, "1 new");
        VERIFY_CONTAINS(command({"export", "players", "--class", "9Z"}).errors, "There is no class “9Z”");
        VERIFY_CONTAINS(command({"import", "players", path, "--class", "7A"}).output, "0 new, 1 known");
        VERIFY_CONTAINS(command({"import", "players", path, "--class", "7B"}).output, "1 new, 0 known");
        QCOMPARE(command({"import", "players", path, "--class", " "}).status, 1);
        QCOMPARE(command({"export", "players", "--class", "7b"}).output,
                 "first_name,last_name,gamer_tag\r\nSam,Lee,\r\n");

        Store home;
        home.play("dice", "d6", {{home.add("Sam", "Lee"), "4"}});
        writeFile(path, QByteArray::fromStdString(home.csv()));
        QCOMPARE(command({"import", "history", path, "--class", "8"}).status, 1);
        VERIFY_CONTAINS(command({"import", "history", path, "--class", "7B"}).output, "1 new");
        QCOMPARE(command({"export", "history", "--class", "7A"}).output.count('\n'), 1);
        VERIFY_CONTAINS(command({"export", "history", "--class", "7B"}).output,
                        asText(store.players.all().at(1).getId()));
    }

    void whatOnlyTheUserKnowsCanBeGiven() {
        const Store store;
        const QString path = store.folder.filePath("in.csv");
        const QStringList import{"--data-dir", store.folder.path(), "import", "players"};
        writeFile(path, "Name\n\xC8\xE2\xE0\xED\n\xC8\xE2\xE0\xED\n");
        VERIFY_CONTAINS(run(import + QStringList{path}).errors, "add --encoding");
        QCOMPARE(run(import + QStringList{path, "--encoding=cp1251", "--merge-repeats"}).output,
                 "Players: 1 new, 0 known. Rows skipped: 2.\n");
        QCOMPARE(store.players.all().at(0).getName().getFullName(), "Иван");
        const QString workbook = PARLOUR_SOURCE "/tests/fixtures/classes.xlsx";
        VERIFY_CONTAINS(run(import + QStringList{workbook}).errors, "Choose one with --sheet");
        VERIFY_CONTAINS(run(import + QStringList{workbook, "--sheet", "7C"}).errors,
                        "more than once: Sam Lee.");

        const QString exported = store.folder.filePath("players.xlsx");
        QCOMPARE(run({"--data-dir", store.folder.path(), "export", "players", "--format=xlsx", "--output",
                      exported})
                     .status,
                 0);
        QVERIFY(readFile(exported).startsWith("PK"));
        QCOMPARE(run(import + QStringList{exported}).output, "Players: 0 new, 4 known. Rows skipped: 1.\n");
    }

    void hiddenRowsAreImportedOnRequest() {
        const Store store;
        const QString path = store.folder.filePath("in.xlsx");
        writeFile(path,
                  QByteArray::fromStdString(zipOf(xlsxOf({{xlsxRows({"Name", "Ann Lee", "~Bob Ray"})}}))));
        const QStringList import{"--data-dir", store.folder.path(), "import", "players", path};
        const Exit first = run(import);
        QCOMPARE(first.output, "Players: 1 new, 0 known. Rows skipped: 2.\n");
        QCOMPARE(first.errors,
                 "Hidden rows were left out: 1.\nTo import the hidden rows too, add --hidden-rows.\n");
        QCOMPARE(run(import + QStringList{"--hidden-rows"}).output,
                 "Players: 1 new, 1 known. Rows skipped: 1.\n");
    }

    // The finished workbook is far smaller than the temporary files that it is packed from.
    void aWorkbookThatIsCutShortReplacesNothing() {
#ifndef Q_OS_LINUX
        QSKIP("Needs prlimit");
#endif
        Store store;
        store.database.write([&] {
            for (int pupil = 0; pupil < 3000; ++pupil)
                store.add("Ann", "Lee " + std::to_string(pupil));
        });
        const QString path = store.folder.filePath("players.xlsx");
        const QStringList exporting{"--data-dir",    store.folder.path(), "export", "players",
                                    "--format=xlsx", "--output",          path};
        QCOMPARE(run(exporting).status, 0);
        const QByteArray good = readFile(path);
        for (const int limit : {0, 4096, 65'536, 102'400, 300'000}) {
            const Exit cut = run(exporting, {"prlimit", QString("--fsize=%1").arg(limit)});
            QCOMPARE(cut.status, 1);
            VERIFY_CONTAINS(cut.errors, "could not be written whole");
            QCOMPARE(readFile(path), good);
        }
        QCOMPARE(run(exporting).status, 0);
    }

    void anExportThatDoesNotFitLeavesTheOlderFile() {
#ifndef Q_OS_LINUX
        QSKIP("Needs prlimit");
#endif
        const Store store;
        const QString path = store.folder.filePath("h.csv");
        writeFile(path, "old");
        const Exit exit = run({"--data-dir", store.folder.path(), "export", "history", "--output", path},
                              {"prlimit", "--fsize=10"});
        QCOMPARE(exit.status, 1);
        VERIFY_CONTAINS(exit.errors, "h.csv could not be saved: File too large");
        QCOMPARE(readFile(path), "old");
    }

#ifdef Q_OS_WIN
    void anExportOverAFileThatIsOpenElsewhereIsRefused() {
        const Store store;
        QFile held(store.folder.filePath("h.csv"));
        writeFile(held.fileName(), "old");
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Exit exit =
            run({"--data-dir", store.folder.path(), "export", "history", "--output", held.fileName()});
        QCOMPARE(exit.status, 1);
        VERIFY_CONTAINS(exit.errors, "h.csv could not be saved: Access");
        QCOMPARE(held.readAll(), "old");
    }
#endif
};

QTEST_GUILESS_MAIN(Guarded<CommandsTest>)

} // namespace commands_suite

#include "commands_test.moc"
