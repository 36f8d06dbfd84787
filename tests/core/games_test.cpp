#include "core/games/card_drop/card_drop.h"
#include "core/games/dice/dice_game.h"
#include "core/games/fruit_dice/fruit_dice.h"
#include "core/games/move_codec.h"
#include "core/games/outside_match.h"
#include "core/games/play.h"
#include "core/games/rock_paper_scissors/losing_run.h"
#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "core/games/rules.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

#include <QTest>

namespace games_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

Player named(const std::string& first) {
    Player player(first, "smith");
    player.setId(first);
    return player;
}

Match matchOf(const GameType& type, const std::string& setup, const std::vector<std::vector<int>>& moves) {
    Match match = type.newMatch(setup);
    for (const std::vector<int>& each : moves) {
        const Player player = named(std::array{"bob", "jane", "ann"}.at(match.seats.size()));
        match.seat(player.getId(), player.getName());
        match.seats.back().moves = each;
    }
    rulesOf(type).settle(match);
    return match;
}

CardDrop ending(int drops, int firstYellows, int secondYellows) {
    const auto sides = [drops](int yellows) {
        std::vector<int> moves(drops, static_cast<int>(Side::Red));
        std::fill_n(moves.begin(), yellows, static_cast<int>(Side::Yellow));
        return moves;
    };
    return CardDrop(
        matchOf(cardDropType(), std::to_string(drops), {sides(firstYellows), sides(secondYellows)}));
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void theChanceOfALosingRunAgreesWithCounting() {
        constexpr int rounds = 9;
        constexpr int sessions = 19'683; // three outcomes a round
        for (const int length : {1, 5, 9, 10}) {
            int withRun = 0;
            for (int session = 0; session < sessions; ++session)
                withRun +=
                    QString::number(session, 3).rightJustified(rounds, '0').contains(QString(length, '0'));
            QVERIFY(std::abs(chanceOfLosingRun(length, rounds) - 1.0 * withRun / sessions) < 1e-12);
        }
    }

    void cardDropWordsItsEndings() {
        QCOMPARE(ending(25, 14, 13).displayResults().render(),
                 "Congratulations bob! you have won the game with 14 Yellows.");
        QCOMPARE(ending(2, 2, 0).determineWinner(), 0U);
        QCOMPARE(ending(2, 0, 1).displayResults().render(),
                 "Congratulations jane! you have won the game with 1 Yellow.");
        QVERIFY(!ending(2, 1, 1).determineWinner());
        QCOMPARE(ending(2, 1, 1).displayResults().render(), "No player won this game. It was a tie.");
        QCOMPARE(ending(2, 1, 1).match().seats[1].outcome, Outcome::Tie);
        QCOMPARE(toString(Side::Yellow).render() + toString(static_cast<Side>(2)).render(), "YellowRed");
    }

    void cardDropChecksTheNumberOfDrops() {
        const auto reason = [](const std::string& text) {
            return refusal([&] { CardDrop::parseDrops(text); });
        };
        for (const char* text : {"26", "222", "123456789012345678901234567890"})
            QCOMPARE(reason(text), "Error! Number must be less than 26.");
        for (const char* text : {"1", "0", "-1", "-123456789012345678901234567890"})
            QCOMPARE(reason(text), "Error! Number must be greater than 1.");
        for (const char* text : {"ten", "2.5", ""})
            QCOMPARE(reason(text), "Error! Invalid integer. Try again.");
        QCOMPARE(CardDrop::parseDrops(" 25 "), 25);
        QCOMPARE(CardDrop::parseDrops("2"), 2);
    }

    void cardDropSeatsTwoAndLetsEachDropInTurn() {
        CardDrop game(25);
        QCOMPARE(game.playerInput(named("bob")).render(), "Good luck bob, you are ready to play the game.");
        VERIFY_CONTAINS(refusal([&] { game.playerInput(named("bob")); }), "two seats");
        game.playerInput(named("jane"));
        VERIFY_CONTAINS(refusal([&] { game.playerInput(named("ann")); }), "two players");
        QCOMPARE(game.turnPrompt().render(), "It is time to drop the card 25 times.");
        Random random(1);
        for (std::size_t drop = 0; drop < 50; ++drop) {
            QCOMPARE(game.turn(), drop / 25);
            const Side side = game.dropCard(random);
            QCOMPARE(game.match().seats[drop / 25].moves.back(), static_cast<int>(side));
        }
        QVERIFY(!game.turn());
    }

    void fruitDicePaysEachFace() {
        const std::array messages{"You rolled 1: you lose 15 points",
                                  "You rolled 2: you win 5 points",
                                  "You rolled 3: you lose 15 points",
                                  "You rolled 4: you win 5 points",
                                  "You rolled 5: you win 10 points and an apple",
                                  "You rolled 6: you win 10 points"};
        const std::array points{-15, 5, -15, 5, 10, 10};
        Random random(1);
        for (std::set<int> seen; seen.size() < 6;) {
            FruitDiceGame game;
            const std::string said = game.play(random).render();
            const int face = game.getLastFace();
            seen.insert(face);
            QCOMPARE(said, messages.at(face - 1));
            QCOMPARE(game.getPoints(), points.at(face - 1));
            QCOMPARE(game.getApples(), face == 5 ? 1 : 0);
            QCOMPARE(game.getCount(face), 1);
        }
        QCOMPARE(FruitDiceGame({1, 1, 5}).toString().render(),
                 "-20 points and 1 apple; 1 came up 2 times, 2 came up 0 times, 3 came up 0 times, "
                 "4 came up 0 times, 5 came up 1 time, 6 came up 0 times");
    }

    void fruitDiceLeadersTie() {
        const auto ten = [](int face) { return std::vector<int>(10, face); };
        const Match tie = matchOf(fruitDiceType(), "", {ten(5), ten(1), ten(6)});
        QCOMPARE(fruitDiceResult(tie).render(), "It is a tie at 100 points: bob, ann.");
        QCOMPARE(tie.seats[1].outcome, Outcome::Loss);
        QCOMPARE(fruitDiceResult(matchOf(fruitDiceType(), "", {ten(1), ten(2)})).render(),
                 "jane wins with 50 points!");
        QCOMPARE(matchOf(fruitDiceType(), "", {ten(1)}).seats[0].outcome, Outcome::None);
        QCOMPARE(fruitDiceTurn(matchOf(fruitDiceType(), "", {{1, 2}, {3}, {4}})), 1U);
    }

    void diceRollsThePlayersOwn() {
        const Player player(Name("Bob", ""), "", makeRollable("5d8"));
        Random random(1);
        const Match match = rollDice(player, random);
        QCOMPARE(match.setup, "5d8");
        QCOMPARE(match.seats[0].moves, player.getRollable().getFaces());
        QCOMPARE(diceType().summarise(matchOf(diceType(), "3d6kh2", {{4, 1, 6}})).render(),
                 "Dice: bob smith rolled 3d6kh2: 4, 1 (dropped), 6. Total: 10");
    }

    void allNinePairingsAreDecided() {
        const std::array<const char*, 9> lines{
            "TIE: Player-rock computer-rock",        "LOSS: Player-rock computer-paper",
            "WIN: Player-rock computer-scissors",    "WIN: Player-paper computer-rock",
            "TIE: Player-paper computer-paper",      "LOSS: Player-paper computer-scissors",
            "LOSS: Player-scissors computer-rock",   "WIN: Player-scissors computer-paper",
            "TIE: Player-scissors computer-scissors"};
        const GameType& type = rockPaperScissorsType();
        for (int pairing = 0; pairing < 9; ++pairing) {
            const Match match = matchOf(type, "random", {{1 + pairing / 3, 1 + pairing % 3}});
            QCOMPARE(type.summarise(match).render(), lines.at(pairing));
            const char initial = lines.at(pairing)[0];
            QCOMPARE(rulesOf(type).describe(match)[2].render(), initial == 'W'   ? "You win!"
                                                                : initial == 'L' ? "You lose!"
                                                                                 : "It's a tie!");
        }
        QCOMPARE(Message::join(rulesOf(type).describe(matchOf(type, "random", {{1, 3}})), "|").render(),
                 "Computer picks: scissors|User picks: rock|You win!");
    }

    void aThrowIsReadInAnyCase() {
        QVERIFY(parseHand(" RoCk ") == Hand::Rock);
        QVERIFY(parseHand("SCISSORS") == Hand::Scissors);
        for (const char* text : {"", "r", "rocks", "rock paper"})
            QCOMPARE(refusal([&] { parseHand(text); }), "Please type rock, paper or scissors.");
    }

    void everyGamePlaysToAnEndThatAFileCanHold() {
        forEverySeed([](std::uint64_t seed) {
            Random random(seed);
            for (const GameType* type : allGames()) {
                Match match = type->newMatch(type->defaultSetup);
                for (auto seats = type->minSeats + random.next() % (type->maxSeats - type->minSeats + 1);
                     seats > 0; --seats)
                    match.seat(std::to_string(seats), {"Ann", ""});
                Match read = match;
                Play play(*type, match);
                while (play.turn())
                    play.actAtRandom(random);
                rulesOf(*type).settle(match = play.match());
                QVERIFY(!rulesOf(*type).describe(match).empty());
                QVERIFY(type->summarise(match).render().find_first_of("\n%") == std::string::npos);

                std::vector<Claim> claims;
                for (const Seat& seat : match.seats) {
                    MoveCodec(*type).readSeat(MoveCodec(*type).writeSeat(seat), read.seats[claims.size()]);
                    claims.push_back({seat.score, seat.outcome});
                }
                checkOutsideMatch(read, claims);
                QCOMPARE(read, match);
            }
        });
    }

    // What a program written against a release sees of today's games.
    void theReleasedFieldsStillPlayEveryGame() {
        for (const GameType* type : allGames()) {
            Match match = type->newMatch(type->defaultSetup);
            for (std::size_t seat = 0; seat < type->minSeats; ++seat)
                match.seat(std::to_string(seat), {"Ann", ""});
            Play play(*type, match);
            for (Random random(3), same(3); play.turn(); play.actAtRandom(same))
                type->playMove(match, random);
            Match expected = play.match();
            rulesOf(*type).settle(expected);
            type->settle(match);
            QCOMPARE(match, expected);
            QCOMPARE(type->readMoves(type->writeSeat(match.seats[0])), match.seats[0].moves);
            QCOMPARE(type->describe(match).back().render(), rulesOf(*type).describe(match).back().render());
            QCOMPARE(type->makeCoach != nullptr, type->id == "pig" || type->id == "five-dice");
            QVERIFY_THROWS_EXCEPTION(Error, type->movesEach("no such setup"));
        }
    }

    void aChangedCopyOfAGameGoesByItsOwnFields() {
        GameType copy = cardDropType();
        copy.scoreText = [](std::int64_t) { return Message::verbatim("some"); };
        VERIFY_CONTAINS(copy.summarise(ending(2, 2, 0).match()).render(), "bob smith with some (Win)");
    }
};

QTEST_APPLESS_MAIN(Guarded<GamesTest>)

} // namespace games_suite

#include "games_test.moc"
