#pragma once

#include "core/games/game_type.h"
#include "gui/common/job.h"

#include <QWidget>

#include <set>

namespace parlour {

class GameCard;
class LadderRow;
class Player;

/// Every game, the best first.
std::vector<const GameType*> gamesOnShelf();

/// A card for each game. Those with computers are large, and show one player's ladder.
class Shelf : public QWidget {
    Q_OBJECT

public:
    explicit Shelf(std::string databasePath);

    /// Reads which matches are open, and how far that @p player has climbed.
    void read(const Player& player);

signals:
    /// The user wants the table of that @p game.
    void chosen(const QString& game);
    /// The user wants to play that @p game against the computer of that @p skill.
    void challenged(const QString& game, parlour::Skill skill);
    /// The store could not be read.
    void failed(const QString& reason);

private:
    struct Place {
        const GameType* type;
        GameCard* card;
        LadderRow* ladder; // null for a game without computers
    };
    struct Standing {
        std::optional<Match> open;
        std::set<Skill> beaten;
    };

    static void showStanding(const Place& place, const Standing& standing, const Name& name);

    std::string m_databasePath;
    std::vector<Place> m_places;
    Job m_reading;
};

} // namespace parlour
