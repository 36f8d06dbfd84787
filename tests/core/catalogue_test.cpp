#include "core/storage/catalogue_store.h"
#include "tests/support/store.h"

#include <QTest>

namespace catalogue_suite {

using namespace parlour;
using namespace parlour::test;

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleReportIsExact() {
        QCOMPARE(Game().printReport(), "Title : Revenge of the Killer Zombies\n"
                                       "Objective : To thrill\n"
                                       "Download cost : 75\n"
                                       "Number of downloads to date : 6784\n"
                                       "Best score to date : 20000\n"
                                       "Player with best score : Prof Linge\n"
                                       "Earnings to date : 508800\n"
                                       "Manager’s name : Bailey\n");
    }

    void aDownloadIsCountedAndANewPriceRestatesEarnings() {
        Game game;
        QCOMPARE(game.download().render(),
                 "Congratulations on downloading Revenge of the Killer Zombies! It cost 75 pence.");
        QCOMPARE(game.getDownloads(), 6785);
        game.setCostInPence(1'000'000);
        game.setDownloads(1'000'000'000'000);
        QCOMPARE(game.calculateEarnings(), 1'000'000'000'000'000'000);
        VERIFY_CONTAINS(refusal([&] { game.download(); }), "from 0 to 1000000000000");
        VERIFY_CONTAINS(refusal([&] { game.setCostInPence(-1); }), "from 0 to 1000000");
        VERIFY_CONTAINS(refusal([&] { game.setObjective(std::string(1001, 'x')); }), "1000 characters");
        VERIFY_CONTAINS(refusal([] { Game::parseScore("1000000000001"); }), "A score must be");
    }

    void onlyAStrictlyHigherScoreCounts() {
        Game game("Go", "", 0, Manager("Lee", "7"));
        QVERIFY(!game.checkScore(0, "Ann"));
        VERIFY_CONTAINS(game.printReport(), "Player with best score : nobody yet");
        QVERIFY(game.checkScore(5, "Bob"));
        QVERIFY(!game.checkScore(5, "Cat"));
        QCOMPARE(game.getBestPlayer(), "Bob");
        QCOMPARE(game.getManager().getManagerID(), "7");
    }

    void titlesAreUnique() {
        Store store;
        CatalogueStore catalogue(store.database);
        catalogue.add(Game());
        const std::string key = catalogue.add(Game("Go", "", 0, {}));
        QCOMPARE(catalogue.find("revenge of the killer zombies").game.printReport(), Game().printReport());
        VERIFY_CONTAINS(refusal([&] { catalogue.add(Game()); }), "already has");
        VERIFY_CONTAINS(
            refusal([&] { catalogue.change(key, [](Game& game) { game.setTitle("card drop"); }); }),
            "already has");
        catalogue.remove(key);
        VERIFY_CONTAINS(refusal([&] { static_cast<void>(catalogue.find("Go")); }), "no game called “Go”");
        VERIFY_CONTAINS(refusal([&] { catalogue.remove("dice"); }), "cannot be deleted");
    }

    void gamesFollowTheirManager() {
        Store store;
        CatalogueStore catalogue(store.database);
        catalogue.add(Game("Go", "", 0, Manager("Lee", "1")));
        catalogue.saveManager({"Ash", "2"});
        VERIFY_CONTAINS(refusal([&] { catalogue.saveManager({"Lee", "2"}, "1"); }), "Another manager");
        catalogue.saveManager({"Li", "3"}, "1");
        QCOMPARE(catalogue.managers().size(), 2U);
        QCOMPARE(catalogue.find("Go").game.getManager().getSurname(), "Li");
        catalogue.removeManager("3");
        VERIFY_CONTAINS(catalogue.find("Go").game.printReport(), "Manager’s name : nobody yet");
    }

    void aBuiltInRecordFollowsTheHistory() {
        Store store;
        CatalogueStore catalogue(store.database);
        const auto best = [&](const char* title) {
            const Game game = catalogue.find(title).game;
            return std::to_string(game.getBestScore()) + ' ' + game.getBestPlayer();
        };
        Player bob = store.add("Bob");
        const Player ann = store.add("Ann");
        store.play("card-drop", "2", {{bob, "yellow yellow"}, {ann, "red red"}});
        store.play("card-drop", "2", {{ann, "yellow yellow"}, {bob, "red red"}});
        store.play("dice", "d20", {{bob, "20"}});
        store.play("rock-paper-scissors", "learner", {{bob, "rock scissors"}});
        store.play("fruit-dice", "", {{bob, "1 1 1 1 1 1 1 1 1 1"}});
        catalogue.change("card-drop", [](Game& game) { game.checkScore(99, "Cheat"); });
        QCOMPARE(best("Card Drop"), "2 Bob");
        for (const char* title : {"Dice", "Rock Paper Scissors", "Fruit Dice"})
            QCOMPARE(best(title), "0 ");
        bob.setName({"Rob", ""});
        store.players.update(bob);
        QCOMPARE(best("Card Drop"), "2 Rob");
        store.players.remove(bob.getId());
        QCOMPARE(best("Card Drop"), "2 Deleted player");
        store.history.remove(std::array{MatchKey{store.finished().front().finishedAt, 1}});
        QCOMPARE(best("Card Drop"), "2 Ann");
    }
};

QTEST_APPLESS_MAIN(Guarded<CatalogueTest>)

} // namespace catalogue_suite

#include "catalogue_test.moc"
