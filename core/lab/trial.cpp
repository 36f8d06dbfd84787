#include "core/lab/trial.h"

#include "core/chance/formula.h"
#include "core/lab/runs.h"
#include "core/text/input.h"

#include <bitset>
#include <cmath>
#include <numeric>

namespace parlour::lab {

Recorder::Recorder(Design design) : m_design(std::move(design)), m_branching(m_design), m_firstOfStep{0} {
    std::map<std::string_view, std::int64_t> labels;
    for (const Step& step : m_design.steps) {
        m_stepOfDraw.insert(m_stepOfDraw.end(), step.draws, m_firstOfStep.size() - 1);
        for (const Entry& each : step.entries) {
            m_scores.push_back(usesValues(m_design.measure) ? each.worth().value()
                               : usesLabel(m_design.measure)
                                   ? each.answersTo(m_design.of)
                                   : labels.try_emplace(each.label, std::ssize(labels)).first->second);
        }
        m_firstOfStep.push_back(static_cast<int>(m_scores.size()));
    }
}

const Entry& Recorder::entry(int number) const {
    const auto step = std::ranges::upper_bound(m_firstOfStep, number) - m_firstOfStep.begin() - 1;
    return m_design.steps.at(step).entries.at(number - m_firstOfStep[step]);
}

const Branching::Branch& Recorder::branchAfter(std::span<const int> sofar) const {
    const bool startsStep = sofar.empty() || stepOf(sofar.size()) != stepOf(sofar.size() - 1);
    return m_branching.all().at(sofar.empty() ? 0
                                : startsStep  ? m_branching.after(sofar.back())
                                              : m_branching.of(sofar.back()));
}

std::int64_t Recorder::weightAfter(const Draws& sofar, std::optional<int> number) const {
    const std::size_t step = stepOf(sofar.size());
    const auto isOut = [&](int drawn) {
        return !m_design.steps[step].replaces && drawn >= firstOf(step) && drawn == number.value_or(drawn);
    };
    const Branching::Branch& branch = branchAfter(sofar);
    if (number && (*number < branch.first || *number >= branch.end))
        return 0;
    return (number ? entry(*number).weight : branch.weight) - std::ranges::count_if(sofar, isOut);
}

bool Recorder::isTrial(std::span<const int> draws) const {
    std::map<int, std::int64_t> takenOut;
    for (std::size_t at = 0; at < std::min(draws.size(), m_stepOfDraw.size()); ++at) {
        if (const auto& branch = branchAfter(draws.first(at));
            draws[at] < branch.first || draws[at] >= branch.end)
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
    for (const std::size_t step : m_stepOfDraw) {
        const auto scores =
            std::minmax_element(m_scores.begin() + firstOf(step), m_scores.begin() + firstOf(step + 1));
        const Bounds one{static_cast<double>(*scores.first), static_cast<double>(*scores.second)};
        bounds = bounds ? apply(m_design.measure == Measure::Product ? Operator::Multiply : Operator::Add,
                                *bounds, one)
                        : one;
    }
    switch (m_design.measure) {
    case Measure::Sequence:
        return {1, std::llround(m_branching.all().front().sequences)};
    case Measure::Different:
        return {1, std::min(draws, most + 1)};
    case Measure::Highest:
        return {least, most};
    case Measure::Range:
        return {0, most - least};
    case Measure::Until:
        return {1, draws + 1};
    case Measure::Longest:
        return {1, draws};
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
    case Measure::Longest:
        return longestRun(draws, [this](int number) { return m_scores[number]; }).length;
    default:
        return fold(std::plus());
    }
}

// Only a step's last draw decides what follows, so its other draws are the digits of a plain number.
std::int64_t Recorder::sequenceOf(std::span<const int> draws) const {
    std::int64_t sequence = 1;
    auto draw = draws.begin();
    bool hasStopped = false;
    for (auto step = m_design.steps.begin(); step != m_design.steps.end() && !hasStopped; ++step) {
        const Branching::Branch& branch = m_branching.all()[m_branching.of(*draw)];
        const auto next = [&] {
            const int number = hasStopped ? branch.first : *draw++;
            hasStopped = hasStopped || stopsAt(number);
            return number;
        };
        std::int64_t digits = 0;
        for (std::int64_t left = step->draws; left > 1; --left)
            digits = digits * (branch.end - branch.first) + next() - branch.first;
        sequence += digits * static_cast<std::int64_t>(branch.fromLast) +
                    static_cast<std::int64_t>(m_branching.ordersBefore(next()));
    }
    return sequence;
}

Draws Recorder::drawsOf(std::int64_t sequence) const {
    Draws draws;
    --sequence;
    for (const Step& step : m_design.steps) {
        const Branching::Branch& branch = branchAfter(draws);
        std::int64_t digits = sequence / static_cast<std::int64_t>(branch.fromLast);
        sequence %= static_cast<std::int64_t>(branch.fromLast);
        draws.resize(draws.size() + step.draws, branch.first);
        for (auto draw = draws.rbegin() + 1; draw != draws.rbegin() + step.draws; ++draw) {
            *draw += static_cast<int>(digits % (branch.end - branch.first));
            digits /= branch.end - branch.first;
        }
        int& last = draws.back();
        while (last + 1 < branch.end && m_branching.ordersBefore(last + 1) <= static_cast<double>(sequence))
            ++last;
        sequence -= static_cast<std::int64_t>(m_branching.ordersBefore(last));
    }
    const auto stop = std::ranges::find_if(draws, [this](int number) { return stopsAt(number); });
    draws.erase(stop + (stop != draws.end()), draws.end());
    return draws;
}

Trial Recorder::trialOf(const Draws& draws, std::int64_t result) const {
    Trial trial{{}, result};
    for (const int number : draws)
        trial.drawn.push_back(&entry(number));
    if (m_design.measure == Measure::Sequence)
        trial.number =
            m_stepOfDraw.size() == 1 ? parseInteger(entry(static_cast<int>(result) - 1).label) : std::nullopt;
    else if (m_design.measure == Measure::Until && result > std::ssize(m_stepOfDraw))
        trial.number.reset();
    return trial;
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

Drawer::Drawer(const Design& design) : m_branching(design), m_draws(design.draws()) {
    constexpr std::uint64_t productLimit = std::uint64_t{1} << 60;
    std::vector<Step> devices;
    for (const Step& step : design.steps)
        std::ranges::move(step.devices(), std::back_inserter(devices));
    const std::uint64_t mostListed = 65'536 / (1 + devices.size() - design.steps.size());
    int number = 0;
    for (const Step& step : devices) {
        Source source{step.replaces, static_cast<std::uint64_t>(step.weight()), number, {}, {}, {{}}};
        const bool isListed =
            source.weight <= mostListed || (!step.replaces && step.weight() <= 4 * step.draws);
        for (std::uint64_t end = 0; const Entry& entry : step.entries) {
            source.ends.push_back(end += entry.weight);
            source.counters.resize(isListed ? end : 0, number++);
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
    for (std::size_t branch = 0; branch < m_sources.size(); branch = m_branching.after(next[-1])) {
        Source& source = m_sources[branch];
        next =
            source.counters.empty() ? drawUnlisted(source, random, next) : drawListed(source, random, next);
    }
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
