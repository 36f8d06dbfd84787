#include "core/games/fruit_dice/fruit_dice.h"
#include "core/games/with_rules.h"

#include "core/text/error.h"

namespace parlour {
namespace {

std::int64_t apples(const std::vector<int>& faces) {
    return FruitDiceGame(faces).getApples();
}

std::string prizeDie() {
    std::string faces;
    for (int face = 1; face <= 6; ++face)
        faces += (face == 1 ? "d{" : ",") + std::to_string(FruitDiceGame::prize(face));
    return faces + '}';
}

class FruitDiceRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        static const std::vector<Chance> faces = evenChances({1, 2, 3, 4, 5, 6});
        const std::size_t seats = match.seats.size();
        return fixedCourse(seats * movesEach(match.setup), [seats](std::size_t made) {
            return Turn{.seat = made % seats, .chances = faces};
        });
    }

    [[nodiscard]] std::size_t movesEach(const std::string& setup) const override {
        if (!setup.empty())
            throw Error(message("FruitDice", "Fruit Dice has no setup, but “%1” was given.").arg(setup));
        return FruitDiceGame::rollsEach;
    }

    [[nodiscard]] bool hasChoices() const override { return false; }

    void settle(Match& match) const override {
        for (Seat& seat : match.seats) {
            const FruitDiceGame game(seat.moves);
            seat.score = game.getPoints();
            seat.apples = game.getApples();
        }
        if (fruitDiceType().isFinished(match))
            match.rankByScore();
    }

    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        std::vector<Message> lines;
        for (std::size_t roll = 0; roll < FruitDiceGame::rollsEach; ++roll) {
            for (const Seat& seat : match.seats) {
                lines.push_back(message("Games", "%1: %2")
                                    .arg(seat.name.display())
                                    .arg(FruitDiceGame().replay(seat.moves.at(roll))));
            }
        }
        lines.push_back(fruitDiceResult(match));
        return lines;
    }

    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        // Points come in fives, so English and the translations never need the singular.
        return message("FruitDice", "%1 points").arg(score);
    }

    [[nodiscard]] std::vector<Experiment> experiments(const std::string& /*setup*/) const override {
        return {
            {.title = message("FruitDice", "Points in ten rolls"),
             .axis = message("FruitDice", "Points"),
             .dice = std::to_string(FruitDiceGame::rollsEach) + prizeDie(),
             .subject = Subject::Die,
             .observe = [](const std::string&, const Seat& seat) { return std::vector{seat.score}; },
             .rarity = message("FruitDice", "1 game in %1 ends on exactly %2 points.")},
            {message("FruitDice", "Single rolls"), message("Dice", "Face"), "d6", Subject::Die, everyMove}};
    }
};

} // namespace

std::size_t fruitDiceTurn(const Match& match) {
    return match.moveCount() % match.seats.size();
}

Message fruitDiceResult(const Match& match) {
    return fruitDiceType().resultByScore(match);
}

const GameType& fruitDiceType() {
    static const GameType type = withRules<FruitDiceRules>({
        .id = "fruit-dice",
        .title = message("FruitDice", "Fruit Dice"),
        .objective = message("FruitDice", "To win the most points in ten rolls"),
        .rules = message("FruitDice",
                         "One to six players take turns to roll a die, ten rolls each. A 6 wins 10 "
                         "points, a 5 wins 10 points and an apple, a 2 or 4 wins 5 points, and a 1 or 3 "
                         "loses 15. Most points wins, and equal leaders tie."),
        .maxSeats = 6,
        .defaultSetup = "",
        .scoreDie = prizeDie(),
        .figures = {{message("FruitDice", "Apples"), apples}},
    });
    return type;
}

} // namespace parlour
