#include "core/lab/trial.h"

#include "core/chance/formula.h"

#include <bitset>
#include <cmath>
#include <numeric>

namespace parlour::lab {

Recorder::Recorder(Design design) : m_design(std::move(design)), m_firstOfStep{0} {
    std::map<std::string_view, std::int64_t> labels;
    for (const Step& step : m_design.steps) {
        m_stepOfDraw.insert(m_stepOfDraw.end(), step.draws, m_firstOfStep.size() - 1);
        for (const Entry& each : step.entries) {
            m_scores.push_back(usesValues(m_design.measure) ? each.worth().value()
                               : usesLabel(m_design.measure)
                                   ? each.label == m_design.of
                                   : labels.try_emplace(each.label, std::ssize(labels)).first->second);
        }
        m_firstOfStep.push_back(static_cast<int>(m_scores.size()));
    }
}

const Entry& Recorder::entry(int number) const {
    const auto step = std::ranges::upper_bound(m_firstOfStep, number) - m_firstOfStep.begin() - 1;
    return m_design.steps.at(step).entries.at(number - m_firstOfStep[step]);
}

std::int64_t Recorder::weightAfter(const Draws& sofar, std::optional<int> number) const {
    const std::size_t step = stepOf(sofar.size());
    const auto isOut = [&](int drawn) {
        return !m_design.steps[step].replaces && drawn >= firstOf(step) && drawn == number.value_or(drawn);
    };
    return (number ? entry(*number).weight : m_design.steps[step].weight()) -
           std::ranges::count_if(sofar, isOut);
}

bool Recorder::isTrial(std::span<const int> draws) const {
    std::map<int, std::int64_t> takenOut;
    for (std::size_t at = 0; at < std::min(draws.size(), m_stepOfDraw.size()); ++at) {
        if (draws[at] < firstOf(stepOf(at)) || draws[at] >= firstOf(stepOf(at) + 1))
            return false;
        if (!m_design.steps[stepOf(at)].replaces && ++takenOut[draws[at]] > entry(draws[at]).weight)
            return false;
        if (stopsAt(draws[at]))
            return at + 1 == draws.size();
    }
    return draws.size() == m_stepOfDraw.size();
}

Range Recorder::range() const {
    const auto draws = std::ssize(m_stepOfDraw);
    const auto [least, most] = std::ranges::minmax(m_scores);
    std::optional<Bounds> bounds;
    Draws last;
    for (const std::size_t step : m_stepOfDraw) {
        const auto scores =
            std::minmax_element(m_scores.begin() + firstOf(step), m_scores.begin() + firstOf(step + 1));
        const Bounds one{static_cast<double>(*scores.first), static_cast<double>(*scores.second)};
        bounds = bounds ? apply(m_design.measure == Measure::Product ? Operator::Multiply : Operator::Add,
                                *bounds, one)
                        : one;
        last.push_back(firstOf(step + 1) - 1);
    }
    switch (m_design.measure) {
    case Measure::Sequence:
        return {1, sequenceOf(last)};
    case Measure::Different:
        return {1, std::min(draws, most + 1)};
    case Measure::Highest:
        return {least, most};
    case Measure::Range:
        return {0, most - least};
    case Measure::Until:
        return {1, draws + 1};
    default:
        return {std::llround(bounds->lowest), std::llround(bounds->highest)};
    }
}

std::vector<std::int64_t> Recorder::listResults() const {
    constexpr std::int64_t most = 1000;
    const Range all = range();
    if (all.highest - all.lowest >= most)
        throw Error(message("Lab", "This needs an experiment whose results span at most %1.")
                        .arg(Message::number(most)));
    std::vector<std::int64_t> results(all.highest - all.lowest + 1);
    std::iota(results.begin(), results.end(), all.lowest);
    return results;
}

std::int64_t Recorder::resultOf(std::span<const int> draws) const {
    const auto fold = [&](auto join) {
        std::int64_t result = m_scores[draws.front()];
        for (const int number : draws.subspan(1))
            result = join(result, m_scores[number]);
        return result;
    };
    switch (m_design.measure) {
    case Measure::Sequence:
        return sequenceOf(draws);
    case Measure::Different: {
        std::bitset<std::size_t{Design::stepLimit} * Design::entryLimit> seen;
        return std::ranges::count_if(draws, [&](int number) {
            const bool isNew = !seen[m_scores[number]];
            seen[m_scores[number]] = true;
            return isNew;
        });
    }
    case Measure::Product:
        return fold(std::multiplies());
    case Measure::Highest:
        return fold(std::ranges::max);
    case Measure::Range:
        return fold(std::ranges::max) - fold(std::ranges::min);
    case Measure::Until:
        return 1 +
               (std::ranges::find_if(draws, [this](int number) { return stopsAt(number); }) - draws.begin());
    default:
        return fold(std::plus());
    }
}

std::int64_t Recorder::sequenceOf(std::span<const int> draws) const {
    std::int64_t sequence = 0;
    bool hasStopped = false;
    for (std::size_t at = 0; at < m_stepOfDraw.size(); ++at) {
        const int first = m_firstOfStep[m_stepOfDraw[at]];
        sequence =
            sequence * (m_firstOfStep[m_stepOfDraw[at] + 1] - first) + (hasStopped ? 0 : draws[at] - first);
        hasStopped = hasStopped || stopsAt(draws[at]);
    }
    return sequence + 1;
}

Draws Recorder::drawsOf(std::int64_t sequence) const {
    Draws draws(m_stepOfDraw.size());
    --sequence;
    for (std::size_t at = draws.size(); at-- > 0;) {
        const int entries = firstOf(stepOf(at) + 1) - firstOf(stepOf(at));
        draws[at] = firstOf(stepOf(at)) + static_cast<int>(sequence % entries);
        sequence /= entries;
    }
    const auto stop = std::ranges::find_if(draws, [this](int number) { return stopsAt(number); });
    draws.erase(stop + (stop != draws.end()), draws.end());
    return draws;
}

Message Recorder::nameOf(std::int64_t result) const {
    if (m_design.measure == Measure::Until && result > std::ssize(m_stepOfDraw))
        return message("Lab", "never");
    if (m_design.measure != Measure::Sequence || result < 1)
        return Message::verbatim(std::to_string(result));
    std::vector<Message> labels;
    for (const int number : drawsOf(result))
        labels.push_back(Message::verbatim(entry(number).label));
    return Message::join(std::move(labels), ", ");
}

Drawer::Drawer(const Design& design) : m_draws(design.draws()) {
    constexpr std::uint64_t mostListed = 65'536;
    constexpr std::uint64_t productLimit = std::uint64_t{1} << 60;
    int number = 0;
    for (const Step& step : design.steps) {
        Source source{step.replaces, static_cast<std::uint64_t>(step.weight()), number, {}, {}, {{}}};
        for (std::uint64_t end = 0; const Entry& entry : step.entries) {
            source.ends.push_back(end += entry.weight);
            source.counters.resize(source.weight <= mostListed ? end : 0, number++);
        }
        for (std::int64_t draw = 0; draw < step.draws; ++draw) {
            const std::uint64_t bound = source.weight - (step.replaces ? 0 : draw);
            if (source.handfuls.back().product > productLimit / bound)
                source.handfuls.emplace_back();
            Handful& handful = source.handfuls.back();
            ++handful.size;
            handful.product *= bound;
            handful.threshold = (0 - handful.product) % handful.product;
        }
        m_sources.push_back(std::move(source));
    }
}

std::span<const int> Drawer::draw(Random& random) {
    int* next = m_draws.data();
    for (Source& source : m_sources)
        next =
            source.counters.empty() ? drawUnlisted(source, random, next) : drawListed(source, random, next);
    return m_draws;
}

// A counter that stays out is swapped to the end. The order of the list never matters, so it is not put back.
int* Drawer::drawListed(Source& source, Random& random, int* next) {
    int* const counters = source.counters.data();
    const bool replaces = source.replaces;
    std::uint64_t left = source.weight;
    for (const Handful& handful : source.handfuls) {
        WideProduct drawn{0, random.next()};
        while (drawn.low * handful.product < handful.threshold)
            drawn.low = random.next();
        for (const int* const end = next + handful.size; next != end; ++next) {
            drawn = multiplyWide(drawn.low, left);
            const int counter = counters[drawn.high];
            if (!replaces) {
                counters[drawn.high] = counters[--left];
                counters[left] = counter;
            }
            *next = counter;
        }
    }
    return next;
}

// There are so many counters that one which is out already is seldom met, and is then drawn again.
int* Drawer::drawUnlisted(const Source& source, Random& random, int* next) {
    m_taken.clear();
    for (const Handful& handful : source.handfuls) {
        for (const int* const end = next + handful.size; next != end;) {
            const auto counter = static_cast<std::uint64_t>(random.below(static_cast<int>(source.weight)));
            if (std::ranges::count(m_taken, counter) > 0)
                continue;
            if (!source.replaces)
                m_taken.push_back(counter);
            *next++ = source.firstEntry +
                      static_cast<int>(std::ranges::upper_bound(source.ends, counter) - source.ends.begin());
        }
    }
    return next;
}

} // namespace parlour::lab
