#pragma once

#include "core/games/game_type.h"

#include <QObject>

class QSettings;

namespace parlour {

class PlayerPicker;
class Roster;

/// Who sits at one table: a picker for each seat, and how many of the seats are in use. It remembers both.
class Seating : public QObject {
    Q_OBJECT

public:
    /// Unless @p fixed is null, the seats are those of that match and cannot be changed.
    Seating(const GameType& type, Roster& roster, QSettings& settings, const Match* fixed);

    /// The picker of that @p seat, to be put in a layout.
    [[nodiscard]] PlayerPicker* picker(std::size_t seat) const { return m_pickers.at(seat); }
    /// How many of the pickers are in use.
    [[nodiscard]] std::size_t count() const { return m_count; }
    /// Seats somebody new in each added seat, where the roster allows.
    void setCount(std::size_t count);
    /// Moves everybody up a seat, and the first to the last.
    void rotate();
    /// Takes the seats from a @p match that is being resumed, without a signal.
    void follow(const Match& match);
    /// Seats the players and computers with those @p ids, and nobody else unless the game needs more.
    void seat(const std::vector<std::string>& ids);
    /// Whether others are playing than when seatChosen() was last called for this game.
    [[nodiscard]] bool lagsBehindChosen() const;
    /// Seats those who are playing, without a signal.
    void seatChosen();
    /// Whether a computer of that @p skill can sit at a table of this size.
    [[nodiscard]] bool offers(Skill skill) const;
    /// Finds a player or a computer for each empty seat, without a signal.
    void fillEmptySeats();
    /// Adds the seats to a new @p match. Throws an Error if one is empty, or if a player has two.
    void seatEverybody(Match& match) const;

signals:
    /// The user has changed the seats.
    void changed();
    /// The user has made a new player for a seat.
    void newcomerSeated();

private:
    [[nodiscard]] std::vector<Skill> computers() const;
    [[nodiscard]] QStringList chosen() const;
    void seatInOrder(const std::vector<std::string>& ids);
    void offerComputers();
    void reseat();

    const GameType& m_type;
    Roster& m_roster;
    QSettings& m_settings;
    QString m_key;
    QString m_chosenKey;
    bool m_isFixed;
    std::vector<PlayerPicker*> m_pickers;
    std::size_t m_count = 0;
};

} // namespace parlour
