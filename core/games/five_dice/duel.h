#pragma once

#include "core/games/five_dice/solver.h"
#include "core/games/five_dice/table_chances.h"

#include <map>

namespace parlour::five_dice {

/// The ending for two seats, played to win. Between turns, all that matters is the two cards and the mover's
/// lead. Only the leads that can happen, and that leave the game open, are solved.
class Duel final : public TableChances {
public:
    /// Solves all that can follow from the start of the turn in @p position.
    Duel(const FiveDicePosition& position, const Kernel& kernel, const Progress& progress);

    [[nodiscard]] bool covers(const Position& position) const override;

protected:
    [[nodiscard]] std::vector<double> betweenTurns(const FiveDicePosition& position) const override;

private:
    /// A card that one of the seats can come to have.
    struct Stop {
        Steps steps;
        std::vector<std::size_t> next; // the stop after each step
        int most = 0;                  // that the rest of the game can gain
    };

    /// The mover's chance with each lead, for one pair of cards.
    class Row {
    public:
        Row(const Stop& mover, const Stop& other);

        void want(int lead) { m_isWanted[placeOf(lead)] = 1; }
        [[nodiscard]] std::vector<int> wanted() const;
        [[nodiscard]] bool knows(int lead) const;
        [[nodiscard]] double at(int lead) const { return m_chances[placeOf(lead)]; }
        void set(int lead, double chance) { m_chances[placeOf(lead)] = chance; }

    private:
        [[nodiscard]] std::size_t placeOf(int lead) const { return std::clamp(lead, m_lost, m_won) - m_lost; }

        int m_lost; // the highest lead that is sure to lose
        int m_won;  // the lowest that is sure to win
        std::vector<double> m_chances;
        std::vector<std::uint8_t> m_isWanted;
    };

    using Pair = std::pair<std::size_t, std::size_t>; // the mover's stop, and the other's
    using Level = std::map<Pair, Row>;                // all with equally many turns to come

    std::size_t addStop(const Prospect& card);
    Row& rowIn(Level& level, Pair pair) const;
    void markWanted(const Level& level, Level& next) const;
    void solveLevel(Level& level, const Level& next, const Kernel& kernel) const;
    [[nodiscard]] const Row* rowOf(const FiveDicePosition& position) const;

    std::vector<Stop> m_stops;
    std::map<std::uint32_t, std::size_t> m_stopOfKey;
    std::vector<Level> m_levels; // by the turns to come
};

} // namespace parlour::five_dice
