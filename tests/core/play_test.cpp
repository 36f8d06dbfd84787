#include "core/games/dice/dice_game.h"
#include "core/games/play.h"
#include "core/games/rules.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QTest>

namespace play_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

Match seated(const GameType& type, const std::string& setup, std::size_t seats) {
    Match match = type.newMatch(setup);
    while (match.seats.size() < seats)
        match.seat(std::to_string(match.seats.size()), {"Ann", ""});
    return match;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameFollowsItsRulesAndResumesAnywhere() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            for (const GameType* type : allGames()) {
                Play play(*type,
                          seated(*type, type->defaultSetup,
                                 type->minSeats + random.next() % (type->maxSeats - type->minSeats + 1)));
                while (play.turn()) {
                    QVERIFY(!type->isFinished(play.match()) && !play.turn()->isMidMove);
                    if (random.below(8) == 0) {
                        const Play resumed(*type, play.match());
                        QVERIFY(resumed.turn()->seat == play.turn()->seat &&
                                resumed.turn()->actions() == play.turn()->actions());
                    }
                    const std::size_t before = play.match().moveCount();
                    play.actAtRandom(random);
                    QVERIFY(play.match().moveCount() > before && before < 5000U);
                }
                QVERIFY(type->isFinished(play.match()));
                QVERIFY_THROWS_EXCEPTION(IllegalMove, play.act(leaveToChance, random));
            }
        });
    }

    void everyGameKeepsChoicesApartFromChanceAndSaysIfItHasAny() {
        Random random(1);
        for (const GameType* type : allGames()) {
            bool hasChosen = false;
            for (int game = 0; game < 5; ++game) {
                const std::unique_ptr<Position> position =
                    rulesOf(*type).start(seated(*type, type->defaultSetup, type->minSeats));
                while (const std::optional<Turn> turn = position->turn()) {
                    for (const Chance& chance : turn->chances)
                        QVERIFY2(chance.weight > 0 && std::ranges::count(turn->choices, chance.move) == 0,
                                 type->id.c_str());
                    hasChosen |= !turn->choices.empty();
                    const std::vector<int> actions = turn->actions();
                    const int action = actions.at(random.below(static_cast<int>(actions.size())));
                    position->apply(action == leaveToChance ? drawMove(turn->chances, random).value()
                                                            : action);
                }
            }
            QVERIFY2(hasChosen == rulesOf(*type).hasChoices(), type->id.c_str());
        }
    }

    void aGameIsSolvedOnceForAllWhoAsk() {
        const Rules& pig = rulesOf(gameType("pig"));
        std::stop_source impatient;
        impatient.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(pig.coach("50", {impatient.get_token(), {}})));

        std::atomic<bool> hasGivenUp = false;
        const auto askMeanwhile = [&](double) {
            std::thread([&] {
                try {
                    static_cast<void>(pig.coach("50", {impatient.get_token(), {}}));
                } catch (const Cancelled&) {
                    hasGivenUp = true;
                }
            }).join();
        };
        const std::shared_ptr<const Coach> first = pig.coach("50", {{}, askMeanwhile});
        QVERIFY(first && hasGivenUp);
        QCOMPARE(pig.coach("50"), first);
        QVERIFY(pig.coach("30") != first);
    }

    void nobodyChoosesWhatChanceDoesOrSkipsAChoice() {
        Random random(1);
        Play dice(diceType(), seated(diceType(), "2d6", 1));
        VERIFY_CONTAINS(refusal([&] { dice.act(6, random); }), "Move 1 of this seat, “6”, is not possible");
        VERIFY_CONTAINS(refusal([&] { dice.make(7); }), "“7”");
        const GameType& hands = gameType("rock-paper-scissors");
        VERIFY_CONTAINS(refusal([&] { Play(hands, seated(hands, "random", 1)).act(leaveToChance, random); }),
                        "A choice");
        QCOMPARE(dice.match().moveCount(), 0U);
    }

    void aSeedRollsWhatThePlayersOwnDiceWould() {
        for (const char* dice : {"d20", "2d6", "5d8", "4d6kh3-d{1,1,9}+dF"}) {
            Random one(7);
            Random other(7);
            Play play(diceType(), seated(diceType(), dice, 1));
            play.act(leaveToChance, one);
            QCOMPARE(play.match().seats[0].moves,
                     rollDice(Player(Name("Ann", ""), "", makeRollable(dice)), other).seats[0].moves);
        }
    }
};

QTEST_APPLESS_MAIN(Guarded<PlayTest>)

} // namespace play_suite

#include "play_test.moc"

#include <algorithm>
#include <atomic>
#include <thread>
