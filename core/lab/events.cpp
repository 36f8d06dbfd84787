#include "core/lab/events.h"

#include "core/odds/wording.h"

#include <algorithm>
#include <set>

namespace parlour::lab {
namespace {

constexpr std::size_t mostOfAKind = 40; // of events, or the list could not be read

void addResultEvents(const Recorder& recorder, const std::vector<Case>& cases, std::vector<Event>& events) {
    std::set<std::int64_t> results;
    for (const Case& each : cases)
        results.insert(each.result);
    std::vector<std::int64_t> some;
    const std::size_t stride = (results.size() + mostOfAKind - 1) / mostOfAKind;
    for (std::size_t at = 0; const std::int64_t result : results) {
        if (at++ % stride == 0)
            some.push_back(result);
    }
    for (const std::int64_t result : some)
        events.push_back({message("Lab", "the result is %1").arg(recorder.nameOf(result)),
                          [result](const Case& each) { return each.result == result; }});
    if (recorder.design().measure == Measure::Sequence)
        return;
    for (std::size_t at = 1; at + 1 < some.size(); ++at)
        events.push_back({message("Lab", "the result is %1 or less").arg(some[at]),
                          [most = some[at]](const Case& each) { return each.result <= most; }});
    if (recorder.design().measure == Measure::Until)
        return;
    for (std::size_t at = 1; at + 1 < some.size(); ++at)
        events.push_back({message("Lab", "the result is %1 or more").arg(some[at]),
                          [least = some[at]](const Case& each) { return each.result >= least; }});
    events.push_back(
        {message("Lab", "the result is even"), [](const Case& each) { return each.result % 2 == 0; }});
}

void addDrawEvents(const Recorder& recorder, std::vector<Event>& events) {
    const Design& design = recorder.design();
    const std::vector<std::string> labels = design.labels();
    std::vector<std::size_t> labelOf;
    for (const Step& step : design.steps) {
        for (const Entry& entry : step.entries)
            labelOf.push_back(std::ranges::find(labels, entry.label) - labels.begin());
    }
    const auto labelsOf = [labelOf](const Case& each) {
        std::set<std::size_t> met;
        for (const int number : each.draws)
            met.insert(labelOf[number]);
        return met;
    };
    events.push_back({message("Lab", "all are different"),
                      [=](const Case& each) { return labelsOf(each).size() == each.draws.size(); }});
    events.push_back(
        {message("Lab", "all are the same"), [=](const Case& each) { return labelsOf(each).size() == 1; }});
    for (std::size_t draw = 0, added = 0; draw < static_cast<std::size_t>(design.draws()); ++draw) {
        const std::size_t step = recorder.stepOf(draw);
        for (int number = recorder.firstOf(step);
             number < recorder.firstOf(step + 1) && added++ < mostOfAKind; ++number)
            events.push_back({nameOfDraw(recorder, draw, number), [=](const Case& each) {
                                  return draw < each.draws.size() && each.draws[draw] == number;
                              }});
    }
    for (std::size_t label = 0; label < std::min(labels.size(), mostOfAKind); ++label)
        events.push_back({message("Lab", "at least one is %1").arg(labels[label]),
                          [=](const Case& each) { return labelsOf(each).contains(label); }});
}

Message reduced(const mpz_class& ways, const mpz_class& outOf) {
    const mpz_class factor = gcd(ways, outOf);
    return outOf == factor ? Message::verbatim(mpz_class(ways / factor).get_str())
                           : fractionText(ways / factor, outOf / factor);
}

} // namespace

std::vector<Case> casesOf(const Recorder& recorder, const Distribution& odds, const Tally& seen,
                          bool areSequences) {
    std::vector<Case> cases;
    for (std::size_t at = 0; at < odds.totals.size(); ++at) {
        const std::int64_t total = odds.totals[at];
        const Draws draws = areSequences ? recorder.drawsOf(total) : Draws();
        cases.push_back({draws, areSequences ? recorder.resultOf(draws) : total, odds.ways[at],
                         seen.count({total, total})});
    }
    return cases;
}

Message nameOfDraw(const Recorder& recorder, std::size_t draw, int number) {
    return message("Lab", "draw %1 is %2")
        .arg(static_cast<std::int64_t>(draw + 1))
        .arg(recorder.entry(number).label);
}

std::vector<Event> eventsOf(const Recorder& recorder, const std::vector<Case>& cases) {
    std::vector<Event> events;
    const bool isSequence = recorder.design().measure == Measure::Sequence;
    if (!isSequence)
        addResultEvents(recorder, cases, events);
    if (!cases.front().draws.empty() && recorder.design().draws() > 1)
        addDrawEvents(recorder, events);
    if (isSequence)
        addResultEvents(recorder, cases, events);
    return events;
}

EventPair::EventPair(const std::vector<Case>& cases, Event firstEvent, Event secondEvent, Question question)
    : first(std::move(firstEvent)), second(std::move(secondEvent)), m_question(question) {
    for (const Case& each : cases) {
        const bool inFirst = first.holds(each);
        const bool inSecond = second.holds(each);
        m_shares[inFirst][inSecond].ways += each.ways;
        m_shares[inFirst][inSecond].seen += each.seen;
        if (isAsked(inFirst, inSecond))
            m_terms.push_back(each.ways);
    }
}

Share EventPair::share(std::optional<bool> inFirst, std::optional<bool> inSecond) const {
    Share sum;
    for (const bool one : {false, true}) {
        for (const bool other : {false, true}) {
            if (inFirst.value_or(one) == one && inSecond.value_or(other) == other)
                sum = {sum.ways + m_shares[one][other].ways, sum.seen + m_shares[one][other].seen};
        }
    }
    return sum;
}

bool EventPair::isAsked(bool inFirst, bool inSecond) const {
    const bool one = inFirst == m_question.inFirst;
    const bool other = inSecond == m_question.inSecond;
    return m_question.joint == Joint::Alone ? one
           : m_question.joint == Joint::Or  ? one || other
                                            : one && other;
}

Share EventPair::whole() const {
    return share({}, m_question.joint == Joint::Given ? std::optional(m_question.inSecond) : std::nullopt);
}

Share EventPair::asked() const {
    const auto [joint, inFirst, inSecond] = m_question;
    if (joint != Joint::Or)
        return share(inFirst, joint == Joint::Alone ? std::nullopt : std::optional(inSecond));
    return {whole().ways - share(!inFirst, !inSecond).ways, whole().seen - share(!inFirst, !inSecond).seen};
}

Message EventPair::name() const {
    const auto nameOf = [](const Event& event, bool holds) {
        return holds ? event.name : message("Lab", "not (%1)").arg(event.name);
    };
    const std::array patterns{
        message("Lab", "The chance that %1"), message("Lab", "The chance that %1 and %2"),
        message("Lab", "The chance that %1 or %2"), message("Lab", "The chance that %1, given that %2")};
    return patterns.at(static_cast<std::size_t>(m_question.joint))
        .arg(nameOf(first, m_question.inFirst))
        .arg(nameOf(second, m_question.inSecond));
}

Message EventPair::working() const {
    constexpr std::size_t mostTerms = 4;
    if (whole().ways == 0)
        return message("Lab", "What is given can never happen.");
    const auto [joint, inFirst, inSecond] = m_question;
    const auto part = [all = share({}, {}).ways](const mpz_class& ways) { return fractionText(ways, all); };
    std::vector<Message> steps;
    if (joint == Joint::Or) {
        steps.push_back(Message::join(
            {Message::join({part(share(inFirst, {}).ways), part(share({}, inSecond).ways)}, " + "),
             part(share(inFirst, inSecond).ways)},
            " − "));
    } else if (joint == Joint::Given) {
        steps.push_back(Message::join({part(asked().ways), part(whole().ways)}, " ÷ "));
    } else if (m_terms.size() > 1 && m_terms.size() <= mostTerms) {
        std::vector<Message> terms;
        std::ranges::transform(m_terms, std::back_inserter(terms), part);
        steps.push_back(Message::join(std::move(terms), " + "));
    }
    steps.push_back(fractionText(asked().ways, whole().ways));
    if (const Message shorter = reduced(asked().ways, whole().ways);
        shorter.render() != steps.back().render())
        steps.push_back(shorter);
    steps.push_back(percentText(asked().ways, whole().ways));
    return Message::join(std::move(steps), " = ");
}

Message EventPair::seen() const {
    if (whole().seen == 0)
        return {};
    return message("Lab", "Seen: %1 of %2 (%3).")
        .arg(Message::number(static_cast<double>(asked().seen)))
        .arg(Message::number(static_cast<double>(whole().seen)))
        .arg(percentText(toBig(asked().seen), toBig(whole().seen)));
}

Message EventPair::independence() const {
    const mpz_class all = share({}, {}).ways;
    const mpz_class product = share(true, {}).ways * share({}, true).ways;
    return (product == share(true, true).ways * all
                ? message("Lab",
                          "A and B are independent: %1 × %2 = %3, and both together have just that chance.")
                : message("Lab", "A and B are not independent: %1 × %2 = %3, but both together have %4."))
        .arg(reduced(share(true, {}).ways, all))
        .arg(reduced(share({}, true).ways, all))
        .arg(reduced(product, all * all))
        .arg(reduced(share(true, true).ways, all));
}

} // namespace parlour::lab
