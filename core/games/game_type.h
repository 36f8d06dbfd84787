#pragma once

#include "core/chance/random.h"
#include "core/games/experiment.h"
#include "core/games/position.h"
#include "core/players/computer.h"
#include "core/text/progress.h"

namespace parlour {

/// Something that a game counts for each seat beside its score, and that the history totals.
struct SeatFigure {
    Message name;                                         ///< "Apples".
    std::int64_t (*count)(const std::vector<int>& moves); ///< In one seat of one match.
};

class Coach;

/// A computer that plays a game.
struct ComputerPlayer {
    Skill skill = Skill::Perfect; ///< Which one it is.
    /// Gives one of Turn::actions(). If it is null, the computer takes the best that the game's Coach knows.
    int (*act)(const Position& position, Random& random) = nullptr;
};

/// Takes any action of an unfinished match of a listed game, by its GameType::start.
void playByRules(Match& match, Random& random);

/// All that the stores, the history, the catalogue and the files need to know of one game.
struct GameType {
    std::string id;            ///< Permanent, since files and databases hold it.
    Message title;             ///< For its tab and its catalogue entry.
    Message objective;         ///< For its catalogue entry.
    Message rules;             ///< How to play, for the help.
    std::size_t minSeats = 1;  ///< The fewest players.
    std::size_t maxSeats = 1;  ///< The most players.
    std::string defaultSetup;  ///< What a newcomer plays.
    bool carriesScore = false; ///< Whether a seat starts from its score in the last match of that setup.
    /// How files write the moves 1, 2, 3…; empty if they write numbers.
    std::vector<std::string> moveWords = {};
    /// A die with what one move adds to the score, if the highest sum wins; otherwise empty.
    std::string scoreDie = {};

    /// How many moves each seat has in the end, or 0 if that varies. Throws an Error for a setup that the
    /// game does not have.
    std::size_t (*movesEach)(const std::string& setup) = nullptr;
    /// Makes the next move of an unfinished match, leaving every choice to chance. Only a game without
    /// start needs one of its own.
    void (*playMove)(Match& match, Random& random) = playByRules;
    /// Fills in the scores and, at the end, the outcomes. Throws an Error for an impossible move.
    void (*settle)(Match& match) = nullptr;
    /// A finished match move by move, a line each.
    std::vector<Message> (*describe)(const Match& match) = nullptr;
    /// A score with its unit: "14 Yellows".
    Message (*scoreText)(std::int64_t score) = nullptr;
    /// What can be counted in matches with that setup. The first is a seat's result or, in a game with
    /// choices, single rolls.
    std::vector<Experiment> (*experiments)(const std::string& setup) = nullptr;
    /// Whether such a match can hold the catalogue's record; null if all can.
    bool (*countsForRecord)(const std::string& setup) = nullptr;
    /// The match's line in a text export; null for the title and each player's score.
    Message (*line)(const Match& match) = nullptr;
    /// The rules before the first move of a match with that setup and those seats. Play makes the moves.
    std::unique_ptr<Position> (*start)(const Match& match) = nullptr;
    /// What it counts beside the score.
    std::vector<SeatFigure> figures = {};
    /// Works out the value of every position with that setup, which may take a while; null if nothing can.
    std::shared_ptr<const Coach> (*makeCoach)(const std::string& setup, const Progress& progress) = nullptr;
    /// The computers that can take a seat, the easiest first.
    std::vector<ComputerPlayer> computers = {};
    bool allowsTakingBack = false; ///< Whether takenBack() can undo a slip.
    /// Whether the rules are the user's, and so are not at hand for a stored match. Such a match is one go,
    /// with a label for each move, and its score is taken as given.
    bool labelsMoves = false;
    bool isKnown = true; ///< False for the stand-ins of storedGameType().

    /// A match of this game, with nobody seated yet.
    [[nodiscard]] Match newMatch(std::string setup) const;
    /// Whether the last move has been made.
    [[nodiscard]] bool isFinished(const Match& match) const;
    /// Whether the score of that @p seat of a finished @p match counts towards the record.
    [[nodiscard]] bool canHoldRecord(const Match& match, const Seat& seat) const;
    /// The match in one line.
    [[nodiscard]] Message summarise(const Match& match) const;
    /// "Zoë wins with 45 points!", for a finished match in which the highest score wins.
    [[nodiscard]] Message resultByScore(const Match& match) const;

    /// @name Released methods
    /// @deprecated MoveCodec has them.
    /// @{
    [[nodiscard]] std::string writeMoves(const std::vector<int>& moves) const;
    [[nodiscard]] std::vector<int> readMoves(std::string_view text) const;
    [[nodiscard]] std::string writeSeat(const Seat& seat) const;
    void readSeat(std::string_view text, Seat& seat) const;
    [[nodiscard]] bool saysHelped(std::string_view text) const;
    /// @}
};

/// The first word of a @p setup, under which what it stands for may be stored.
std::string_view keyOfSetup(std::string_view setup);

/// Every game, in the order of the tabs.
const std::vector<const GameType*>& allGames();
/// Throws an Error, which lists the IDs, if there is no such game.
const GameType& gameType(std::string_view id);
/// For what is stored, which a later version may have added to: a game that is not known gets a stand-in,
/// which shows its matches as they are and can do nothing else.
const GameType& storedGameType(const std::string& id);

} // namespace parlour
