#pragma once

#include "core/games/game_type.h"
#include "core/players/player.h"

/// @file
/// Card Drop: two players each drop a two-sided card the same number of times, first one and then the
/// other. Most Yellows wins.

namespace parlour {

/// The side on which a card lands.
enum class Side { Yellow = 1, Red = 2 };

/// "Yellow" or "Red".
Message toString(Side side);

/// One game of Card Drop, played on a Match.
class CardDrop {
public:
    /// A game with nobody seated. Throws an Error unless @p drops is 2 to 25.
    explicit CardDrop(int drops);
    /// Picks up a match where it stands.
    explicit CardDrop(Match match);

    /// Reads the typed number of drops, or throws an Error that says what is wrong with it.
    static int parseDrops(std::string_view text);
    /// The rules, as the game opens on them.
    static Message instructions();

    /// Seats a player and returns their greeting. Throws an Error for a third or a repeated player.
    Message playerInput(const Player& player);
    /// Drops the card for the player whose turn it is.
    Side dropCard(Random& random);
    /// The seat with the most Yellows, or nothing for a tie.
    [[nodiscard]] std::optional<std::size_t> determineWinner() const;
    /// Who won and with how many Yellows, or that it was a tie.
    [[nodiscard]] Message displayResults() const;

    /// The greeting of the player in that seat.
    [[nodiscard]] Message greeting(std::size_t seat) const;
    /// What a player is told as their turn begins.
    [[nodiscard]] Message turnPrompt() const;
    /// The seat that drops next, or nothing once the game is over.
    [[nodiscard]] std::optional<std::size_t> turn() const;
    /// How many drops each player has.
    [[nodiscard]] int drops() const { return m_drops; }
    /// The game as a value.
    [[nodiscard]] const Match& match() const { return m_match; }

private:
    Match m_match;
    int m_drops;
};

/// Card Drop's entry in the list of games.
const GameType& cardDropType();

} // namespace parlour
