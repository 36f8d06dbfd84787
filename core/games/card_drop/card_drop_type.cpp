#include "core/games/card_drop/card_drop.h"
#include "core/games/with_rules.h"

#include <algorithm>

namespace parlour {
namespace {

class CardDropRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        static const std::vector<Chance> sides =
            evenChances({static_cast<int>(Side::Yellow), static_cast<int>(Side::Red)});
        const std::size_t drops = movesEach(match.setup);
        return fixedCourse(
            2 * drops, [drops](std::size_t made) { return Turn{.seat = made / drops, .chances = sides}; });
    }

    [[nodiscard]] std::size_t movesEach(const std::string& setup) const override {
        return static_cast<std::size_t>(CardDrop::parseDrops(setup));
    }

    [[nodiscard]] bool hasChoices() const override { return false; }

    void settle(Match& match) const override {
        for (Seat& seat : match.seats)
            seat.score = std::ranges::count(seat.moves, static_cast<int>(Side::Yellow));
        if (cardDropType().isFinished(match))
            match.rankByScore();
    }

    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        const CardDrop game(match);
        std::vector<Message> lines;
        for (const Seat& seat : game.match().seats) {
            std::vector<Message> sides;
            sides.reserve(seat.moves.size());
            for (const int side : seat.moves)
                sides.push_back(toString(static_cast<Side>(side)));
            lines.push_back(
                message("Games", "%1 with %2").arg(seat.name.display()).arg(scoreText(seat.score)));
            lines.push_back(Message::join(std::move(sides), ", "));
        }
        lines.push_back(message("CardDrop", "The result of the game is:"));
        lines.push_back(game.displayResults());
        return lines;
    }

    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return message("CardDrop", "%n Yellow(s)", nullptr, score);
    }

    [[nodiscard]] std::vector<Experiment> experiments(const std::string& drops) const override {
        const auto yellows = [drops](const std::string& setup, const Seat& seat) {
            return setup == drops ? std::vector{seat.score} : std::vector<std::int64_t>();
        };
        return {{message("CardDrop", "Yellows in %1 drops").arg(drops), message("CardDrop", "Yellows"),
                 drops + cardDropType().scoreDie, Subject::Card, yellows},
                {message("CardDrop", "Single drops"),
                 message("CardDrop", "Side"),
                 "d2",
                 Subject::Card,
                 everyMove,
                 {toString(Side::Yellow), toString(Side::Red)}}};
    }
};

} // namespace

const GameType& cardDropType() {
    static const GameType type = withRules<CardDropRules>({
        .id = "card-drop",
        .title = message("CardDrop", "Card Drop"),
        .objective = message("CardDrop", "To drop more Yellows than the other player"),
        .rules = message("CardDrop",
                         "Two players each drop a card the same number of times, from 2 to 25. It lands "
                         "on Yellow or Red with equal chance. The first player makes all their drops, "
                         "then the second. Most Yellows wins."),
        .minSeats = 2,
        .maxSeats = 2,
        .defaultSetup = "10",
        .moveWords = {"yellow", "red"},
        .scoreDie = "d{0,1}",
    });
    return type;
}

} // namespace parlour
