#include "core/games/five_dice/computers.h"
#include "core/games/five_dice/five_dice_coach.h"
#include "core/games/play.h"
#include "core/games/with_rules.h"

#include <numeric>
#include <utility>

namespace parlour {
namespace {

using namespace five_dice;

std::vector<std::string> moveWords() {
    std::vector<std::string> words{"keep-none"};
    for (int set = 1; set < setCount; ++set)
        words.push_back((set < keepCount ? "keep-" : "") + DiceSet(set).text());
    for (const Box box : allBoxes)
        words.emplace_back(boxId(box));
    return words;
}

/// Each roll of a seat, without the dice that were kept for it.
std::vector<DiceSet> throwsOf(const Seat& seat) {
    std::vector<DiceSet> throws;
    DiceSet kept;
    for (const int move : seat.moves) {
        const DiceSet dice = boxOf(move) ? DiceSet() : diceOf(move);
        if (dice.size() == diceCount)
            throws.push_back(dice.without(kept));
        else
            kept = dice;
    }
    return throws;
}

class FiveDiceRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        if (!match.setup.empty())
            throw Error(message("FiveDice", "Five Dice has no setup, but “%1” was given.").arg(match.setup));
        return std::make_unique<FiveDicePosition>(match.seats.size());
    }

    [[nodiscard]] bool hasChoices() const override { return true; }

    void settle(Match& match) const override {
        const Play play(fiveDiceType(), match);
        for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
            match.seats[seat].score = FiveDicePosition::of(play.position()).card(seat).total;
        if (!play.turn())
            match.rankByScore();
    }

    /// A line for each turn.
    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        std::vector<Message> lines;
        std::vector<Message> rolls;
        const auto watch = [&](const Position& before, int move) {
            FiveDicePosition now = FiveDicePosition::of(before);
            now.apply(move);
            if (now.justFilled())
                lines.push_back(message("Games", "%1: %2")
                                    .arg(Message::join(std::exchange(rolls, {}), " → "))
                                    .arg(describeFilling(match, *now.justFilled())));
            else if (now.dice().size() == diceCount)
                rolls.push_back(Message::verbatim(now.dice().text(" ")));
        };
        const Play replay(fiveDiceType(), match, watch);
        lines.push_back(fiveDiceType().resultByScore(match));
        match.describeHelp(lines);
        return lines;
    }

    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return message("Pig", "%n point(s)", nullptr, score);
    }

    [[nodiscard]] std::vector<Experiment> experiments(const std::string& /*setup*/) const override {
        const auto faces = [](const std::string&, const Seat& seat) {
            std::vector<std::int64_t> all;
            for (const DiceSet dice : throwsOf(seat))
                all.insert(all.end(), dice.faces().begin(), dice.faces().end());
            return all;
        };
        const auto totals = [](const std::string&, const Seat& seat) {
            std::vector<std::int64_t> all;
            for (const DiceSet dice : throwsOf(seat)) {
                if (dice.size() == diceCount)
                    all.push_back(std::accumulate(dice.faces().begin(), dice.faces().end(), 0));
            }
            return all;
        };
        return {{message("FruitDice", "Single rolls"), message("Dice", "Face"), "d6", Subject::Die, faces},
                {message("FiveDice", "Rolls of all five"), message("Dice", "Total"), "5d6", Subject::Dice,
                 totals}};
    }

    [[nodiscard]] bool hasCoach(std::size_t /*seats*/) const override { return true; }

    [[nodiscard]] std::shared_ptr<const Coach> makeCoach(const std::string& /*setup*/,
                                                         const Progress& progress) const override {
        return std::make_shared<FiveDiceCoach>(Solving(), progress);
    }
};

} // namespace

const GameType& fiveDiceType() {
    static const GameType type = withRules<FiveDiceRules>({
        .id = "five-dice",
        .title = message("FiveDice", "Five Dice"),
        .objective = message("FiveDice", "To fill the score card with the highest total"),
        .rules = message(
            "FiveDice",
            "One to six players fill a card of 13 boxes each, and the highest total wins. On your turn, roll the five dice. Then, up to twice, keep any of them and roll the rest. End by filling one open box, with 0 if the dice do not fit it. Ones to Sixes score those faces, and 63 or more in them wins a bonus of 35. Three alike, Four alike and Chance score all five dice. A full house (three of one face and two of another) scores 25, a short run (four in a row) 30, a long run (five in a row) 40, and five alike 50. Five alike again wins 100 more if that box holds 50; once both that box and the upper box of their face are filled, they also count as a full house or a run. A box can be taken back until the next roll, unless it ends the game. Gentle collects its commonest face, Sharp gets the most out of each turn, and Perfect never chooses wrongly. Perfect and the coach play for the highest mean score until the ending, and then for the win. The ending is the last three rounds for two players, and the last round for more. A game with the coach’s advice is marked as helped."),
        .maxSeats = mostSeats,
        .defaultSetup = "",
        .moveWords = moveWords(),
        .computers = computers(),
        .allowsTakingBack = true,
    });
    return type;
}

} // namespace parlour
