#include "core/statistics/series.h"

#include "core/players/computer.h"

#include <algorithm>

namespace parlour {

void Series::add(const Match& match) {
    // A computer's ID follows its seat, so those of one kind count as a team.
    const auto keyOf = [](const Seat& seat) {
        return skillOf(seat.playerId) ? seat.name.getFullName() : seat.playerId;
    };
    std::map<std::string, std::int64_t> wins;
    for (const Seat& seat : match.seats)
        wins[keyOf(seat)] += seat.outcome == Outcome::Win;
    if (!std::ranges::equal(wins, m_wins, [](const auto& a, const auto& b) { return a.first == b.first; }))
        *this = {};
    m_matches += match.seats.size() > 1;
    m_parts.clear();
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
        const std::string key = keyOf(match.seats[seat]);
        const auto won = wins.extract(key);
        if (!won)
            continue;
        const Message name =
            skillOf(match.seats[seat].playerId) ? match.seats[seat].name.display() : match.nameOf(seat);
        m_parts.push_back(
            Message::join({name, Message::number(static_cast<double>(m_wins[key] += won.mapped()))}, " "));
    }
}

std::optional<Message> Series::score() const {
    if (m_matches < 2)
        return std::nullopt;
    return message("Games", "Games won: %1.").arg(Message::join(m_parts, ", "));
}

} // namespace parlour
