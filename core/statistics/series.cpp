#include "core/statistics/series.h"

#include "core/players/computer.h"

#include <algorithm>

namespace parlour {

void Series::add(const Match& match) {
    // A computer's ID follows its seat, so two of one kind cannot be told apart from game to game.
    const auto keyOf = [](const Seat& seat) {
        return skillOf(seat.playerId) ? seat.name.getFullName() : seat.playerId;
    };
    if (m_wins.size() != match.seats.size() ||
        !std::ranges::all_of(match.seats, [&](const Seat& seat) { return m_wins.contains(keyOf(seat)); }))
        *this = {};
    m_matches += match.seats.size() > 1;
    m_parts.clear();
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
        const std::int64_t wins = m_wins[keyOf(match.seats[seat])] +=
            match.seats[seat].outcome == Outcome::Win;
        m_parts.push_back(
            Message::join({match.nameOf(seat), Message::number(static_cast<double>(wins))}, " "));
    }
}

std::optional<Message> Series::score() const {
    if (m_matches < 2)
        return std::nullopt;
    return message("Games", "Games won: %1.").arg(Message::join(m_parts, ", "));
}

} // namespace parlour
