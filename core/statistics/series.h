#pragma once

#include "core/games/match.h"

#include <map>

namespace parlour {

/// The score of a run of matches among the same players, in whichever seats.
class Series {
public:
    /// Counts a finished @p match. With other players, or one alone, the run starts again.
    void add(const Match& match);
    /// "Games won: Ann 2, Bob 1.", from the second match on.
    [[nodiscard]] std::optional<Message> score() const;

private:
    std::map<std::string, std::int64_t> m_wins;
    int m_matches = 0;
    std::vector<Message> m_parts;
};

} // namespace parlour
