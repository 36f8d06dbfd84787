#pragma once

#include "core/coach/advice.h"

#include <map>

namespace parlour {

/// The actions of one position, as a person is told of them.
struct Advice {
    Coach::Scale scale = {};                ///< In which they are valued.
    std::vector<RankedAction> ranking = {}; ///< The one to take first.
    bool isDecided = false; ///< Whether all have the same chance in an ending, so that only points are left.

    /// What @p action gives up. In a decided ending that is nothing.
    [[nodiscard]] double cost(int action) const;
    /// Whether @p action gives up all of a chance of winning.
    [[nodiscard]] bool losesLastChance(int action) const;
    /// Whether a tutor speaks up about it.
    [[nodiscard]] bool isCostly(int action) const {
        return cost(action) >= scale.costly || losesLastChance(action);
    }
};

/// A Coach, with the chances of winning that have been worked out for one match. A copy shares them, so it
/// can learn more in the background while this one goes on answering.
class MatchCoach {
public:
    /// It knows only the early stage so far. The @p coach must not be null.
    explicit MatchCoach(std::shared_ptr<const Coach> coach) : m_coach(std::move(coach)) {}

    /// That of the game.
    [[nodiscard]] const std::shared_ptr<const Coach>& coach() const { return m_coach; }

    /// Works out the chances from @p position on, unless it knows them.
    void learn(const Position& position, const Progress& progress = {});
    /// The same for all of @p match so far.
    void learn(const GameType& type, const Match& match, const Progress& progress = {});
    /// Whether it has nothing to learn about @p position. The methods below need that.
    [[nodiscard]] bool knows(const Position& position) const;
    /// The same for all of @p match so far.
    [[nodiscard]] bool knows(const GameType& type, const Match& match) const;

    /// The chances, if @p position is played to win; otherwise null.
    [[nodiscard]] const WinChances* ending(const Position& position) const;
    /// Each seat's chance of winning; none in the early stage.
    [[nodiscard]] std::vector<double> chances(const Position& position) const;
    /// Those at the start of each turn from half-way, and where @p match has got to.
    [[nodiscard]] std::vector<std::vector<double>> swings(const GameType& type, const Match& match) const;

    /// For an unfinished @p position.
    [[nodiscard]] Advice advise(const Position& position) const;
    /// The first action of some @p advice, in words. A coach that has no reasons gives the values.
    [[nodiscard]] Coach::Explanation explain(const Position& position, const Advice& advice) const;

private:
    std::shared_ptr<const Coach> m_coach;
    std::map<Coach::Stage, std::shared_ptr<const WinChances>> m_chances;
};

} // namespace parlour
