#pragma once

#include "core/coach/review.h"
#include "core/formats/table_writer.h"
#include "core/storage/history_row.h"

#include <map>

namespace parlour {

/// How well one player has chosen.
struct Thinker {
    Name name;                 ///< Who it is.
    std::int64_t games = 0;    ///< Those without help.
    std::int64_t wins = 0;     ///< Among them.
    std::int64_t choices = 0;  ///< In them.
    double cost = 0;           ///< Of all those choices.
    double luck = 0;           ///< In all those games.
    std::string playerId = {}; ///< Their UUID.

    /// Counts a match in which they had that @p seat, with its @p review.
    void add(const Seat& seat, const SeatReview& review);
    /// Whether there are enough choices to say anything.
    [[nodiscard]] bool isTelling() const { return choices >= 10; }
    /// What players are ranked by, since games differ in length.
    [[nodiscard]] double costOfChoice() const { return cost / static_cast<double>(choices); }
    /// On average.
    [[nodiscard]] double luckOfGame() const { return luck / static_cast<double>(games); }
};

/// The cost of each player's choices in one game that has a coach.
class Thinkers {
public:
    /// Nobody has played yet.
    explicit Thinkers(const GameType& type) : m_type(&type) {}

    /// Reviews a finished match for the seats that @p counts, unless they had help.
    void add(const Match& match, const std::function<bool(std::size_t seat)>& counts,
             const Progress& progress = {});

    /// The game.
    [[nodiscard]] const GameType& type() const { return *m_type; }
    /// How costs are shown. It needs a match to have been added.
    [[nodiscard]] Coach::Scale scale() const { return m_scale; }
    /// Those of @p people who have made a choice, the best thinker first, and those with few choices last.
    [[nodiscard]] std::vector<Thinker> ranked(const std::vector<Person>& people) const;

private:
    const GameType* m_type;
    Coach::Scale m_scale;
    std::map<std::string, Thinker> m_byId;
};

/// first_name,last_name,games,wins,choices,cost_per_choice,luck_per_game
void exportThinkers(const std::vector<Thinker>& thinkers, TableWriter& table);

} // namespace parlour
