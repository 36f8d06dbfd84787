// As released in version 1.1, but for its namespace.
#include "core/games/pig/pig_coach.h"
#include "core/games/pig/strategies.h"
#include "core/games/play.h"

#include <utility>

namespace parlour::released {

const GameType& pigType();

namespace {

int goalOf(const std::string& setup) {
    for (const int goal : PigPosition::goals) {
        if (setup == std::to_string(goal))
            return goal;
    }
    throw Error(message("Pig", "The goal must be 100, 50 or 30, not “%1”.").arg(setup));
}

std::size_t movesEach(const std::string& setup) {
    goalOf(setup);
    return 0;
}

void settle(Match& match) {
    const PigPosition position = PigPosition::of(match);
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
        match.seats[seat].score = position.score(seat);
    if (position.isOver())
        match.rankByScore();
}

/// A line for each turn.
std::vector<Message> describe(const Match& match) {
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
    if (match.wasHelped())
        lines.push_back(message("Coach", "The coach helped in this game."));
    return lines;
}

std::vector<Experiment> experiments(const std::string& /*setup*/) {
    const auto faces = [](const std::string& setup, const Seat& seat) {
        std::vector<std::int64_t> moves = everyMove(setup, seat);
        std::erase(moves, PigPosition::hold);
        return moves;
    };
    return {{message("FruitDice", "Single rolls"), message("Dice", "Face"), "d6", Subject::Die, faces}};
}

} // namespace

const GameType& pigType() {
    static const GameType type{
        .id = "pig",
        .title = message("Pig", "Pig"),
        .objective = message("Pig", "To reach the goal first, by knowing when to stop"),
        .rules = message(
            "Pig",
            "Two players race to the goal. On your turn, roll the die as often as you dare. A 2 to 6 adds to your pile, but a 1 loses the pile and ends your turn. Hold to bank the pile and pass the die. Reach the goal with your score and your pile together, and you win at once. Gentle makes mistakes, Steady holds on 20, and Perfect never chooses wrongly. Hint gives the exact chance of winning after each choice, and the tutor warns you of a costly one; a game with such advice is marked as helped."),
        .minSeats = 2,
        .maxSeats = 2,
        .defaultSetup = "100",
        .moveWords = {"1", "2", "3", "4", "5", "6", "hold"},
        .movesEach = movesEach,
        .settle = settle,
        .describe = describe,
        .scoreText = [](std::int64_t score) { return message("Pig", "%n point(s)", nullptr, score); },
        .experiments = experiments,
        .countsForRecord = [](const std::string&) { return false; },
        .start = [](const Match& match) -> std::unique_ptr<Position> {
            return std::make_unique<PigPosition>(goalOf(match.setup));
        },
        .makeCoach = [](const std::string& setup, const Progress& progress) -> std::shared_ptr<const Coach> {
            return std::make_shared<PigCoach>(goalOf(setup), progress);
        },
        .computers = {{Skill::Gentle,
                       [](const Position& position, Random& random) {
                           return actBy(gentleStrategy(), position, random);
                       }},
                      {Skill::Steady,
                       [](const Position& position, Random& random) {
                           return actBy(steadyStrategy(), position, random);
                       }},
                      {Skill::Perfect}},
    };
    return type;
}

} // namespace parlour::released
