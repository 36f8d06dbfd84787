#include "core/games/pig/pig_coach.h"
#include "core/games/pig/strategies.h"
#include "core/games/play.h"
#include "core/games/with_rules.h"

#include <utility>

namespace parlour {
namespace {

int goalOf(const std::string& setup) {
    for (const int goal : PigPosition::goals) {
        if (setup == std::to_string(goal))
            return goal;
    }
    throw Error(message("Pig", "The goal must be 100, 50 or 30, not “%1”.").arg(setup));
}

class PigRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        return std::make_unique<PigPosition>(PigPosition::opening(goalOf(match.setup), match.seats.size()));
    }

    [[nodiscard]] bool hasChoices() const override { return true; }

    void settle(Match& match) const override {
        const PigPosition position = PigPosition::of(match);
        for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
            match.seats[seat].score = position.score(seat);
        if (position.isOver())
            match.rankByScore();
    }

    /// A line for each turn.
    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        std::vector<Message> lines;
        std::vector<Message> faces;
        const auto watch = [&](const Position& before, int move) {
            PigPosition now = static_cast<const PigPosition&>(before);
            now.apply(move);
            if (move != PigPosition::hold)
                faces.push_back(Message::number(move));
            if (now.atRisk() > 0)
                return;
            const std::size_t seat = now.last().seat;
            const Message line = move == 1 ? message("Pig", "%1 rolled %2, and stayed on %3.")
                                           : message("Pig", "%1 rolled %2, and banked up to %3.");
            lines.push_back(line.arg(match.nameOf(seat))
                                .arg(Message::join(std::exchange(faces, {}), " "))
                                .arg(now.score(seat)));
        };
        const Play replay(pigType(), match, watch);
        lines.push_back(pigResult(match));
        match.describeHelp(lines);
        return lines;
    }

    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return message("Pig", "%n point(s)", nullptr, score);
    }

    [[nodiscard]] bool countsForRecord(const std::string& /*setup*/) const override { return false; }

    [[nodiscard]] std::vector<Experiment> experiments(const std::string& /*setup*/) const override {
        const auto faces = [](const std::string& setup, const Seat& seat) {
            std::vector<std::int64_t> moves = everyMove(setup, seat);
            std::erase(moves, PigPosition::hold);
            return moves;
        };
        return {{message("FruitDice", "Single rolls"), message("Dice", "Face"), "d6", Subject::Die, faces}};
    }

    [[nodiscard]] bool hasCoach(std::size_t seats) const override { return seats <= 2; }

    [[nodiscard]] std::shared_ptr<const Coach> makeCoach(const std::string& setup,
                                                         const Progress& progress) const override {
        return std::make_shared<PigCoach>(goalOf(setup), progress);
    }
};

} // namespace

const GameType& pigType() {
    static const GameType type = withRules<PigRules>({
        .id = "pig",
        .title = message("Pig", "Pig"),
        .objective = message("Pig", "To reach the goal first, by knowing when to stop"),
        .rules = message(
            "Pig",
            "Two to six players race to the goal. On your turn, roll the die as often as you dare. A 2 to 6 adds to your pile, but a 1 loses the pile and ends your turn. Hold to bank the pile and pass the die. Reach the goal with your score and your pile together, and you win at once. Gentle makes mistakes, Steady holds on 20, and Perfect never chooses wrongly. Hint gives the exact chance of winning after each choice, and the tutor warns you of a costly one; a game with such advice is marked as helped. With more than two players there is no coach, no review and no Perfect."),
        .minSeats = 2,
        .maxSeats = PigPosition::mostSeats,
        .defaultSetup = "100",
        .moveWords = {"1", "2", "3", "4", "5", "6", "hold"},
        .computers = {{Skill::Gentle,
                       [](const Position& position, Random& random) {
                           return actBy(gentleStrategy(), position, random);
                       }},
                      {Skill::Steady,
                       [](const Position& position, Random& random) {
                           return actBy(steadyStrategy(), position, random);
                       }},
                      {Skill::Perfect}},
    });
    return type;
}

} // namespace parlour
