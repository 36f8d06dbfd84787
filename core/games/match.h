#pragma once

#include "core/players/name.h"
#include "core/players/portrait.h"

#include <optional>

namespace parlour {

/// How a match ended for one player. The numbers are stored, so they never change.
enum class Outcome { None = 0, Win = 1, Tie = 2, Loss = 3 };

/// "win", "tie", "loss" or nothing, as files have it.
std::string_view outcomeId(Outcome outcome);
/// The outcome as a word for the screen.
Message outcomeText(Outcome outcome);

/// One player's part in a match. Rules::settle works out the outcome, score and apples from the moves.
struct Seat {
    std::string playerId;            ///< Who sits here.
    Name name;                       ///< What they are called now.
    std::vector<int> moves;          ///< What has happened, in the game's own numbering.
    Outcome outcome = Outcome::None; ///< None until the end, and where nobody wins.
    std::int64_t score = 0;          ///< In the game's own unit.
    int apples = 0;                  ///< Prizes won beside the score.
    bool helped = false;             ///< Whether the coach has given this seat advice.
    std::string unreadMoves = {};    ///< In place of the moves, for a game that this version does not know.
    std::vector<std::string> moveLabels = {}; ///< One for each move, with GameType::labelsMoves.
    Portrait portrait = {};                   ///< What the player looks like now.

    /// Compares every field.
    bool operator==(const Seat&) const = default;
};

/// One game as a value: who plays, how it was set up and what has happened. Resuming is replaying.
struct Match {
    std::string id;              ///< A UUID; empty until the match is stored.
    std::string game;            ///< GameType::id.
    std::string setup;           ///< The game's one option, as the history file has it.
    std::vector<Seat> seats;     ///< In the order of play.
    std::int64_t finishedAt = 0; ///< Seconds since 1970, UTC; set when it enters the history.

    /// Adds a seat. Throws an Error if that player has one already.
    void seat(const std::string& playerId, const Name& name);
    /// How many moves have been made, by everybody.
    [[nodiscard]] std::size_t moveCount() const;
    /// The shortest name that tells that seat from the others: "Sam", "Sam Lee" or "Sam Lee (2)".
    [[nodiscard]] Message nameOf(std::size_t index) const;
    /// Whether any seat has had advice.
    [[nodiscard]] bool wasHelped() const;
    /// Adds to some @p lines a sentence for each seat that has had advice.
    void describeHelp(std::vector<Message>& lines) const;
    /// Makes the highest score win and equal leaders tie. A player who is alone gets no outcome.
    void rankByScore();

    /// Compares every field.
    bool operator==(const Match&) const = default;
};

} // namespace parlour
