#include "core/games/outside_match.h"

#include "core/catalogue/game.h"
#include "core/chance/formula.h"
#include "core/games/move_codec.h"
#include "core/games/play.h"
#include "core/games/rules.h"
#include "core/text/input.h"

namespace parlour {
namespace {

/// Runs @p check, and adds the @p seat to any refusal that names none.
template <class Check>
void forSeat(std::size_t seat, Check check) {
    try {
        check();
    } catch (const IllegalMove&) {
        throw;
    } catch (const Error& error) {
        throw IllegalMove(error.reason(), seat);
    }
}

void checkMoves(const GameType& type, const Match& match, const Seat& seat) {
    constexpr std::size_t longestMoves = 64'000; // bytes, which leave room in a history's row for the rest
    constexpr std::ptrdiff_t alwaysFit = 100;    // moves, even with the longest labels
    const auto moves = std::ssize(seat.moves);
    if (const auto needed = static_cast<std::int64_t>(rulesOf(type).movesEach(match.setup));
        needed > 0 && moves != needed)
        throw Error(message("Import", "The moves number %1, where this game has %2.").arg(moves).arg(needed));
    if (moves > alwaysFit && MoveCodec(type).writeSeat(seat).size() > longestMoves)
        throw Error(message("Import", "The moves of one seat can fill at most 64 KB."));
}

/// Any number reads as a move, and a game has the best words for one that it does not have. Only a match that
/// it has refused is taken apart, to find the seat.
void checkNumbers(const GameType& type, Match match) {
    try {
        rulesOf(type).settle(match);
    } catch (const IllegalMove&) {
        throw;
    } catch (const Error&) {
        for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
            Match alone{match.id, match.game, match.setup, {match.seats[seat]}};
            forSeat(seat, [&] { rulesOf(type).settle(alone); });
        }
        throw;
    }
}

void checkClaim(const GameType& type, const Claim& claim, Seat& seat) {
    constexpr auto largestResult = 2 * static_cast<std::int64_t>(Formula::valueLimit);
    if (claim.outcome && claim.outcome != seat.outcome) {
        throw Error(
            message("Import", "The outcome is given as “%1”, but the moves make it “%2”. Is a seat missing?")
                .arg(outcomeId(*claim.outcome))
                .arg(outcomeId(seat.outcome)));
    }
    if (type.carriesScore) // it rests on earlier matches, which the file may not have
        seat.score = checkedRange(claim.score, message("Catalogue", "A score"), 0, Game::countLimit);
    if (type.labelsMoves)
        seat.score =
            checkedRange(claim.score, message("Catalogue", "A score"), -largestResult, largestResult);
    if (claim.score != seat.score)
        throw Error(message("Import", "The score is given as %1, but the moves make it %2.")
                        .arg(claim.score)
                        .arg(seat.score));
}

} // namespace

void checkOutsideMatch(Match& match, std::span<const Claim> claims) {
    const GameType& type = gameType(match.game);
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
        forSeat(seat, [&] { checkMoves(type, match, match.seats[seat]); });
    forSeat(0, [&] {
        if (type.moveWords.empty())
            checkNumbers(type, match);
        if (const Play play(type, match); play.turn())
            throw IllegalMove(message("Games", "The moves of this seat stop while it is still its turn."),
                              play.turn()->seat);
        rulesOf(type).settle(match);
    });
    for (std::size_t seat = 0; seat < claims.size(); ++seat)
        forSeat(seat, [&] { checkClaim(type, claims[seat], match.seats.at(seat)); });
}

} // namespace parlour
