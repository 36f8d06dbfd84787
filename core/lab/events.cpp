#include "core/lab/events.h"

#include "core/lab/lab_model.h"

#include <algorithm>
#include <set>

namespace parlour::lab {
namespace {

using Form = Condition::Form;

constexpr std::size_t mostOfAKind = 40; // of events, or the list could not be read

Condition conditionOfDraws(const Recorder& recorder, const Draws& draws) {
    std::vector<Condition> parts;
    for (const int number : draws) {
        const std::string& label = recorder.entry(number).label;
        const auto isTagged = [&](const Entry& entry) {
            return entry.label != label && entry.answersTo(label);
        };
        const bool isTagToo =
            std::ranges::any_of(recorder.design().steps[recorder.stepOf(parts.size())].entries, isTagged);
        parts.push_back({isTagToo ? Form::Label : Form::Draw, label, std::ssize(parts) + 1});
    }
    return Condition::join(Form::And, std::move(parts));
}

Condition conditionOfResult(const Recorder& recorder, std::int64_t result) {
    if (recorder.design().measure == Measure::Sequence)
        return conditionOfDraws(recorder, recorder.drawsOf(result));
    return recorder.trialOf({}, result).number
               ? Condition{.form = Form::Result, .from = result, .to = result}
               : Condition::join(Form::Not, {{.form = Form::Result, .from = 1}});
}

void addResultEvents(const std::shared_ptr<const Recorder>& recorder, const std::vector<Case>& cases,
                     std::vector<Event>& events) {
    std::set<std::int64_t> results;
    for (const Case& each : cases)
        results.insert(each.result);
    std::vector<std::int64_t> some;
    const std::size_t stride = (results.size() + mostOfAKind - 1) / mostOfAKind;
    for (std::size_t at = 0; const std::int64_t result : results) {
        if (at++ % stride == 0)
            some.push_back(result);
    }
    for (const std::int64_t result : some) {
        events.push_back(eventOf(recorder, conditionOfResult(*recorder, result)));
        events.back().name = message("Lab", "the result is %1").arg(recorder->nameOf(result));
    }
    if (recorder->design().measure == Measure::Sequence)
        return;
    for (std::size_t at = 1; at + 1 < some.size(); ++at)
        events.push_back(eventOf(recorder, {.form = Form::Result, .to = some[at]}));
    if (recorder->design().measure == Measure::Until)
        return;
    for (std::size_t at = 1; at + 1 < some.size(); ++at)
        events.push_back(eventOf(recorder, {.form = Form::Result, .from = some[at]}));
    events.push_back(eventOf(recorder, {Form::Even}));
}

/// The @p tags, and the @p labels too unless they are as many as those of a pack of cards.
std::vector<std::string> wordsWorthListing(std::vector<std::string> tags,
                                           const std::vector<std::string>& labels) {
    if (tags.empty() || labels.size() <= mostOfAKind)
        tags.insert(tags.end(), labels.begin(), labels.end());
    tags.resize(std::min(tags.size(), mostOfAKind));
    return tags;
}

void addDrawEvents(const std::shared_ptr<const Recorder>& recorder, std::vector<Event>& events) {
    const Design& design = recorder->design();
    const bool isSingle = design.draws() == 1; // then the results say all but the tags
    if (!isSingle) {
        events.push_back(eventOf(recorder, {Form::Different}));
        events.push_back(eventOf(recorder, {Form::Same}));
    }
    for (int draw = 0; draw < design.draws(); ++draw) {
        const Step& step = design.steps[design.stepOf(draw)];
        for (const std::string& word :
             wordsWorthListing(step.tags(), isSingle ? std::vector<std::string>() : step.labels()))
            events.push_back(eventOf(recorder, {Form::Draw, word, draw + 1}));
    }
    if (isSingle)
        return;
    for (const std::string& word : wordsWorthListing(design.tags(), design.labels()))
        events.push_back(eventOf(recorder, {.form = Form::Count, .word = word, .from = 1}));
}

} // namespace

std::vector<Case> casesOf(const Recorder& recorder, const Distribution& odds, const Tally& seen,
                          bool areSequences) {
    const bool hasDraws = areSequences || recorder.design().measure == Measure::Sequence;
    std::vector<Case> cases;
    for (std::size_t at = 0; at < odds.totals.size(); ++at) {
        const std::int64_t total = odds.totals[at];
        const Draws draws = hasDraws ? recorder.drawsOf(total) : Draws();
        cases.push_back(
            {draws, hasDraws ? recorder.resultOf(draws) : total, odds.ways[at], seen.count({total, total})});
    }
    return cases;
}

Event eventOf(const std::shared_ptr<const Recorder>& recorder, const Condition& condition) {
    const auto holds = [recorder, condition](const Case& each) {
        const bool isSequence = each.draws.empty() && recorder->design().measure == Measure::Sequence;
        return condition.holds(
            recorder->trialOf(isSequence ? recorder->drawsOf(each.result) : each.draws, each.result));
    };
    return {condition.describe(recorder->design()), holds, condition};
}

Condition conditionOf(const Recorder& recorder, const std::vector<Case>& ticked) {
    std::vector<Condition> parts;
    for (const Case& each : ticked) {
        const Condition part = each.draws.empty() ? conditionOfResult(recorder, each.result)
                                                  : conditionOfDraws(recorder, each.draws);
        if (!parts.empty() && part.from && parts.back().to == *part.from - 1)
            parts.back().to = part.to;
        else
            parts.push_back(part);
    }
    return Condition::join(Form::Or, std::move(parts));
}

void checkGiven(const SetQuestion& question, const Design& design) {
    if (question.kind != SetQuestion::Kind::Chance || !question.other || design.mystery ||
        !LabModel::hasFewSequences(design))
        return;
    const Recorder recorder(design);
    for (auto sequence = static_cast<std::int64_t>(design.sequences()); sequence > 0; --sequence) {
        const Draws draws = recorder.drawsOf(sequence);
        if (question.other->holds(recorder.trialOf(draws, recorder.resultOf(draws))) &&
            recorder.isTrial(draws))
            return;
    }
    throw Error(message("Lab", "What is given can never happen."));
}

Message nameOfDraw(const Recorder& recorder, std::size_t draw, int number) {
    return Condition{Form::Draw, recorder.entry(number).label, static_cast<std::int64_t>(draw + 1)}.describe(
        recorder.design());
}

std::vector<Event> eventsOf(const Recorder& recorder, const std::vector<Case>& cases) {
    const auto shared = std::make_shared<const Recorder>(recorder);
    const Design& design = recorder.design();
    const bool isSequence = design.measure == Measure::Sequence;
    const bool hasDraws = !cases.front().draws.empty();
    std::vector<Condition> own = design.events;
    for (const SetQuestion& question : design.questions)
        std::ranges::move(question.events(), std::back_inserter(own));
    std::vector<Event> events;
    std::map<std::string, int> namesakes;
    for (const Condition& condition : own) {
        const bool canBeTold = hasDraws || isSequence || !condition.needsDraws(design);
        if (!canBeTold || std::ranges::count(events, condition, &Event::condition) > 0)
            continue;
        Message& name = events.emplace_back(eventOf(shared, condition)).name;
        if (const int number = ++namesakes[name.render()]; number > 1) // long wordings are cut short
            name = Message::join({name, Message::verbatim('(' + std::to_string(number) + ')')}, " ");
    }
    if (!isSequence)
        addResultEvents(shared, cases, events);
    if (hasDraws)
        addDrawEvents(shared, events);
    if (isSequence)
        addResultEvents(shared, cases, events);
    std::set<std::string> names;
    std::erase_if(events, [&](const Event& event) { return !names.insert(event.name.render()).second; });
    return events;
}

} // namespace parlour::lab
