#include "core/games/card_drop/card_drop.h"

#include "core/text/input.h"

#include <algorithm>
#include <cmath>

namespace parlour {

Message toString(Side side) {
    return side == Side::Yellow ? message("CardDrop", "Yellow") : message("CardDrop", "Red");
}

CardDrop::CardDrop(int drops) : CardDrop(cardDropType().newMatch(std::to_string(drops))) {}

CardDrop::CardDrop(Match match) : m_match(std::move(match)), m_drops(parseDrops(m_match.setup)) {
    count();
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
    playByRules(m_match, random);
    count();
    return static_cast<Side>(m_match.seats[*seat].moves.back());
}

std::optional<std::size_t> CardDrop::determineWinner() const {
    if (yellows(0) == yellows(1))
        return std::nullopt;
    return yellows(0) > yellows(1) ? 0 : 1;
}

Message CardDrop::displayResults() const {
    const std::optional<std::size_t> winner = determineWinner();
    if (!winner)
        return message("CardDrop", "No player won this game. It was a tie.");
    return message("CardDrop", "Congratulations %1! you have won the game with %n Yellow(s).", nullptr,
                   yellows(*winner))
        .arg(m_match.seats[*winner].name.displayFirst());
}

Message CardDrop::greeting(std::size_t seat) const {
    return message("CardDrop", "Good luck %1, you are ready to play the game.")
        .arg(m_match.seats.at(seat).name.displayFirst());
}

Message CardDrop::turnPrompt() const {
    return message("CardDrop", "It is time to drop the card %1 times.").arg(m_drops);
}

std::optional<std::size_t> CardDrop::turn() const {
    for (std::size_t seat = 0; seat < m_match.seats.size(); ++seat) {
        if (std::ssize(m_match.seats[seat].moves) < m_drops)
            return seat;
    }
    return std::nullopt;
}

std::int64_t CardDrop::yellows(std::size_t seat) const {
    const std::vector<int>& moves = m_match.seats.at(seat).moves;
    return std::count(moves.begin(), moves.end(), static_cast<int>(Side::Yellow));
}

void CardDrop::count() {
    for (std::size_t seat = 0; seat < m_match.seats.size(); ++seat)
        m_match.seats[seat].score = yellows(seat);
    if (!turn())
        m_match.rankByScore();
}

} // namespace parlour
