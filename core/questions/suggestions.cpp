#include "core/questions/suggestions.h"

#include "core/questions/moves.h"

#include <algorithm>
#include <set>

namespace parlour::quiz {
namespace {

using namespace lab;
using Form = Condition::Form;

void addEventsOfResults(const Scenario& scenario, std::vector<Condition>& events) {
    std::map<std::int64_t, mpz_class> ways;
    for (const Case& each : scenario.listed())
        ways[each.result] += each.ways;
    if (ways.empty())
        return;
    const auto result = [](std::optional<std::int64_t> from, std::optional<std::int64_t> to) {
        return Condition{.form = Form::Result, .from = from, .to = to};
    };
    // The result below which that many quarters of the trials fall.
    const auto quartile = [&, whole = waysOf(scenario.listed())](int quarters) {
        auto place = ways.begin();
        for (mpz_class below = place->second; 4 * below < quarters * whole;)
            below += (++place)->second;
        return place->first;
    };
    const std::int64_t likeliest =
        std::ranges::max_element(ways, {}, [](const auto& each) { return each.second; })->first;
    events.insert(events.end(), {result(likeliest, likeliest),
                                 result(quartile(3), {}),
                                 result({}, quartile(1)),
                                 {Form::Even},
                                 Condition::join(Form::Not, {result(likeliest, likeliest)}),
                                 Condition::join(Form::Or, {{Form::Even}, result(quartile(3), {})})});
}

void addEventsOfDraws(const Design& design, std::vector<Condition>& events) {
    const auto wordsOfStep = [&](const Step& step) {
        std::vector<std::string> words = step.tags().empty() ? step.labels() : step.tags();
        if (design.knows(design.of))
            words.insert(words.begin(), design.of);
        words.resize(std::min<std::size_t>(words.size(), 4));
        return words;
    };
    const std::vector<std::string> opening = wordsOfStep(design.steps.front());
    const Condition first{Form::Draw, opening.front(), 1};
    if (design.draws() == 1) {
        for (const std::string& word : opening)
            events.push_back({Form::Draw, word, 1});
        events.insert(events.end(), {Condition::join(Form::Not, {first}),
                                     Condition::join(Form::Or, {first, events.back()})});
        return;
    }
    const Condition last{Form::Draw, wordsOfStep(design.steps.back()).front(), design.draws()};
    if (!design.hasDependentStep())
        events.insert(
            events.end(),
            {{Form::Different}, {Form::Same}, {.form = Form::Count, .word = first.word, .from = 1}});
    events.insert(events.end(), {last, Condition::join(Form::And, {first, last}),
                                 Condition::join(Form::Or, {first, last}), first});
}

/// Those that are neither sure nor impossible, and that differ.
std::vector<Condition> eventsWorthAsking(const Scenario& scenario, const Progress& progress) {
    const Design& design = scenario.design();
    std::vector<Condition> events = design.events;
    for (const Question& question : design.questions)
        std::ranges::move(question.events(), std::back_inserter(events));
    if (scenario.isNumeric() && !design.mystery)
        addEventsOfResults(scenario, events);
    if (scenario.listsSequences())
        addEventsOfDraws(design, events);
    std::set<std::string> names;
    std::erase_if(events, [&](const Condition& event) {
        try {
            event.check(design);
            const std::vector<Case> cases = scenario.casesFor({event}, progress);
            const mpz_class ways = waysOf(cases, scenario.eventOf(event).holds);
            return (!design.mystery && ways % waysOf(cases) == 0) ||
                   !names.insert(event.describe(design).render()).second;
        } catch (const Error&) {
            return true;
        }
    });
    return events;
}

/// A round number of trials in which an @p event is expected a whole number of times, if there is one.
std::int64_t roundTrials(const Scenario& scenario, const Condition& event, const Progress& progress) {
    const std::vector<Case> cases = scenario.casesFor({event}, progress);
    const mpq_class chance = mpq_class(waysOf(cases, scenario.eventOf(event).holds)) / waysOf(cases);
    for (const int trials : {50, 60, 80, 180, 200, 520, 1000}) {
        if (trials % chance.get_den() == 0 && !scenario.design().mystery)
            return trials;
    }
    return 100;
}

std::vector<Question> usualQuestions(const Scenario& scenario, const std::vector<Condition>& events,
                                     const Progress& progress) {
    const Design& design = scenario.design();
    const Question explain{.isAfterTrials = true};
    if (design.mystery)
        return {{.kind = Kind::Likeliest, .isAfterTrials = true},
                {.kind = Kind::Inside, .isAfterTrials = true},
                explain};
    if (events.size() < 2)
        return {{Kind::Likeliest}, explain};
    std::vector<Question> all{{Kind::Likelier, events[0], events[1]}};
    if (design.draws() > 1)
        all.push_back({Kind::Tree});
    // The working of the first has told the chances of its two events.
    const Condition& third = events[2 % events.size()];
    const Condition& fourth = events[3 % events.size()];
    all.push_back({Kind::Chance, third});
    all.push_back({Kind::Expect, fourth, {}, roundTrials(scenario, fourth, progress)});
    all.push_back({.kind = Kind::Chance, .of = events.back(), .isAfterTrials = true});
    if (design.draws() > 1)
        all.back().other = events[0];
    all.push_back(explain);
    return all;
}

} // namespace

Suggestions::Suggestions(const std::shared_ptr<const Scenario>& scenario, const GameType& type,
                         const std::string& setup, std::uint64_t seed, const Progress& progress)
    : events(eventsWorthAsking(*scenario, progress)) {
    constexpr std::size_t moveCount = 12;
    constexpr std::size_t mostEvents = 8;
    Random random(seed);
    for (const Question::Moment& moment : findMoments(type, setup, moveCount, random, progress))
        all.push_back({.kind = Kind::Move, .position = moment});
    if (all.size() >= 3) {
        lesson = {all[0], all[1], all[2], {.isAfterTrials = true}};
        lesson[2].isAfterTrials = true;
    } else {
        lesson = usualQuestions(*scenario, events, progress);
    }
    if (scenario->design().questions.size() > 1) // a lone one only says where the Lab opens
        lesson = scenario->design().questions;
    all.insert(all.end(), lesson.begin(), lesson.end());
    for (std::size_t at = 0; at < std::min(events.size(), mostEvents); ++at) {
        const Condition& next = events[(at + 1) % events.size()];
        all.insert(all.end(), {{Kind::Chance, events[at]},
                               {Kind::Expect, events[at], {}, roundTrials(*scenario, events[at], progress)}});
        if (events.size() > 1)
            all.insert(all.end(), {{Kind::Likelier, events[at], next}, {Kind::Chance, events[at], next}});
    }
    if (events.size() > 1)
        all.insert(all.end(),
                   {{Kind::Table, events.back(), events[0]}, {Kind::Venn, events.back(), events[0]}});
    all.push_back({Kind::Likeliest});
    // A question whose answer is 0 or 1 teaches nothing, unless somebody has meant it.
    const auto isUseless = [&](const Question& question) {
        try {
            const Task task = solve(question, scenario, progress);
            return question.kind == Kind::Chance && task.hasAnswer && task.blanks[0].value.get_den() == 1 &&
                   std::ranges::count(scenario->design().questions, question) == 0;
        } catch (const Error&) {
            return true;
        }
    };
    std::vector<Question> kept;
    for (const Question& question : all) {
        if (std::ranges::none_of(kept, std::bind_front(&Question::isSameAs, question)) &&
            !isUseless(question))
            kept.push_back(question);
    }
    all = std::move(kept);
    std::erase_if(lesson, [this](const Question& question) {
        return std::ranges::none_of(all, std::bind_front(&Question::isSameAs, question));
    });
}

std::optional<Question> Suggestions::another(const Question& replacing,
                                             const std::vector<Question>& taken) const {
    std::vector<Question> spare = all;
    const auto replaced = std::ranges::find_if(spare, std::bind_front(&Question::isSameAs, replacing));
    std::rotate(spare.begin(), replaced, spare.end()); // Clang 14 cannot compile the one for ranges
    std::erase_if(spare, [&](const Question& each) {
        return std::ranges::any_of(taken, std::bind_front(&Question::isSameAs, each));
    });
    if (spare.empty())
        return std::nullopt;
    const auto alike = std::ranges::find(spare, replacing.kind, &Question::kind);
    Question chosen = alike == spare.end() ? spare.front() : *alike;
    chosen.isAfterTrials = replacing.isAfterTrials;
    return chosen;
}

} // namespace parlour::quiz
