#include "core/questions/fresh_numbers.h"

#include "core/questions/moves.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace parlour::quiz {
namespace {

using namespace lab;

bool hasDigit(const std::string& text) {
    return text.find_first_of("0123456789") != std::string::npos;
}

/// Gives one device other weights in the same order of size, if it soon finds some. Decimals and percentages
/// keep a round total.
void reweigh(std::span<Entry> entries, bool keepsTotal, Random& random) {
    constexpr int tries = 50;
    constexpr std::int64_t twentieths = 20;
    const Step old{.entries = {entries.begin(), entries.end()}};
    const std::int64_t scale = keepsTotal && twentieths % old.weight() == 0 ? twentieths / old.weight() : 1;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Step fresh = old;
        for (Entry& entry : fresh.entries)
            entry.weight = entry.weight * scale + random.below(7) - (keepsTotal ? 3 : 1);
        if (keepsTotal)
            fresh.entries.back().weight += old.weight() * scale - fresh.weight();
        bool keepsOrder = true;
        for (std::size_t one = 0; one < entries.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other)
                keepsOrder = keepsOrder && (fresh.entries[one].weight <=> fresh.entries[other].weight) ==
                                               (entries[one].weight <=> entries[other].weight);
            keepsOrder =
                keepsOrder && fresh.entries[one].weight >= std::min<std::int64_t>(entries[one].weight, 2);
        }
        if (keepsOrder) {
            std::ranges::copy(fresh.entries, entries.begin());
            return;
        }
    }
}

/// For each two entries of one label, which has the greater chance in its own device.
std::vector<int> orderAcrossDevices(const Step& step) {
    std::map<std::string, std::vector<mpq_class>> chances;
    std::vector<int> order;
    for (const Step& device : step.devices()) {
        const mpz_class whole = toBig(device.weight());
        for (const Entry& entry : device.entries) {
            const mpq_class chance = mpq_class(toBig(entry.weight)) / whole;
            for (const mpq_class& earlier : chances[entry.label])
                order.push_back(sgn(chance - earlier));
            chances[entry.label].push_back(chance);
        }
    }
    return order;
}

/// Throws an Error if the weights that it has picked will not do.
Design reweighed(Design design, Random& random) {
    constexpr std::size_t mostEntries = 8;
    for (Step& step : design.steps) {
        const std::vector<int> order = orderAcrossDevices(step);
        for (std::span<Entry> rest = step.entries; const Step& device : step.devices()) {
            const bool isEven = std::ranges::count(device.entries, device.entries[0].weight,
                                                   &Entry::weight) == std::ssize(device.entries);
            if (step.device >= Device::Spinner && !isEven && device.entries.size() <= mostEntries)
                reweigh(rest.first(device.entries.size()), design.shown != ChanceStyle::Fraction, random);
            rest = rest.subspan(device.entries.size());
        }
        if (orderAcrossDevices(step) != order) // what was dependent must stay so, and the reverse
            throw Error(Message());
    }
    design.check();
    return design;
}

/// Near @p wanted, and such that every expected number of a @p task is whole, if that is within reach and
/// tells nothing of a mystery.
std::int64_t trialsNear(std::int64_t wanted, const Task& task) {
    mpz_class unit = 1;
    for (const Blank& blank : task.blanks) {
        if (blank.trials > 0 && !task.scenario->design().mystery)
            unit = lcm(unit, blank.chance().get_den());
    }
    const std::int64_t step = unit <= toBig(4 * wanted) ? unit.get_si() : 1;
    return std::min(step * std::max<std::int64_t>((wanted + step / 2) / step, 1), Question::trialLimit);
}

bool isSureOrImpossible(const Task& task) {
    const std::vector<Condition> events = task.question.events();
    const std::vector<Case> cases = events.empty() ? std::vector<Case>() : task.scenario->casesFor(events);
    const auto isBeyondDoubt = [&](const Condition& event) {
        const mpz_class ways = waysOf(cases, task.scenario->eventOf(event).holds);
        return ways == 0 || ways == waysOf(cases);
    };
    return std::ranges::any_of(events, isBeyondDoubt) ||
           std::ranges::any_of(task.blanks, &Blank::isBeyondDoubt);
}

bool expectsWholeNumbers(const Task& task) {
    return std::ranges::all_of(
        task.blanks, [](const Blank& blank) { return blank.trials == 0 || blank.value.get_den() == 1; });
}

/// Throws an Error if the numbers that it has picked will not do.
Task freshTask(const Task& old, const std::shared_ptr<const Scenario>& scenario, Random& random,
               const Progress& progress) {
    Question question = old.question;
    const bool isFree = question.suitsAnyWeights || (question.text.empty() && question.note.empty());
    if (question.kind == Kind::Move && isFree) {
        const std::vector<Question::Moment> moments =
            findMoments(gameType(question.position.game), question.position.setup, 1, random, progress);
        question.position = moments.empty() ? question.position : moments.front();
    }
    for (std::optional<Condition>* event : {&question.of, &question.other}) {
        if (!*event || !isFree || !question.text.empty() || (*event)->form != Condition::Form::Result ||
            !(*event)->name.empty())
            continue;
        const std::int64_t shift = random.below(5) - 2;
        for (std::optional<std::int64_t>* bound : {&(*event)->from, &(*event)->to})
            *bound = *bound ? std::optional(**bound + shift) : std::nullopt;
    }
    Task task = solve(question, scenario, progress);
    if (question.trials > 0 && isFree && !hasDigit(question.text)) {
        question.trials = trialsNear(question.isDiagram() ? question.trials * (1 + random.below(3))
                                                          : (question.trials * (1 + random.below(6)) + 1) / 2,
                                     task);
        task = solve(question, scenario, progress);
    }
    const bool isRepeated = question.other && question.of == question.other;
    const bool isPoorer = (isSureOrImpossible(task) && !isSureOrImpossible(old)) ||
                          (expectsWholeNumbers(old) && !expectsWholeNumbers(task));
    if (isRepeated || (isPoorer && !scenario->design().mystery))
        throw Error(Message());
    return task;
}

/// Equal for two versions only if they look the same.
std::string numbersOf(const AnswerKey& version) {
    std::string numbers = version.scenario->design().id();
    for (const Task& task : version.tasks)
        numbers += task.wording.render() + task.situation.render();
    return numbers;
}

} // namespace

bool mayChangeWeights(const Design& design, const std::vector<Question>& questions) {
    return !design.steps.empty() && !design.mystery &&
           std::ranges::all_of(questions, [](const Question& each) {
               std::string words = std::accumulate(each.options.begin(), each.options.end(), each.text);
               for (const Condition& event : each.events())
                   words += event.name;
               return each.suitsAnyWeights || !(hasDigit(words) || each.right || !each.note.empty());
           });
}

std::vector<AnswerKey> freshVersions(const AnswerKey& original, int count, std::uint64_t seed,
                                     const Progress& progress) {
    constexpr int tries = 40;
    std::vector<Question> questions;
    std::ranges::transform(original.tasks, std::back_inserter(questions), &Task::question);
    const Design& design = original.scenario->design();
    Random random(seed);
    std::vector<AnswerKey> all{original};
    std::set<std::string> known{numbersOf(original)};
    std::set<std::string> weights{design.id()};
    for (int attempt = 0; std::ssize(all) < count && attempt < tries; ++attempt) {
        try {
            AnswerKey fresh{original.scenario, {}};
            if (mayChangeWeights(design, questions)) {
                const Design changed = reweighed(design, random);
                // Only once new weights seem to have run out are some used again.
                if (!weights.insert(changed.id()).second && attempt < tries / 2)
                    continue;
                fresh.scenario = std::make_shared<const Scenario>(changed, progress);
            }
            for (const Task& task : original.tasks)
                fresh.tasks.push_back(freshTask(task, fresh.scenario, random, progress));
            if (known.insert(numbersOf(fresh)).second)
                all.push_back(std::move(fresh));
        } catch (const Error&) { // these numbers would not do, so it tries others
        }
    }
    return all;
}

} // namespace parlour::quiz
