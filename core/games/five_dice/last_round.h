#pragma once

#include "core/games/five_dice/table_chances.h"

#include <map>

namespace parlour::five_dice {

/// The last round for three seats or more, played to win. Of the seats that have finished, all that matters
/// is their best total, and how many have it.
class LastRound final : public TableChances {
public:
    /// Solves all that can follow from the start of the turn in @p position.
    LastRound(const FiveDicePosition& position, const Progress& progress);

    [[nodiscard]] bool covers(const Position& position) const override;

protected:
    [[nodiscard]] std::vector<double> betweenTurns(const FiveDicePosition& position) const override;

private:
    struct Standing {
        std::size_t finished = 0; // seats
        int best = -1;
        int leaders = 0;

        [[nodiscard]] Standing after(int total) const;
        auto operator<=>(const Standing&) const = default; // NOLINT(modernize-use-nullptr)
    };
    struct Shares {
        double ofEachLeader = 0;
        std::array<double, mostSeats> ofSeat = {}; // for those that have yet to finish
    };

    static Standing standingOf(const FiveDicePosition& position);
    const Shares& solveFrom(const Standing& standing, const Progress& progress);

    FiveDicePosition m_first;
    std::map<Standing, Shares> m_shares;
};

} // namespace parlour::five_dice
