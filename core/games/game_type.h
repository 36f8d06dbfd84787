#pragma once

#include "core/chance/random.h"
#include "core/games/experiment.h"
#include "core/games/position.h"
#include "core/players/computer.h"
#include "core/text/deprecated.h"
#include "core/text/progress.h"

#include <utility>

namespace parlour {

/// Something that a game counts for each seat beside its score, and that the history totals.
struct SeatFigure {
    Message name;                                         ///< "Apples".
    std::int64_t (*count)(const std::vector<int>& moves); ///< In one seat of one match.
};

class Coach;
class Rules;

/// A computer that plays a game.
struct ComputerPlayer {
    Skill skill = Skill::Perfect; ///< Which one it is.
    /// Gives one of Turn::actions(). If it is null, the computer takes the best that the game's Coach knows.
    int (*act)(const Position& position, Random& random) = nullptr;
};

/// Takes any action of an unfinished match of a listed game.
/// @deprecated Use Play.
void playByRules(Match& match, Random& random);

/// Leads from a GameType to its Rules. A copy leads nowhere, so that a GameType which an old program has
/// copied and changed goes by its own fields.
struct RulesLink {
    const Rules* rules = nullptr; ///< Set by withRules().

    RulesLink() = default;
    RulesLink(RulesLink&&) = default;
    RulesLink(const RulesLink& /*other*/) {}
    /// Keeps the rules of a link that is moved, and drops those of a link that is copied.
    RulesLink& operator=(RulesLink other) noexcept {
        std::swap(rules, other.rules);
        return *this;
    }
};

// Or GCC 12 would warn of the fields in the constructor that it writes itself.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

/// One entry in the list of games: the facts about a game. What the game does is in its Rules, at rulesOf().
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

    /// @name Released fields
    /// @deprecated Rules has the methods of these names, and Play makes the moves.
    /// @{
    PARLOUR_DEPRECATED std::size_t (*movesEach)(const std::string& setup) = nullptr;
    PARLOUR_DEPRECATED void (*playMove)(Match& match, Random& random) = playByRules;
    PARLOUR_DEPRECATED void (*settle)(Match& match) = nullptr;
    PARLOUR_DEPRECATED std::vector<Message> (*describe)(const Match& match) = nullptr;
    PARLOUR_DEPRECATED Message (*scoreText)(std::int64_t score) = nullptr;
    PARLOUR_DEPRECATED std::vector<Experiment> (*experiments)(const std::string& setup) = nullptr;
    PARLOUR_DEPRECATED bool (*countsForRecord)(const std::string& setup) = nullptr;
    PARLOUR_DEPRECATED Message (*line)(const Match& match) = nullptr;
    PARLOUR_DEPRECATED std::unique_ptr<Position> (*start)(const Match& match) = nullptr;
    /// @}

    /// What it counts beside the score.
    std::vector<SeatFigure> figures = {};
    /// @deprecated Rules has it.
    PARLOUR_DEPRECATED std::shared_ptr<const Coach> (*makeCoach)(const std::string& setup,
                                                                 const Progress& progress) = nullptr;
    /// The computers that can take a seat, the easiest first.
    std::vector<ComputerPlayer> computers = {};
    bool allowsTakingBack = false; ///< Whether takenBack() can undo a slip.
    /// Whether the rules are the user's, and so are not at hand for a stored match. Such a match is one go,
    /// with a label for each move, and its score is taken as given.
    bool labelsMoves = false;
    bool isKnown = true; ///< False for the stand-ins of storedGameType().
    RulesLink link = {}; ///< For rulesOf().
    /// Whether a match is a single roll, draw or throw, and so no game in a player's form.
    bool isSingleGo = false;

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
    PARLOUR_DEPRECATED [[nodiscard]] std::string writeMoves(const std::vector<int>& moves) const;
    PARLOUR_DEPRECATED [[nodiscard]] std::vector<int> readMoves(std::string_view text) const;
    PARLOUR_DEPRECATED [[nodiscard]] std::string writeSeat(const Seat& seat) const;
    PARLOUR_DEPRECATED void readSeat(std::string_view text, Seat& seat) const;
    PARLOUR_DEPRECATED [[nodiscard]] bool saysHelped(std::string_view text) const;
    /// @}
};

#pragma GCC diagnostic pop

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
