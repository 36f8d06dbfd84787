#include "core/chance/dice.h"
#include "core/players/player_app.h"
#include "tests/support/store.h"

#include <QTest>

namespace players_suite {

using namespace parlour;
using namespace parlour::test;

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void constructorsSupplyAPairOfDice() {
        for (const Player& player : {Player(), Player("a", "b"), Player(Name("a", "b"), "tag")})
            QVERIFY(dynamic_cast<PairOfDice*>(&player.getRollable()));
        const Player own(Name("a", "b"), "tag", std::make_unique<Die>(20));
        QCOMPARE(own.getRollable().getNotation(), "d20");
        QVERIFY(&Player(own).getRollable() != &own.getRollable());
    }

    void aFullNameIsTidiedAndSplit() {
        const std::vector<std::array<const char*, 3>> cases{{"JOE BLOGGS", "Joe", "Bloggs"},
                                                            {"  joe \t bloggs\n", "Joe", "Bloggs"},
                                                            {"mary-jane o'brien", "Mary-Jane", "O'Brien"},
                                                            {"ian o’BRIEN", "Ian", "O’Brien"},
                                                            {"josé garcía lópez", "José", "García López"},
                                                            {"E\u0301LISE\u00A0ÑU", "E\u0301lise", "Ñu"},
                                                            {"suharto", "Suharto", ""}};
        for (const auto& [typed, first, family] : cases) {
            Player player;
            player.setFullPlayerName(typed);
            QCOMPARE(player.getName().getFirstName(), first);
            QCOMPARE(player.getName().getFamilyName(), family);
        }
    }

    void aBadNameChangesNothing() {
        Player player("Joe", "Bloggs");
        QCOMPARE(refusal([&] { player.setFullPlayerName("  "); }), "A name cannot be empty.");
        VERIFY_CONTAINS(refusal([&] { player.setFullPlayerName(std::string(101, 'x')); }), "100 characters");
        VERIFY_CONTAINS(refusal([&] { player.setName({"a\1", ""}); }), "control characters");
        QCOMPARE(player.getName().getFullName(), "Joe Bloggs");
    }

    void aTagTakesANumberFromOneToAHundred() {
        Player player("Joe", "Bloggs");
        for (const int number : {1, 100, 50}) {
            QVERIFY(player.generateGamerTag(number));
            QCOMPARE(player.getGamerTag(), "sggolbeoj" + std::to_string(number));
        }
        for (const int number : {0, 101, -1}) {
            QVERIFY(!player.generateGamerTag(number));
            QCOMPARE(player.getGamerTag(), "sggolbeoj50");
        }
    }

    void aTagKeepsCharactersWhole() {
        Player player("Zoe\u0308 👩‍👩‍👧", "García López");
        player.generateGamerTag(7);
        QCOMPARE(player.getGamerTag(), "zepólaícrag👩‍👩‍👧e\u0308oz7");
    }

    void theSearchNeedsFamilyNameAndNumber() {
        const std::vector<Player> players{{Name("Joe", "Bloggs"), "xBLOGGS50"},
                                          {Name("Jo", "Bloggs"), "sggolboj50"},
                                          {Name("Zoë", "Núñez"), "NÚÑEZ5"},
                                          {Name("Suharto", ""), "suharto5"}};
        QCOMPARE(PlayerApp::execute(players, 50), "JOE, bloggs\n");
        QCOMPARE(PlayerApp::execute(players, 5), "JOE, bloggs\nZOË, núñez\n");
        QCOMPARE(PlayerApp::execute(players, 7), "");
    }
};

QTEST_APPLESS_MAIN(Guarded<PlayersTest>)

} // namespace players_suite

#include "players_test.moc"
