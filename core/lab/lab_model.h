#pragma once

#include "core/lab/trial.h"
#include "core/odds/chance_model.h"

namespace parlour::lab {

/// The chance of a design. While it is veiled, it can be simulated but gives no exact odds.
class LabModel final : public ChanceModel {
public:
    /// Whether a result is what the design records, or the whole sequence of draws.
    enum class Detail { Results, Sequences };

    /// Sequences need hasFewSequences().
    explicit LabModel(std::shared_ptr<const Recorder> recorder, Detail detail = Detail::Results)
        : m_recorder(std::move(recorder)), m_detail(detail) {}

    /// Whether there are few enough sequences to count each.
    static bool hasFewSequences(const Design& design);
    /// What it is about.
    [[nodiscard]] const std::shared_ptr<const Recorder>& recorder() const { return m_recorder; }

    [[nodiscard]] std::string id() const override { return m_recorder->design().id(); }
    [[nodiscard]] Range range() const override;
    [[nodiscard]] Distribution exactOdds(const Progress& progress) const override;
    [[nodiscard]] Tally simulate(const Simulation& run, const Progress& progress) const override;
    [[nodiscard]] bool isNumeric() const override;
    [[nodiscard]] Message nameOf(std::int64_t result) const override { return m_recorder->nameOf(result); }
    [[nodiscard]] std::optional<SampleGrid> grid() const override;

private:
    std::shared_ptr<const Recorder> m_recorder;
    Detail m_detail;
};

/// What one trial that ends in @p result gains, less the stake. The design must have a wager.
std::int64_t gainOf(const Recorder& recorder, std::int64_t result);
/// The same, on average and exactly.
mpq_class expectedGain(const Recorder& recorder, const Distribution& odds);

} // namespace parlour::lab
