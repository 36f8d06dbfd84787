#include "core/lab/design_draft.h"

#include "core/lab/design_json.h"
#include "core/lab/events.h"

#include <algorithm>
#include <utility>

namespace parlour::lab {
namespace {

bool knows(const Step& step, const std::string& word) {
    return std::ranges::any_of(step.entries, [&](const Entry& entry) { return entry.answersTo(word); });
}

// In a draft, events number their draws as though every step had this many. So a draw that is gone for a
// moment, as when 10 is typed over 2, can come back.
constexpr std::int64_t roomPerStep = Design::drawLimit;

/// Calls @p change for each part of an event that is about a draw of a draft, with that draw's step.
void changeDrawEvents(Design& draft, const std::function<void(Condition&, std::int64_t)>& change) {
    draft.changeEvents([&](Condition& event) {
        if (event.draw > 0)
            change(event, (event.draw - 1) / roomPerStep);
    });
}

/// The words that have been typed over between two frames of one step, each with the new word that it has
/// become.
std::map<std::string, std::string> renamings(const Step& before, const Step& after) {
    std::map<std::string, std::string> words;
    for (std::size_t row = 0; before.entries.size() == after.entries.size() && row < after.entries.size();
         ++row) {
        const Entry& was = before.entries[row];
        const Entry& is = after.entries[row];
        words[was.label] = is.label;
        for (std::size_t at = 0; was.tags.size() == is.tags.size() && at < is.tags.size(); ++at)
            words[was.tags[at]] = is.tags[at];
    }
    std::erase_if(words, [&](const auto& word) { // a label is there twice only while two are being swapped
        return knows(after, word.first) || std::ranges::count(before.entries, word.second, &Entry::label) > 0;
    });
    return words;
}

bool stillFits(const SetQuestion& question, const Design& design) {
    try {
        question.check(design);
        checkGiven(question, design);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

DesignDraft::DesignDraft(Design design, const Language& language)
    : m_original(design), m_design(std::move(design)) {
    for (const Step& step : m_design.steps) {
        m_sheets.emplace_back(step, m_design.shown, language);
        if (step.isDependent())
            m_sheets.back().follow(&m_sheets[m_sheets.size() - 2]);
    }
    m_design.changeEvents([this](Condition& event) {
        if (event.draw > 0) {
            const std::size_t step = m_design.stepOf(event.draw - 1);
            event.draw += static_cast<std::int64_t>(step) * roomPerStep - drawsBefore(step);
        }
    });
}

bool DesignDraft::isAnother() const {
    const auto plainId = [](Design design) {
        design.family.clear();
        design.mystery.reset();
        return design.id();
    };
    return plainId(m_design) != plainId(m_original);
}

void DesignDraft::setSheet(std::size_t step, StepSheet sheet) {
    const StepSheet before = std::exchange(m_sheets.at(step), std::move(sheet));
    const StepSheet& now = m_sheets[step];
    m_design.steps[step] = now.step();
    for (const auto& [from, to] : renamings(before.frame(), now.frame()))
        followRenaming(step, from, to);
    rebuildFrom(step);

    // The views write chances as the last were typed, or as fractions once there are only counts.
    const auto isCounted = [](const StepSheet& each) {
        return std::ranges::none_of(each.columns(),
                                    [](const auto& column) { return column.shares.style.has_value(); });
    };
    for (std::size_t at = 0; at < std::min(before.columns().size(), now.columns().size()); ++at) {
        if (const StepSheet::Column& column = now.columns()[at]; column.typed != before.columns()[at].typed)
            m_design.shown = column.shares.style.value_or(
                std::ranges::all_of(m_sheets, isCounted) ? ChanceStyle::Fraction : m_design.shown);
    }
}

void DesignDraft::setDependent(std::size_t step, bool depends) {
    m_sheets.at(step).follow(depends && step > 0 ? &m_sheets[step - 1] : nullptr);
    rebuildFrom(step);
}

void DesignDraft::addStep(std::size_t model) {
    if (m_sheets.size() >= Design::stepLimit)
        return;
    StepSheet sheet = m_sheets.at(model);
    sheet.changeFrame([](Step& frame) { frame.name.clear(); });
    m_sheets.push_back(std::move(sheet));
    m_design.steps.emplace_back();
    rebuildFrom(m_sheets.size() - 1);
}

void DesignDraft::removeStep(std::size_t step) {
    if (m_sheets.size() == 1)
        return;
    changeDrawEvents(m_design, [step](Condition& event, std::int64_t own) {
        if (std::cmp_greater_equal(own, step))
            event.draw = std::cmp_equal(own, step) ? 0 : event.draw - roomPerStep;
    });
    m_sheets.erase(m_sheets.begin() + static_cast<std::ptrdiff_t>(step));
    m_design.steps.erase(m_design.steps.begin() + static_cast<std::ptrdiff_t>(step));
    rebuildFrom(step);
}

void DesignDraft::setMeasure(Measure measure, const std::string& of) {
    m_design.measure = measure;
    m_design.of = usesLabel(measure) ? of : "";
}

void DesignDraft::checkShares() const {
    for (std::int64_t number = 0; const StepSheet& sheet : m_sheets)
        within(message("Lab", "Step %1").arg(++number), [&] { sheet.check(); });
}

Design DesignDraft::finish(const std::string& title, const std::string& question) const {
    checkShares();
    Design finished = m_design;
    finished.title = title;
    finished.question = question;
    changeDrawEvents(finished, [this](Condition& event, std::int64_t step) {
        const std::int64_t inStep = event.draw - step * roomPerStep;
        event.draw = inStep <= m_design.steps[step].draws ? drawsBefore(step) + inStep : 0;
    });
    if (finished != m_original) {
        finished.family.clear();
        finished.mystery.reset();
    }
    std::vector<Condition> events = std::exchange(finished.events, {});
    std::vector<SetQuestion> questions = std::exchange(finished.questions, {});
    finished.check();
    std::erase_if(events, [&](const Condition& event) { return !event.fits(finished); });
    std::erase_if(questions, [&](const SetQuestion& asked) { return !stillFits(asked, finished); });
    finished.events = std::move(events);
    finished.questions = std::move(questions);
    checkFileSize(writeDesign(finished).size());
    return finished;
}

std::int64_t DesignDraft::drawsBefore(std::size_t step) const {
    std::int64_t draws = 0;
    for (std::size_t at = 0; at < step; ++at)
        draws += m_design.steps[at].draws;
    return draws;
}

void DesignDraft::followRenaming(std::size_t step, const std::string& from, const std::string& to) {
    changeDrawEvents(m_design, [&](Condition& event, std::int64_t own) {
        if (event.word == from && std::cmp_equal(own, step))
            event.word = to;
    });
    m_design.followRenaming(from, to);
}

void DesignDraft::rebuildFrom(std::size_t step) {
    for (std::size_t at = step; at < m_sheets.size() && (at == step || m_sheets[at].isDependent()); ++at) {
        if (m_sheets[at].isDependent())
            m_sheets[at].follow(at > 0 ? &m_sheets[at - 1] : nullptr);
        m_design.steps[at] = m_sheets[at].step();
    }
    const auto hasIt = [this](const StepSheet& each) { return knows(each.frame(), m_design.of); };
    if (usesLabel(m_design.measure) && std::ranges::none_of(m_sheets, hasIt))
        m_design.of = m_design.labels().front();
}

} // namespace parlour::lab
