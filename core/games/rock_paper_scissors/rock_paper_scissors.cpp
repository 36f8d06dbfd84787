#include "core/games/rock_paper_scissors/rock_paper_scissors.h"

#include "core/games/with_rules.h"
#include "core/text/error.h"

namespace parlour {
namespace {

class RockPaperScissorsRules final : public Rules {
public:
    // Whichever opponent it is, the rules know only that it may throw any of the three.
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        static const std::vector hands{static_cast<int>(Hand::Rock), static_cast<int>(Hand::Paper),
                                       static_cast<int>(Hand::Scissors)};
        static const std::vector<Chance> replies = evenChances(hands);
        return fixedCourse(movesEach(match.setup), [](std::size_t made) {
            return made == 0 ? Turn{.choices = hands} : Turn{.chances = replies, .isMidMove = true};
        });
    }

    [[nodiscard]] std::size_t movesEach(const std::string& setup) const override {
        if (setup != randomOpponent && setup != learningOpponent)
            throw Error(message("RockPaperScissors", "The opponent must be “random” or “learner”, not “%1”.")
                            .arg(setup));
        return 2;
    }

    [[nodiscard]] bool hasChoices() const override { return true; }

    void settle(Match& match) const override {
        Seat& seat = match.seats.front();
        seat.outcome = roundOf(match).outcome();
        seat.score = seat.outcome == Outcome::Loss ? 0 : seat.score + (seat.outcome == Outcome::Win ? 1 : 0);
    }

    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        const Round round = roundOf(match);
        return {message("RockPaperScissors", "Computer picks: %1").arg(toString(round.computer)),
                message("RockPaperScissors", "User picks: %1").arg(toString(round.player)),
                round.outcome() == Outcome::Win    ? message("RockPaperScissors", "You win!")
                : round.outcome() == Outcome::Loss ? message("RockPaperScissors", "You lose!")
                                                   : message("RockPaperScissors", "It's a tie!")};
    }

    [[nodiscard]] std::optional<Message> line(const Match& match) const override {
        const Round round = roundOf(match);
        const Message pattern =
            round.outcome() == Outcome::Win    ? message("RockPaperScissors", "WIN: Player-%1 computer-%2")
            : round.outcome() == Outcome::Loss ? message("RockPaperScissors", "LOSS: Player-%1 computer-%2")
                                               : message("RockPaperScissors", "TIE: Player-%1 computer-%2");
        return pattern.arg(toString(round.player)).arg(toString(round.computer));
    }

    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return message("RockPaperScissors", "%n win(s) in a row", nullptr, score);
    }

    [[nodiscard]] Message setupName(const std::string& setup) const override {
        return setup == learningOpponent ? message("Games", "Learner") : message("Games", "Random");
    }

    [[nodiscard]] bool countsForRecord(const std::string& setup) const override {
        return setup == randomOpponent;
    }

    [[nodiscard]] std::vector<Experiment> experiments(const std::string& opponent) const override {
        const auto against = [&opponent](auto total) {
            return [opponent, total](const std::string& setup, const Seat& seat) {
                return setup == opponent ? std::vector<std::int64_t>{total(seat)}
                                         : std::vector<std::int64_t>();
            };
        };
        const std::vector hands{toString(Hand::Rock), toString(Hand::Paper), toString(Hand::Scissors)};
        const Message rival = opponent == randomOpponent ? message("RockPaperScissors", "%1 (Random)")
                                                         : message("RockPaperScissors", "%1 (Learner)");
        const Message pick = message("RockPaperScissors", "Pick");
        return {{rival.arg(message("RockPaperScissors", "Outcomes")),
                 message("RockPaperScissors", "Outcome"),
                 "d3",
                 Subject::Player,
                 against([](const Seat& seat) { return static_cast<int>(seat.outcome); }),
                 {outcomeText(Outcome::Win), outcomeText(Outcome::Tie), outcomeText(Outcome::Loss)},
                 message("RockPaperScissors", "By luck alone, 1 round in %1 ends this way.")},
                {rival.arg(message("RockPaperScissors", "Players’ picks")), pick, "d3", Subject::Player,
                 against([](const Seat& seat) { return seat.moves.at(0); }), hands},
                {rival.arg(message("RockPaperScissors", "Computer’s picks")), pick, "d3", Subject::Player,
                 against([](const Seat& seat) { return seat.moves.at(1); }), hands}};
    }
};

} // namespace

Hand randomHand(Random& random) {
    return static_cast<Hand>(1 + random.below(3));
}

Round roundOf(const Match& match) {
    const std::vector<int>& moves = match.seats.at(0).moves;
    return {static_cast<Hand>(moves.at(0)), static_cast<Hand>(moves.at(1))};
}

void playRound(Match& match, Round round) {
    match.seats.at(0).moves = {static_cast<int>(round.player), static_cast<int>(round.computer)};
}

const GameType& rockPaperScissorsType() {
    static const GameType type = withRules<RockPaperScissorsRules>({
        .id = "rock-paper-scissors",
        .title = message("RockPaperScissors", "Rock Paper Scissors"),
        .objective = message("RockPaperScissors", "To beat the computer many times in a row"),
        .rules = message(
            "RockPaperScissors",
            "Rock beats scissors, scissors beat paper, and paper beats rock. The "
            "computer picks before you do. Your score is your run of wins: a tie "
            "leaves it and a loss ends it. The computer throws at random, so no plan can beat it. Press Challenge the Learner to meet one that watches your past throws, guesses your next and plays against it. It never sees your pick. Only by being truly unpredictable can you hold it to a draw. Forget me makes it start afresh. A challenge lasts 30 rounds."),
        .defaultSetup = randomOpponent,
        .carriesScore = true,
        .moveWords = {"rock", "paper", "scissors"},
        .isSingleGo = true,
    });
    return type;
}

} // namespace parlour
