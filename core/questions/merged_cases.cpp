#include "core/questions/merged_cases.h"

#include "core/lab/runs.h"

#include <algorithm>
#include <set>

namespace parlour::quiz {
namespace {

using namespace lab;

/// Follows a trial draw by draw. Entries that the events treat alike are one kind, and two starts of a trial
/// are merged if nothing that follows can tell them apart.
class Merger {
public:
    Merger(const Recorder& recorder, const std::vector<Condition>& events) : m_recorder(recorder) {
        using Form = Condition::Form;
        Condition all{.parts = events};
        bool needsLabels = false;
        bool needsResult = false;
        all.changeEach([&](const Condition& each) {
            needsLabels = needsLabels || each.form == Form::Label || each.form == Form::Same ||
                          each.form == Form::Different;
            needsResult = needsResult || each.form == Form::Result || each.form == Form::Even;
            if (each.form == Form::Draw || each.form == Form::Label)
                m_namedDraws.insert(each.draw - 1);
        });
        m_needsRuns = needsResult && recorder.design().measure == Measure::Longest;
        sortIntoKinds(all.words(), needsLabels, needsResult);
    }

    std::vector<Case> cases(const Progress& progress) {
        std::map<std::vector<int>, Start> starts{{{}, {}}};
        for (int draw = 0; draw < m_recorder.design().draws(); ++draw) {
            progress.checkStop();
            std::map<std::vector<int>, Start> longer;
            for (const auto& each : starts)
                extend(each.second, longer);
            starts = std::move(longer);
        }
        for (auto& each : starts)
            m_finished.push_back(std::move(each.second));
        mpz_class whole = 1;
        for (const Start& each : m_finished)
            whole = lcm(whole, each.chance.get_den());
        std::vector<Case> all;
        all.reserve(m_finished.size());
        for (const Start& each : m_finished)
            all.push_back({each.draws, m_recorder.resultOf(each.draws), mpz_class(each.chance * whole)});
        return all;
    }

private:
    struct Start {
        Draws draws = {}; // each is the first entry of its kind
        mpq_class chance = 1;
    };

    void sortIntoKinds(const std::vector<std::string>& words, bool needsLabels, bool needsResult) {
        const Branching& branching = m_recorder.branching();
        for (const Branching::Branch& branch : branching.all()) {
            std::map<std::vector<std::int64_t>, int> firstOfKind;
            for (int number = branch.first; number < branch.end; ++number) {
                const Entry& entry = m_recorder.entry(number);
                std::vector<std::int64_t> traits{
                    needsLabels ? number : 0, needsResult ? m_recorder.scoreOf(number) : 0,
                    m_recorder.stopsAt(number), static_cast<std::int64_t>(branching.after(number))};
                for (const std::string& word : words)
                    traits.push_back(entry.answersTo(word));
                m_weights[firstOfKind.try_emplace(traits, number).first->second] += entry.weight;
            }
        }
    }

    /// All that the events and the later draws can ask of some @p draws.
    [[nodiscard]] std::vector<int> keyOf(const Draws& draws) const {
        std::vector<int> key = draws;
        std::ranges::sort(key);
        for (const std::int64_t draw : m_namedDraws)
            key.push_back(draw < std::ssize(draws) ? draws[draw] : -1);
        key.push_back(static_cast<int>(m_recorder.branching().after(draws.back())));
        if (m_needsRuns) {
            const auto score = [this](int number) { return static_cast<int>(m_recorder.scoreOf(number)); };
            const auto lastRun = std::find_if(draws.rbegin(), draws.rend(), [&](int number) {
                return score(number) != score(draws.back());
            });
            key.insert(key.end(), {score(draws.back()), static_cast<int>(lastRun - draws.rbegin()),
                                   static_cast<int>(longestRun(draws, score).length)});
        }
        return key;
    }

    void extend(const Start& start, std::map<std::vector<int>, Start>& longer) {
        constexpr std::size_t workLimit = 30'000'000; // about a second
        constexpr std::size_t workOfAStart = 100;
        const Branching::Branch& branch = m_recorder.branchAfter(start.draws);
        const bool replaces = m_recorder.design().steps[branch.step].replaces;
        const mpq_class ofCounter = start.chance / toBig(m_recorder.weightAfter(start.draws));
        for (auto kind = m_weights.lower_bound(branch.first); kind != m_weights.lower_bound(branch.end);
             ++kind) {
            const std::int64_t left =
                kind->second - (replaces ? 0 : std::ranges::count(start.draws, kind->first));
            if ((m_work += workOfAStart + start.draws.size()) > workLimit)
                throw tooMuchWork();
            if (left == 0)
                continue;
            Start next{start.draws, ofCounter * toBig(left)};
            next.draws.push_back(kind->first);
            if (m_recorder.stopsAt(kind->first))
                m_finished.push_back(next);
            else if (const auto [place, isNew] = longer.try_emplace(keyOf(next.draws), next); !isNew)
                place->second.chance += next.chance;
        }
    }

    const Recorder& m_recorder;
    std::set<std::int64_t> m_namedDraws;
    bool m_needsRuns = false;
    std::map<int, std::int64_t> m_weights; // of each kind, by its first entry
    std::vector<Start> m_finished;
    std::size_t m_work = 0;
};

} // namespace

std::vector<Case> mergedCases(const Recorder& recorder, const std::vector<Condition>& events,
                              const Progress& progress) {
    return Merger(recorder, events).cases(progress);
}

Error tooMuchWork() {
    return Error(message("Questions",
                         "There are too many cases to work this out exactly. Ask about something simpler."));
}

} // namespace parlour::quiz
