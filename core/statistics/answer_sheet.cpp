#include "core/statistics/answer_sheet.h"

#include <algorithm>
#include <numeric>

namespace parlour {
namespace {

/// Gathers the answers to one question.
class Grouper {
public:
    using Group = AnswerSheet::Group;

    Grouper(const quiz::Task& task, bool isRevealed) : m_task(task), m_tells(isRevealed && task.hasAnswer) {}

    void add(const quiz::Record& record) {
        if (!record.isBegun() || record.isWritten)
            return;
        if (!m_task.question.isDiagram())
            return add(record.first.front(), 1);
        const std::vector<quiz::Slip> slips = record.slips();
        if (!m_tells)
            count("", {message("Lessons", "answered"), {}}, 1);
        else if (record.grade() == quiz::Grade::Right)
            count("right", {message("Lessons", "all right"), {}, 0, Group::Standing::Right}, 1);
        else if (!slips.empty())
            count(std::string(wordsOf(slips[0]).id), {{}, wordsOf(slips[0]).label, 0, Group::Standing::Wrong},
                  1);
        else if (std::ranges::count(record.first, quiz::Verdict::Wrong, &quiz::Mark::verdict) > 0)
            count("", {{}, message("Lessons", "other mistakes"), 0, Group::Standing::Wrong}, 1);
        else
            count("left", {{}, message("Lessons", "not finished"), 0, Group::Standing::Rest}, 1);
    }

    void add(const quiz::Mark& mark, std::int64_t times) {
        const bool isNumber = !m_task.blanks.empty();
        const std::string given = isNumber ? quiz::valueOfPlain(mark.plain).get_str() : mark.plain;
        const bool isRight = mark.verdict == quiz::Verdict::Right;
        if (!m_tells)
            count(given, {m_task.nameOf(mark.plain), {}}, times);
        else if (isRight)
            count(isNumber ? "right" : given,
                  {isNumber ? m_task.answer : m_task.nameOf(mark.plain), message("Lessons", "right"), 0,
                   Group::Standing::Right},
                  times);
        else
            count(mark.slip ? std::string(wordsOf(*mark.slip).id) : given,
                  {m_task.nameOf(mark.plain), mark.slip ? wordsOf(*mark.slip).label : Message(), 0,
                   Group::Standing::Wrong},
                  times);
    }

    [[nodiscard]] std::vector<Group> groups() const {
        constexpr std::size_t mostShown = 5;
        std::vector<Group> all;
        all.reserve(m_groups.size());
        for (const auto& each : m_groups)
            all.push_back(each.second);
        std::ranges::stable_sort(all, {}, [](const Group& each) {
            return std::tuple(each.standing != Group::Standing::Right, each.remark.render().empty(),
                              -each.count);
        });
        if (all.size() <= mostShown + 1)
            return all;
        Group rest{message("Lessons", "others"), {}, 0, Group::Standing::Rest};
        for (; all.size() > mostShown; all.pop_back())
            rest.count += all.back().count;
        all.push_back(rest);
        return all;
    }

private:
    void count(const std::string& key, const Group& group, std::int64_t times) {
        m_groups.try_emplace(key, group).first->second.count += times;
    }

    const quiz::Task& m_task;
    bool m_tells;
    std::map<std::string, Group> m_groups;
};

/// What pupils' own trials can estimate: the question's event, or else a mystery's first outcome.
std::optional<quiz::Probe> estimatedIn(const quiz::Task& task) {
    const quiz::Scenario& scenario = *task.scenario;
    if (task.question.kind == quiz::Kind::Inside) {
        const std::string& label = scenario.design().steps.front().entries.front().label;
        const lab::Condition first{lab::Condition::Form::Label, label, 1};
        if (scenario.design().draws() == 1 && scenario.design().measure != lab::Measure::Sequence) {
            const std::int64_t result = scenario.recorder()->resultOf(std::array{0});
            return quiz::Probe{scenario.nameOf(result),
                               [result](const lab::Case& each) { return each.result == result; }};
        }
        const Message name =
            scenario.design().draws() == 1 ? Message::verbatim(label) : first.describe(scenario.design());
        return scenario.showsInResult(first) ? std::optional(quiz::Probe{name, scenario.eventOf(first).holds})
                                             : std::nullopt;
    }
    const std::vector<lab::Condition> events = task.question.events();
    const bool shows =
        std::ranges::all_of(events, [&](const lab::Condition& each) { return scenario.showsInResult(each); });
    return task.question.kind <= quiz::Kind::Likelier && shows ? std::optional(task.probes.front())
                                                               : std::nullopt;
}

void addEstimates(const KeptLesson& kept, const quiz::Task& task, AnswerSheet::Summary& summary) {
    const std::optional<quiz::Probe> probe = estimatedIn(task);
    if (!probe)
        return;
    summary.estimated = probe->name;
    for (const PupilWork& work : kept.work) {
        std::vector<lab::Case> seen;
        for (const Tally::Entry& entry : work.tally.entries())
            seen.push_back({{}, entry.first, 0, entry.second});
        if (const auto [times, outOf] = probe->count(seen); outOf > 0)
            summary.estimates.push_back(static_cast<double>(times) / static_cast<double>(outOf));
    }
    const std::vector<lab::Case>& cases = task.scenario->listed();
    const auto isCounted = [&](const lab::Case& each) {
        return (!probe->among || probe->among(each)) && probe->happens(each);
    };
    if (const mpz_class whole = quiz::waysOf(cases, probe->among); kept.isRevealed && whole > 0)
        summary.exact = mpq_class(quiz::waysOf(cases, isCounted)) / whole;
}

} // namespace

AnswerSheet::AnswerSheet(const KeptLesson& kept, const quiz::AnswerKey& key, const Progress& progress)
    : order(kept.work.size()) {
    std::iota(order.begin(), order.end(), 0);
    for (const PupilWork& work : kept.work)
        records.push_back(markScript(work.script, key));
    for (const quiz::Task& task : key.tasks) {
        progress.checkStop();
        const std::size_t place = questions.size();
        Summary& summary = questions.emplace_back();
        Grouper grouper(task, kept.isRevealed);
        for (const std::vector<quiz::Record>& own : records) {
            grouper.add(own[place]);
            summary.right += own[place].grade() == quiz::Grade::Right;
        }
        if (const auto hands = kept.hands.find(static_cast<int>(place)); hands != kept.hands.end()) {
            for (const auto& [answer, count] : hands->second)
                grouper.add(task.mark(0, answer), count);
        }
        summary.groups = grouper.groups();
        addEstimates(kept, task, summary);
    }
}

std::vector<quiz::Record> markScript(const PupilAnswers& script, const quiz::AnswerKey& key) {
    std::vector<quiz::Record> records;
    records.reserve(key.tasks.size());
    for (const quiz::Task& task : key.tasks) {
        const auto place = static_cast<int>(records.size());
        records.emplace_back(task, place, script.answers);
        if (const auto tick = script.ticks.find(place); tick != script.ticks.end())
            records.back().tick = tick->second;
    }
    return records;
}

Message firstAnswerOf(const quiz::Task& task, const quiz::Record& record) {
    std::vector<Message> parts;
    for (auto mark = record.first.begin(); record.isBegun() && mark != record.first.end(); ++mark)
        parts.push_back(mark->plain.empty() ? Message::verbatim("–") : task.nameOf(mark->plain));
    return Message::join(std::move(parts), "; ");
}

std::vector<std::size_t> namelessOrder(const std::vector<Player>& pupils, std::vector<Message>& names) {
    std::vector<std::size_t> order(pupils.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t at) { return pupils[at].getId(); }); // IDs are random
    for (std::int64_t number = 0; const std::size_t at : order)
        names.at(at) = message("Lessons", "Pupil %1").arg(++number);
    return order;
}

} // namespace parlour
