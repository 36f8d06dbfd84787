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
    /// Seats those who are playing, if they have changed since it last did, and says whether they have. It
    /// sends no signal.
    bool followChosen();
    /// Whether a computer of that @p skill can sit at a table of this size.
    [[nodiscard]] bool offers(Skill skill) const;
    /// Leaves the people seated, and puts a computer of that @p skill in place of any others.
    void challenge(Skill skill);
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
    [[nodiscard]] std::vector<std::string> seated(bool computers) const;
    void seatInOrder(const std::vector<std::string>& ids);
    void offerComputers();
    void reseat();

    const GameType& m_type;
    Roster& m_roster;
    QSettings& m_settings;
    QString m_key;
    bool m_isFixed;
    std::vector<PlayerPicker*> m_pickers;
    std::size_t m_count = 0;
};

} // namespace parlour
