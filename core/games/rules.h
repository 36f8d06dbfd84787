#pragma once

#include "core/games/game_type.h"
#include "core/lab/design.h"

#include <map>
#include <mutex>

namespace parlour {

/// How one game is played, scored and told. A game derives from this, and names its class in withRules().
/// Any thread may call the methods.
class Rules {
public:
    virtual ~Rules() = default;

    /// @name What every game has
    /// @{

    /// Where a match with that setup and those seats stands before its first move. Play makes the moves.
    /// Throws an Error for a setup that the game does not have.
    [[nodiscard]] virtual std::unique_ptr<Position> start(const Match& match) const = 0;
    /// Whether a player ever chooses a move. A lesson can play out a game in which nobody does.
    [[nodiscard]] virtual bool hasChoices() const = 0;
    /// Fills in the scores and, at the end, the outcomes. Throws an Error for an impossible move.
    virtual void settle(Match& match) const = 0;
    /// A finished match move by move, a line each.
    [[nodiscard]] virtual std::vector<Message> describe(const Match& match) const = 0;
    /// A score with its unit: "14 Yellows".
    [[nodiscard]] virtual Message scoreText(std::int64_t score) const = 0;
    /// What can be counted in matches with that @p setup; at least one thing. The first is a seat's result
    /// or, in a game with choices, single rolls.
    [[nodiscard]] virtual std::vector<Experiment> experiments(const std::string& setup) const = 0;

    /// @}
    /// @name What only some games have
    /// @{

    /// How many moves each seat has in the end, or 0 if that varies.
    [[nodiscard]] virtual std::size_t movesEach(const std::string& /*setup*/) const { return 0; }
    /// Whether a match with that setup can hold the catalogue's record, which is the highest score.
    [[nodiscard]] virtual bool countsForRecord(const std::string& /*setup*/) const { return true; }
    /// A match's line in a text export, in place of the title and each player's score.
    [[nodiscard]] virtual std::optional<Message> line(const Match& /*match*/) const { return std::nullopt; }
    /// A @p setup as the history shows it.
    [[nodiscard]] virtual Message setupName(const std::string& setup) const {
        return Message::verbatim(setup);
    }
    /// In a game whose rules the users write, what the @p definition of a lesson holds. Throws an Error.
    [[nodiscard]] virtual std::optional<lab::Design> designOf(const std::string& /*definition*/) const {
        return std::nullopt;
    }
    /// Whether coach() can value a match with that many seats.
    [[nodiscard]] virtual bool hasCoach(std::size_t /*seats*/) const { return false; }
    /// Works out the value of every position with that setup, which may take a while.
    [[nodiscard]] virtual std::shared_ptr<const Coach> makeCoach(const std::string& /*setup*/,
                                                                 const Progress& /*progress*/) const {
        return nullptr;
    }

    /// @}

    /// What makeCoach() gives. It is worked out once for each @p setup, and never changes. A thread that asks
    /// meanwhile waits, unless its @p progress is stopped.
    [[nodiscard]] std::shared_ptr<const Coach> coach(const std::string& setup,
                                                     const Progress& progress = {}) const;

private:
    mutable std::timed_mutex m_solving;
    mutable std::map<std::string, std::shared_ptr<const Coach>> m_coaches;
};

/// The rules of any game, whether it was made by withRules() or written against a release.
const Rules& rulesOf(const GameType& type);

} // namespace parlour
