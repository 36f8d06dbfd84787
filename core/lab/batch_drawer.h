#pragma once

#include "core/lab/trial.h"

namespace parlour::lab {

/// Makes many trials side by side, one draw at a time, in loops that compile to vector instructions. It suits
/// the usual small devices; a Drawer takes any.
class BatchDrawer {
public:
    /// Whether every step of @p design has one device, with few enough counters and entries.
    static bool suits(const Design& design);

    /// Gives what @p recorder records or, if it @p wantsSequences, Recorder::sequenceOf(). It must outlive
    /// this.
    BatchDrawer(const Recorder& recorder, bool wantsSequences);

    /// Gives each of the @p results that of a new trial.
    void operator()(Random& random, std::vector<std::int64_t>& results);

private:
    static constexpr std::size_t lanes = 256;
    using Column = std::array<std::uint16_t, lanes>;

    static void drawPlaces(Random& random, std::uint16_t counters, Column& places);
    [[nodiscard]] std::int64_t resultOf(const Draws& draws) const;
    void drawAll(Random& random);
    void record(std::span<std::int64_t> results) const;

    const Recorder* m_recorder;
    bool m_wantsSequences;
    // For each draw, the entry within its step; or, with rises, only the results above the lowest.
    std::vector<Column> m_drawn;
    // For each entry of a step, the counters that are left of it and of those before.
    std::vector<Column> m_ends;
    // Where results add up and fit 16 bits: what each later entry of each draw adds to the one before it.
    std::vector<std::uint16_t> m_rises;
    std::uint16_t m_start = 0; // the result above the lowest, if every draw is its step's first entry
    std::int64_t m_lowest = 0;
};

} // namespace parlour::lab
