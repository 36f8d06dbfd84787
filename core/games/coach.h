#pragma once

#include "core/games/position.h"
#include "core/text/message.h"
#include "core/text/progress.h"

namespace parlour {

/// Each seat's chance of winning, in all that can follow from one position. Any thread may use it.
class WinChances {
public:
    virtual ~WinChances() = default;

    /// Whether it knows @p position, and so all that can follow from that.
    [[nodiscard]] virtual bool covers(const Position& position) const = 0;
    /// For each seat of a @p position that it covers. A tie among k leaders counts as 1/k of a win.
    [[nodiscard]] virtual std::vector<double> at(const Position& position) const = 0;
};

/// What a game supplies to be coached: the value of a position under best play, and words for its choices.
/// Hints, the tutor, the best computer and the review are built on this alone. Any thread may use it.
class Coach {
public:
    /// How values are shown.
    struct Scale {
        Message name;            ///< "%1’s chance of winning".
        Message amount;          ///< "%1 in 100".
        double factor = 1;       ///< What a value is multiplied by for that.
        bool isChance = false;   ///< Whether values run from 0 to 1, and are shared out among the seats.
        double costly = 0;       ///< The cost from which a tutor speaks up.
        int decimals = 0;        ///< The fewest with which an amount is shown.
        double rounding = 1e-11; ///< Of the solver. A smaller difference is no cost.
    };

    /// In a game whose values are points, how far a match is from being played to win.
    enum class Stage {
        Early,   ///< There are only the values.
        HalfWay, ///< The chances of winning are known, if everybody plays on for points.
        Ending   ///< Everybody plays for their highest chance.
    };

    /// A piece of advice, as a child is told it.
    struct Explanation {
        Message advice;                               ///< "Keep the three lit dice."
        Message reason;                               ///< One reason, made of computed facts.
        Message button = message("Coach", "Do that"); ///< That takes the advice.
    };

    virtual ~Coach() = default;

    /// What @p position is worth to that @p seat, if everybody plays their best from there.
    [[nodiscard]] virtual double value(const Position& position, std::size_t seat) const = 0;
    /// How to show that.
    [[nodiscard]] virtual Scale scale() const = 0;
    /// One of Turn::actions(), as on its button: "Hold".
    [[nodiscard]] virtual Message nameOf(int action) const = 0;
    /// What the mover has to go on: "You have 31 against 40, with 9 at risk."
    [[nodiscard]] virtual Message situation(const Position& position) const = 0;
    /// That the mover took @p action there: "You held on 9, trailing 31 to 40."
    [[nodiscard]] virtual Message recount(const Position& position, int action) const = 0;

    /// As nameOf(), with what @p action would come to in @p position: "0 in Full house".
    [[nodiscard]] virtual Message nameIn(const Position& /*position*/, int action) const {
        return nameOf(action);
    }
    /// Why @p action is the best in @p position. In the ending, it is given the chances. Without an
    /// explanation, a hint gives the values.
    [[nodiscard]] virtual std::optional<Explanation> explain(const Position& /*position*/, int /*action*/,
                                                             const WinChances* /*ending*/) const {
        return std::nullopt;
    }

    /// That of @p position. It never goes back in the course of a match.
    [[nodiscard]] virtual Stage stageOf(const Position& /*position*/) const { return Stage::Early; }
    /// The chances from @p position on, as its stage counts them; null if that is Early. It takes a moment.
    [[nodiscard]] virtual std::shared_ptr<const WinChances> solveChances(const Position& /*position*/,
                                                                         const Progress& /*progress*/) const {
        return nullptr;
    }
};

} // namespace parlour
