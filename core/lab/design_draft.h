#pragma once

#include "core/lab/step_sheet.h"

namespace parlour::lab {

/// A design while it is being edited. It keeps the dependent steps, the events and the prizes in line with
/// each change.
class DesignDraft {
public:
    /// Starts from a checked @p design that is not veiled. Chances are typed in that @p language.
    /// This and any change may throw an Error past StepSheet::shareLimit, so changes are made to a copy.
    explicit DesignDraft(Design design, const Language& language = {});

    /// As it stands, with the shares that last made sense. It may not pass its check, and its events are
    /// right only after finish().
    [[nodiscard]] const Design& design() const { return m_design; }
    /// That @p step as it is typed.
    [[nodiscard]] const StepSheet& sheet(std::size_t step) const { return m_sheets.at(step); }
    /// Whether it has become another experiment, and not only been reworded or coloured.
    [[nodiscard]] bool isAnother() const;

    /// Takes in a @p sheet that has been changed.
    void setSheet(std::size_t step, StepSheet sheet);
    /// Makes a @p step depend on the one before, or no longer.
    void setDependent(std::size_t step, bool depends);
    /// Adds a step like that @p model at the end, unless the design is at its limit.
    void addStep(std::size_t model);
    /// Removes a @p step, unless it is the only one.
    void removeStep(std::size_t step);
    /// Sets what is recorded.
    void setMeasure(Measure measure, const std::string& of);
    /// Sets the stake and the prizes.
    void setWager(std::optional<Wager> wager) { m_design.wager = std::move(wager); }

    /// Throws an Error that names the first step whose shares make no sense.
    void checkShares() const;
    /// The checked design, without the events and questions that no longer fit it. Unless it is as it was, it
    /// is neither a ready one nor a mystery. Throws an Error that says what is wrong.
    [[nodiscard]] Design finish(const std::string& title, const std::string& question) const;

private:
    [[nodiscard]] std::int64_t drawsBefore(std::size_t step) const;
    void followRenaming(std::size_t step, const std::string& from, const std::string& to);
    void rebuildFrom(std::size_t step);

    Design m_original;
    Design m_design;
    std::vector<StepSheet> m_sheets;
};

} // namespace parlour::lab
