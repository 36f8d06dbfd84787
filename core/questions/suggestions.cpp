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
    const std::int64_t low = quartile(1);
    const std::int64_t high = quartile(3);
    // At either end, "or less" and "or more" would add nothing.
    const Condition atMost = result(low == ways.begin()->first ? std::optional(low) : std::nullopt, low);
    const Condition atLeast = result(high, high == ways.rbegin()->first ? std::optional(high) : std::nullopt);
    events.insert(events.end(),
                  {result(likeliest, likeliest),
                   atLeast,
                   atMost,
                   {Form::Even},
                   result(likeliest + 1, likeliest + 1 == ways.rbegin()->first ? std::optional(likeliest + 1)
                                                                               : std::nullopt),
                   Condition::join(Form::Or, {{Form::Even}, atLeast})});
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
    const auto meaningOf = [&](const Condition& event) {
        const bool isListed =
            scenario.listsSequences() || (scenario.showsInResult(event) && !scenario.listed().empty());
        if (design.mystery || !isListed)
            return event.describe(design).render();
        std::string passes;
        std::ranges::transform(scenario.listed(), std::back_inserter(passes), scenario.eventOf(event).holds);
        return passes;
    };
    std::set<std::string> known;
    std::erase_if(events, [&](const Condition& event) {
        try {
            event.check(design);
            const std::vector<Case> cases = scenario.casesFor({event}, progress);
            const mpz_class ways = waysOf(cases, scenario.eventOf(event).holds);
            return (!design.mystery && ways % waysOf(cases) == 0) || !known.insert(meaningOf(event)).second;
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

/// Whether one of two events is part of the other, so that there is nothing to compare.
bool areNested(const Scenario& scenario, const Condition& one, const Condition& other,
               const Progress& progress) {
    const std::vector<Case> cases = scenario.casesFor({one, other}, progress);
    const auto ways = [&](const Condition& event) { return waysOf(cases, scenario.eventOf(event).holds); };
    return ways(Condition::join(Form::And, {one, other})) == std::min(ways(one), ways(other));
}

/// Whether a @p task would teach nothing, or could not be worked out by hand.
bool isPoor(const Task& task, const Progress& progress) {
    constexpr int largestDenominator = 3000; // enough for two cards
    const Question& question = task.question;
    if (task.scenario->design().mystery)
        return false;
    if (question.kind == Kind::Likelier)
        return areNested(*task.scenario, question.of.value(), question.other.value(), progress);
    // Dice have no tree, so their ways would have to be counted.
    if (!task.scenario->recorder() && waysOf(task.scenario->listed()) > largestDenominator)
        return !task.blanks.empty();
    return (question.kind == Kind::Chance && task.blanks[0].isBeyondDoubt()) ||
           std::ranges::any_of(
               task.blanks, [](const Blank& blank) { return blank.chance().get_den() > largestDenominator; });
}

std::vector<Question> usualQuestions(const Scenario& scenario, std::vector<Condition> events,
                                     const Progress& progress) {
    const Design& design = scenario.design();
    const Question explain{.isAfterTrials = true};
    if (design.mystery)
        return {{.kind = Kind::Likeliest, .isAfterTrials = true},
                {.kind = Kind::Inside, .isAfterTrials = true},
                explain};
    if (events.size() < 2)
        return {{Kind::Likeliest}, explain};
    const auto rival = std::ranges::find_if(events, [&](const Condition& each) {
        const bool isAlike =
            scenario.showsInResult(events[0]) ? scenario.showsInResult(each) : scenario.listsSequences();
        return isAlike && !areNested(scenario, events[0], each, progress);
    });
    std::swap(events[1], rival == events.end() ? events[1] : *rival);
    std::vector<Question> all{{Kind::Likelier, events[0], events[1]}};
    if (design.draws() > 1)
        all.push_back({Kind::Tree});
    // The working of the first has told the chances of its two events.
    const Condition& third = events[2 % events.size()];
    const Condition& fourth = events[3 % events.size()];
    all.push_back({Kind::Chance, third});
    all.push_back({Kind::Expect, fourth, {}, roundTrials(scenario, fourth, progress)});
    all.push_back({.kind = Kind::Chance, .of = events.back(), .isAfterTrials = true});
    const auto first = std::ranges::find_if(events, [](const Condition& each) { return each.draw == 1; });
    if (design.draws() > 1 && first != events.end()) { // looking back, as "given" is most often needed
        all.back().of = *first;
        all.back().other = events[first == events.begin() ? 1 : 0];
    }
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
    const auto isUseless = [&](const Question& question) {
        try {
            const bool isMeant = std::ranges::count(scenario->design().questions, question) > 0;
            return isPoor(solve(question, scenario, progress), progress) && !isMeant;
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
    const auto isGone = [this](const Question& question) {
        return std::ranges::none_of(all, std::bind_front(&Question::isSameAs, question));
    };
    std::erase_if(lesson, isGone);
    if (const Question likeliest{Kind::Likeliest};
        lesson.size() < 3 && !isGone(likeliest) &&
        std::ranges::count(lesson, Kind::Likeliest, &Question::kind) == 0)
        lesson.insert(lesson.begin(), likeliest);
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
