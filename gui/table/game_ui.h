#pragma once

#include "core/games/match.h"
#include "core/lab/design.h"
#include "gui/charts/chart.h"
#include "gui/common/painting.h"

#include <algorithm>

class QSettings;

namespace parlour {

class Database;
class Dealer;
class GameTab;
class Roster;

/// All that the window knows of one game beyond its GameType. The compiler asks for the table and the emblem.
struct GameUi {
    /// How the History tab shows the game.
    struct History {
        Message setupHeading = message("Games", "Game");  ///< Empty hides the column.
        Message scoreHeading = message("Games", "Score"); ///< "Yellows".
        bool hasOutcomes = true;                          ///< Whether anybody wins or loses.
        /// What a score stands for, where the number would mean nothing to a reader.
        Message (*resultOf)(const Match& match) = nullptr;
        /// A picture of each move of one seat.
        std::vector<PiecePainter> (*piecesOf)(const Match& match, const Seat& seat) = nullptr;
        /// The whole match on one sheet, such as a score card. It stands in for the pieces, and is in the
        /// game's PDF.
        Figure (*sheetOf)(const Match& match) = nullptr;
    };

    /// A line of the help's list of keys.
    struct Key {
        const char* keys; ///< As QKeySequence reads them: "Up, Down".
        Message action;   ///< What they do.
    };

    /// What a teacher can set, where that is more than the game with its usual setup.
    struct Lessons {
        Message setupLabel = {}; ///< Of a field in which the teacher types the setup.
        /// The setup that was typed there, in its usual form. Throws an Error for a mistake.
        std::string (*readSetup)(const std::string& typed) = nullptr;
        /// The designs on offer, in a game with Rules::designOf. Such a game's table opens their files too.
        std::vector<lab::Design> (*designs)(Database& database) = nullptr;
    };

    /// A glimpse of a choice that is waiting.
    struct Teaser {
        std::vector<PiecePainter> pieces; ///< What lies on the table.
        Message question;                 ///< "Roll or hold?"
    };

    /// How Home offers the game.
    struct Shelf {
        int place = std::numeric_limits<int>::max(); ///< The best game has the lowest.
        Message blurb = {};                          ///< A few words for a child.
        /// For the @p match of a puzzle, in a game that has a coach.
        Teaser (*teaserOf)(const Match& match) = nullptr;
    };

    std::string gameId; ///< GameType::id.
    /// Usually newTab().
    GameTab* (&makeTab)(Dealer& dealer, Roster& roster, QSettings& settings);
    /// Paints into emblemBox, in an ArtSpace and without a pen.
    void (&paintEmblem)(QPainter& painter);
    History history = {};       ///< Headings and pieces.
    std::vector<Key> keys = {}; ///< Those of the game's own.
    Lessons lessons = {};       ///< Activities.
    Shelf shelf = {};           ///< Its card on Home.
};

inline constexpr QRectF emblemBox(-40, -40, 80, 80); ///< What an emblem may fill of its tile.

/// For GameUi::makeTab.
template <class Tab>
GameTab* newTab(Dealer& dealer, Roster& roster, QSettings& settings) {
    return new Tab(dealer, roster, settings);
}

/// For GameUi::History::piecesOf, where the function PieceOf gives a piece for each move.
template <PiecePainter (*PieceOf)(int move)>
std::vector<PiecePainter> pieceForEachMove(const Match& /*match*/, const Seat& seat) {
    std::vector<PiecePainter> pieces;
    std::ranges::transform(seat.moves, std::back_inserter(pieces), PieceOf);
    return pieces;
}

/// The list in gui/games/all_uis.cpp.
const std::vector<GameUi>& allGameUis();

/// A game that is not in that list gets plain headings, a star for its emblem, and no table.
const GameUi& uiOf(const std::string& gameId);

} // namespace parlour
