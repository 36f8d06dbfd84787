#pragma once

#include "core/chance/random.h"
#include "core/lab/branching.h"
#include "core/odds/tally.h"

#include <span>

namespace parlour::lab {

/// The entries that a trial drew, in order. They are numbered from 0 through all the steps.
using Draws = std::vector<int>;

/// Turns the draws of a design into results. A sequence is numbered from 1 in the order of the entries, and
/// "never" is one more than the number of draws.
class Recorder {
public:
    /// For a checked @p design, of which it keeps a copy.
    explicit Recorder(Design design);

    /// What it records.
    [[nodiscard]] const Design& design() const { return m_design; }
    /// The entry of that @p number.
    [[nodiscard]] const Entry& entry(int number) const;
    /// The step to which that @p draw of a trial belongs.
    [[nodiscard]] std::size_t stepOf(std::size_t draw) const { return m_stepOfDraw.at(draw); }
    /// The number of the first entry of that @p step.
    [[nodiscard]] int firstOf(std::size_t step) const { return m_firstOfStep.at(step); }
    /// Its devices.
    [[nodiscard]] const Branching& branching() const { return m_branching; }
    /// The device of the next draw, after those @p sofar.
    [[nodiscard]] const Branching::Branch& branchAfter(std::span<const int> sofar) const;
    /// What the measure sees of that entry: its value, 1 if it is looked for, or the number of its label.
    [[nodiscard]] std::int64_t scoreOf(int number) const { return m_scores[number]; }
    /// Whether a trial ends with a draw of that entry.
    [[nodiscard]] bool stopsAt(int number) const {
        return m_design.measure == Measure::Until && m_scores[number] == 1;
    }
    /// The weight that the entry of that @p number has for the next draw, after those @p sofar; without a
    /// number, that of the whole device.
    [[nodiscard]] std::int64_t weightAfter(const Draws& sofar, std::optional<int> number = {}) const;
    /// Whether @p draws are one whole trial that can happen.
    [[nodiscard]] bool isTrial(std::span<const int> draws) const;

    /// No result lies outside it.
    [[nodiscard]] Range range() const;
    /// All of range(), for a person to choose among. Throws an Error if they are too many for that.
    [[nodiscard]] std::vector<std::int64_t> listResults() const;
    /// Of a trial. Draws after the end of one are passed over.
    [[nodiscard]] std::int64_t resultOf(std::span<const int> draws) const;
    /// What resultOf() would give if the sequence were recorded. There must be no more than 10^15 of them.
    [[nodiscard]] std::int64_t sequenceOf(std::span<const int> draws) const;
    /// The reverse.
    [[nodiscard]] Draws drawsOf(std::int64_t sequence) const;
    /// For Condition::holds(). The @p draws are empty if only the @p result is known. It is valid as long as
    /// this.
    [[nodiscard]] Trial trialOf(const Draws& draws, std::int64_t result) const;
    /// "red, blue", "12" or "never". In English it is what files write.
    [[nodiscard]] Message nameOf(std::int64_t result) const;

private:
    Design m_design;
    Branching m_branching;
    std::vector<int> m_firstOfStep; // and one past the last
    std::vector<std::size_t> m_stepOfDraw;
    std::vector<std::int64_t> m_scores;
};

/// Makes trials of a design. It is quick at many, and each thread needs its own.
class Drawer {
public:
    /// For a checked @p design.
    explicit Drawer(const Design& design);

    /// Every draw of a new trial, even past where it would stop. They are valid until the next.
    std::span<const int> draw(Random& random);

private:
    /// Draws that are read out of one random word, by Lemire's method for the product of their bounds.
    struct Handful {
        std::size_t size = 0;
        std::uint64_t product = 1;
        std::uint64_t threshold = 0;
    };
    struct Source {
        bool replaces = true;
        std::uint64_t weight = 0;
        int firstEntry = 0;
        std::vector<std::uint64_t> ends; // of each entry's share of the weight
        std::vector<int> counters;       // the entry of each, if there are few enough to list
        std::vector<Handful> handfuls;
    };

    static int* drawListed(Source& source, Random& random, int* next);
    int* drawUnlisted(const Source& source, Random& random, int* next);

    Branching m_branching;
    std::vector<Source> m_sources; // one for each branch
    std::vector<std::uint64_t> m_taken;
    Draws m_draws;
};

} // namespace parlour::lab
