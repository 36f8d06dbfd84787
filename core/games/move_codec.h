#pragma once

#include "core/games/game_type.h"

namespace parlour {

/// Writes and reads one game's moves as files and the database hold them: "yellow red red".
class MoveCodec {
public:
    /// @p type must outlive the codec.
    explicit MoveCodec(const GameType& type) : m_type(type) {}

    /// A word or a number for each move.
    [[nodiscard]] std::string writeMoves(const std::vector<int>& moves) const;
    /// Throws an Error at a word that is no move.
    [[nodiscard]] std::vector<int> readMoves(std::string_view text) const;
    /// A seat's moves, with their labels and the mark of the coach's help.
    [[nodiscard]] std::string writeSeat(const Seat& seat) const;
    /// Fills in a @p seat from what writeSeat() gave.
    void readSeat(std::string_view text, Seat& seat) const;
    /// Whether what writeSeat() gave has the mark of the coach's help.
    [[nodiscard]] bool saysHelped(std::string_view text) const;
    /// Moves that have labels, which every game writes alike: "2=dark%20blue".
    static std::string writeLabelled(const Seat& seat);

private:
    const GameType& m_type;
};

} // namespace parlour
