#pragma once

#include "core/games/experiment.h"
#include "core/lab/events.h"

namespace parlour::quiz {

/// What questions are about: an experiment of the Lab, or what is counted in a game. It looks through a veil,
/// so whoever shows its figures must heed that. It never changes, and any thread may use it.
class Scenario {
public:
    /// Lists the cases of a checked @p design, which may take a while.
    explicit Scenario(const lab::Design& design, const Progress& progress = {});
    /// The same for the results of some dice or of a game.
    explicit Scenario(const Experiment& experiment, const Progress& progress = {});

    /// What the events of an experiment without a design are checked against and worded for.
    static const lab::Design& standIn();

    /// The one that it was given, or else standIn().
    [[nodiscard]] const lab::Design& design() const { return m_design; }
    /// Null without a design.
    [[nodiscard]] const std::shared_ptr<const lab::Recorder>& recorder() const { return m_recorder; }
    /// The same with every counter put back; null if none stays out.
    [[nodiscard]] const Scenario* putBack() const { return m_putBack.get(); }
    /// Whether listed() has every sequence of draws.
    [[nodiscard]] bool listsSequences() const { return m_listsSequences; }
    /// Every sequence or, where those are too many, every result. It is empty if those are too many as well.
    [[nodiscard]] const std::vector<lab::Case>& listed() const { return m_listed; }
    /// Whether results are amounts.
    [[nodiscard]] bool isNumeric() const { return m_experiment.isNumeric(); }
    /// A @p result as it is shown.
    [[nodiscard]] Message nameOf(std::int64_t result) const { return m_experiment.label(result); }
    /// No result lies outside it.
    [[nodiscard]] Range range() const;

    /// The event that a checked @p condition stands for.
    [[nodiscard]] lab::Event eventOf(const lab::Condition& condition) const;
    /// Whether a trial's result is enough to tell if that @p condition holds.
    [[nodiscard]] bool showsInResult(const lab::Condition& condition) const;
    /// Cases that are fine enough to tell all those @p events. Throws an Error if that is too much work.
    [[nodiscard]] std::vector<lab::Case> casesFor(const std::vector<lab::Condition>& events,
                                                  const Progress& progress = {}) const;
    /// Makes so many @p trials, and gives what came up, with Case::seen.
    [[nodiscard]] std::vector<lab::Case> simulate(std::int64_t trials, std::uint64_t seed) const;

private:
    void list(const ChanceModel& model, const Progress& progress);

    lab::Design m_design;
    Experiment m_experiment;
    std::shared_ptr<const lab::Recorder> m_recorder;
    std::shared_ptr<const Scenario> m_putBack;
    bool m_listsSequences = false;
    std::vector<lab::Case> m_listed;
    Message m_whyUnlisted;
};

/// Picks out some cases.
using Test = std::function<bool(const lab::Case&)>;

/// The ways of those @p cases that pass a @p test, or of them all if that is null.
mpz_class waysOf(const std::vector<lab::Case>& cases, const Test& test = {});

} // namespace parlour::quiz
