#include "core/games/card_drop/card_drop.h"

#include "core/games/play.h"
#include "core/games/rules.h"
#include "core/text/input.h"

#include <algorithm>
#include <cmath>

namespace parlour {

Message toString(Side side) {
    return side == Side::Yellow ? message("CardDrop", "Yellow") : message("CardDrop", "Red");
}

CardDrop::CardDrop(int drops) : CardDrop(cardDropType().newMatch(std::to_string(drops))) {}

CardDrop::CardDrop(Match match) : m_match(std::move(match)), m_drops(parseDrops(m_match.setup)) {
    rulesOf(cardDropType()).settle(m_match);
}

int CardDrop::parseDrops(std::string_view text) {
    const std::optional<std::int64_t> drops = parseInteger(text);
    if (!drops)
        throw Error(message("CardDrop", "Error! Invalid integer. Try again."));
    if (*drops > 25)
        throw Error(message("CardDrop", "Error! Number must be less than 26."));
    if (*drops < 2)
        throw Error(message("CardDrop", "Error! Number must be greater than 1."));
    return static_cast<int>(*drops);
}

Message CardDrop::instructions() {
    return message("CardDrop", "Each of two players drop a card a number of times.\n"
                               "Whatever side the card lands on is stored.\n"
                               "After both players have dropped the card a user-defined number of times\n"
                               "the player with the most Yellows is the winner.\n"
                               "If both players have the same number of Yellows, it is a tie.\n"
                               "The number of drops must be greater than 1 and less than or equal to 25:");
}

Message CardDrop::playerInput(const Player& player) {
    if (m_match.seats.size() == 2)
        throw Error(message("CardDrop", "Card Drop is for two players."));
    m_match.seat(player.getId(), player.getName());
    return greeting(m_match.seats.size() - 1);
}

Side CardDrop::dropCard(Random& random) {
    const std::optional<std::size_t> seat = turn();
    if (!seat || m_match.seats.size() != 2)
        throw std::logic_error("it is nobody's turn to drop the card");
    Play play(cardDropType(), m_match);
    play.act(leaveToChance, random);
    *this = CardDrop(play.match());
    return static_cast<Side>(m_match.seats[*seat].moves.back());
}

std::optional<std::size_t> CardDrop::determineWinner() const {
    Match ranked = m_match;
    ranked.rankByScore();
    const auto winner = std::ranges::find(ranked.seats, Outcome::Win, &Seat::outcome);
    return winner == ranked.seats.end() ? std::nullopt
                                        : std::optional<std::size_t>(winner - ranked.seats.begin());
}

Message CardDrop::displayResults() const {
    const std::optional<std::size_t> winner = determineWinner();
    if (!winner)
        return message("CardDrop", "No player won this game. It was a tie.");
    const Seat& seat = m_match.seats[*winner];
    return message("CardDrop", "Congratulations %1! you have won the game with %n Yellow(s).", nullptr,
                   seat.score)
        .arg(seat.name.displayFirst());
}

Message CardDrop::greeting(std::size_t seat) const {
    return message("CardDrop", "Good luck %1, you are ready to play the game.")
        .arg(m_match.seats.at(seat).name.displayFirst());
}

Message CardDrop::turnPrompt() const {
    return message("CardDrop", "It is time to drop the card %1 times.").arg(m_drops);
}

std::optional<std::size_t> CardDrop::turn() const {
    const Play play(cardDropType(), m_match);
    return play.turn() && play.turn()->seat < m_match.seats.size() ? std::optional(play.turn()->seat)
                                                                   : std::nullopt;
}

} // namespace parlour
