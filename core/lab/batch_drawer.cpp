#include "core/lab/batch_drawer.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace parlour::lab {

bool BatchDrawer::suits(const Design& design) {
    return std::ranges::all_of(design.steps, [](const Step& step) {
        return step.weight() <= 1000 && step.entries.size() <= 20 && !step.isDependent();
    });
}

BatchDrawer::BatchDrawer(const Recorder& recorder, bool wantsSequences)
    : m_recorder(&recorder), m_wantsSequences(wantsSequences), m_drawn(recorder.design().draws()) {
    const Measure measure = recorder.design().measure;
    const bool addsUp =
        wantsSequences ? measure != Measure::Until
                       : measure == Measure::Sequence || measure == Measure::Count || measure == Measure::Sum;
    const Range range =
        wantsSequences ? Range{1, std::llround(recorder.design().sequences())} : recorder.range();
    if (!addsUp || range.highest - range.lowest > std::numeric_limits<std::uint16_t>::max())
        return;
    Draws draws;
    while (draws.size() < m_drawn.size())
        draws.push_back(recorder.firstOf(recorder.stepOf(draws.size())));
    m_lowest = range.lowest;
    m_start = static_cast<std::uint16_t>(resultOf(draws) - m_lowest);
    for (std::size_t draw = 0; draw < draws.size(); ++draw) {
        const std::size_t step = recorder.stepOf(draw);
        while (draws[draw] + 1 < recorder.firstOf(step + 1)) {
            const std::int64_t before = resultOf(draws);
            ++draws[draw];
            m_rises.push_back(static_cast<std::uint16_t>(resultOf(draws) - before));
        }
        draws[draw] = recorder.firstOf(step);
    }
}

std::int64_t BatchDrawer::resultOf(const Draws& draws) const {
    return m_wantsSequences ? m_recorder->sequenceOf(draws) : m_recorder->resultOf(draws);
}

// Lemire's method on 16 bits. The few numbers that would bias it are drawn again, one by one.
void BatchDrawer::drawPlaces(Random& random, std::uint16_t counters, Column& places) {
    constexpr std::size_t perWord = 4;
    const auto threshold = static_cast<std::uint16_t>(65'536 % counters);
    Random source = random; // a copy can stay in registers
    Column bits;
    for (std::size_t lane = 0; lane < lanes; lane += perWord) {
        const std::uint64_t word = source.next();
        std::memcpy(&bits[lane], &word, sizeof word);
    }
    const auto isBiased = [&](std::size_t lane) {
        return static_cast<std::uint16_t>(bits[lane] * counters) < threshold;
    };
    std::uint16_t biased = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        places[lane] = static_cast<std::uint16_t>(std::uint32_t{bits[lane]} * counters >> 16);
        biased |= isBiased(lane);
    }
    random = source;
    for (std::size_t lane = 0; biased != 0 && lane < lanes; ++lane) {
        if (isBiased(lane))
            places[lane] = static_cast<std::uint16_t>(random.below(counters));
    }
}

void BatchDrawer::drawAll(Random& random) {
    auto drawn = m_drawn.begin();
    auto nextRise = m_rises.begin();
    Column sums;
    sums.fill(m_rises.empty() ? 0 : m_start);
    for (const Step& step : m_recorder->design().steps) {
        const std::uint16_t staysOut = step.replaces ? 0 : 1;
        std::int64_t end = 0;
        m_ends.resize(step.entries.size() - 1);
        for (std::size_t entry = 0; entry < m_ends.size(); ++entry)
            m_ends[entry].fill(static_cast<std::uint16_t>(end += step.entries[entry].weight));
        for (std::int64_t draw = 0; draw < step.draws; ++draw) {
            Column places;
            drawPlaces(random, static_cast<std::uint16_t>(step.weight() - draw * staysOut), places);
            for (Column& ends : m_ends) {
                const std::uint16_t rise = m_rises.empty() ? 1 : *nextRise++;
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    const std::uint16_t beyond = places[lane] >= ends[lane] ? 0xffff : 0;
                    sums[lane] += beyond & rise;
                    ends[lane] -= static_cast<std::uint16_t>(~beyond & staysOut);
                }
            }
            if (m_rises.empty())
                *drawn++ = std::exchange(sums, {});
        }
    }
    if (!m_rises.empty())
        m_drawn.front() = sums;
}

void BatchDrawer::record(std::span<std::int64_t> results) const {
    if (!m_rises.empty()) {
        std::transform(m_drawn.front().begin(), m_drawn.front().begin() + std::ssize(results),
                       results.begin(), [lowest = m_lowest](std::uint16_t sum) { return lowest + sum; });
        return;
    }
    Draws draws(m_drawn.size());
    for (std::size_t lane = 0; lane < results.size(); ++lane) {
        for (std::size_t draw = 0; draw < draws.size(); ++draw)
            draws[draw] = m_recorder->firstOf(m_recorder->stepOf(draw)) + m_drawn[draw][lane];
        results[lane] = resultOf(draws);
    }
}

void BatchDrawer::operator()(Random& random, std::vector<std::int64_t>& results) {
    for (std::size_t first = 0; first < results.size(); first += lanes) {
        drawAll(random);
        record(std::span(results).subspan(first, std::min(lanes, results.size() - first)));
    }
}

} // namespace parlour::lab
