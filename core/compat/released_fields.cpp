#include "core/games/move_codec.h"

namespace parlour {

std::string GameType::writeMoves(const std::vector<int>& moves) const {
    return MoveCodec(*this).writeMoves(moves);
}

std::vector<int> GameType::readMoves(std::string_view text) const {
    return MoveCodec(*this).readMoves(text);
}

std::string GameType::writeSeat(const Seat& seat) const {
    return MoveCodec(*this).writeSeat(seat);
}

void GameType::readSeat(std::string_view text, Seat& seat) const {
    MoveCodec(*this).readSeat(text, seat);
}

bool GameType::saysHelped(std::string_view text) const {
    return MoveCodec(*this).saysHelped(text);
}

} // namespace parlour
