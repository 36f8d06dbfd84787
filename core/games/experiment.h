#pragma once

#include "core/games/match.h"
#include "core/odds/chance_text.h"
#include "core/odds/subject.h"
#include "core/odds/tally.h"

#include <memory>

namespace parlour {

class ChanceModel;

/// Something in a game that can be counted and set beside its exact odds. One engine and one panel
/// serve all games.
struct Experiment {
    Message title; ///< "Yellows in 10 drops". In English it is the same for the same trial, however that was
                   ///< set up.
    Message axis;  ///< What its totals are: "Yellows".
    std::string dice;                ///< Notation with the same odds, unless there is a model.
    Subject subject = Subject::Dice; ///< For the verdict.
    /// The totals that one seat of a finished match with that setup has seen; none if it does not count.
    std::function<std::vector<std::int64_t>(const std::string& setup, const Seat& seat)> observe;
    std::vector<Message> labels = {}; ///< Words for the totals 1, 2, 3…; empty for numbers.
    Message rarity = {}; ///< "1 game in %1 ends on %2", for a one-player game's first experiment.
    std::shared_ptr<const ChanceModel> model = {}; ///< In place of the dice and their labels.
    /// The same trials, told apart more finely; if there is one, it is counted in place of this.
    std::shared_ptr<const Experiment> finer = {};
    std::function<std::int64_t(std::int64_t)> fromFiner =
        {};                                    ///< The total that one of its totals stands for.
    ChanceStyle shown = ChanceStyle::Fraction; ///< How its exact chances are written.

    /// Its model, or that of its dice.
    [[nodiscard]] std::shared_ptr<const ChanceModel> chance() const;
    /// The same for the same trial of one game, in every language.
    [[nodiscard]] std::string key() const;
    /// Whether its totals are amounts.
    [[nodiscard]] bool isNumeric() const;
    /// A total as it is shown.
    [[nodiscard]] Message label(std::int64_t total) const;
    /// "3 to 5", or only "3".
    [[nodiscard]] Message label(Range totals) const;
};

/// For Experiment::observe: each move is one trial, whatever the setup.
inline std::vector<std::int64_t> everyMove(const std::string& /*setup*/, const Seat& seat) {
    return {seat.moves.begin(), seat.moves.end()};
}

} // namespace parlour
