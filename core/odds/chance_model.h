#pragma once

#include "core/odds/distribution.h"
#include "core/odds/simulation.h"

#include <optional>

namespace parlour {

/// Every way for two things to fall, all equally likely.
struct SampleGrid {
    std::vector<Message> rows;    ///< How the first can.
    std::vector<Message> columns; ///< How the second can.
    std::vector<std::optional<std::int64_t>>
        results; ///< Row after row; nothing where the two cannot go together.
};

/// Something left to chance that gives one result, as a whole number: some dice, or an experiment of the Lab.
/// It never changes, and any thread may use it.
class ChanceModel {
public:
    virtual ~ChanceModel() = default;

    /// The same for the same chance, however it was written and in every language.
    [[nodiscard]] virtual std::string id() const = 0;
    /// No result lies outside it.
    [[nodiscard]] virtual Range range() const = 0;
    /// Throws an Error, before it starts, if they are past the limit or are a secret.
    [[nodiscard]] virtual Distribution exactOdds(const Progress& progress) const = 0;
    /// Throws an Error, before it starts, past a limit.
    [[nodiscard]] virtual Tally simulate(const Simulation& run, const Progress& progress) const = 0;
    /// Whether results are amounts, which have an order and a mean.
    [[nodiscard]] virtual bool isNumeric() const { return true; }
    /// A @p result as it is shown.
    [[nodiscard]] virtual Message nameOf(std::int64_t result) const {
        return Message::verbatim(std::to_string(result));
    }
    /// Nothing unless just two things fall, in at most 100 ways each.
    [[nodiscard]] virtual std::optional<SampleGrid> grid() const = 0;

    /// As exactOdds(), for those who can do without: it gives null, and says why in @p whyNot.
    [[nodiscard]] std::shared_ptr<const Distribution> oddsIfKnown(Message& whyNot,
                                                                  const Progress& progress) const;
    /// Adds the trials of @p run to @p seen, in stages, so that it keeps its earlier states.
    void simulateInto(RunningTally& seen, const Simulation& run, const Progress& progress) const;
};

/// The totals of some dice. Throws NotationError.
std::shared_ptr<const ChanceModel> diceModel(std::string_view notation);

} // namespace parlour
