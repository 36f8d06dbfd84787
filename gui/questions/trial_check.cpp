#include "gui/questions/trial_check.h"

#include "gui/charts/bar_list.h"
#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/accessibility.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/table_button.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace parlour {
namespace {

constexpr int checkTrials = 1000;

} // namespace

TrialCheck::TrialCheck(std::shared_ptr<const quiz::Task> task, std::uint64_t seed)
    : m_task(std::move(task)), m_random(seed), m_bars(new BarList) {
    setTextScale(m_bars, 0.85);
    setLayout(column({m_bars, row({gap,
                                   new TableButton(tr("Try it %L1 times").arg(checkTrials),
                                                   TableButton::Kind::Plain, [this] { simulate(); }),
                                   gap})}));
    layout()->setContentsMargins({});
    m_bars->hide();
    connect(&m_simulating, &Job::failed, this, [this](const QString& reason) {
        m_bars->setRows(reason, {});
        m_bars->show();
    });
}

void TrialCheck::setAnswer(const std::string& plain) {
    m_answer = plain;
    if (!m_counts.empty())
        showCounts();
}

void TrialCheck::simulate() {
    const auto work = [task = m_task, seed = m_random.next()](const Progress&) {
        const std::vector<lab::Case> seen = task->scenario->simulate(checkTrials, seed);
        decltype(m_counts) counts;
        for (const quiz::Probe& probe : task->probes)
            counts.push_back(probe.count(seen));
        return counts;
    };
    m_simulating.start(work, [this](decltype(m_counts) counts) {
        m_counts = std::move(counts);
        showCounts();
        auto* speaker = findChild<Announcer*>();
        (speaker ? speaker : new Announcer(this))->announce(m_bars->accessibleName());
    });
}

void TrialCheck::showCounts() {
    constexpr std::size_t mostRows = 6;
    std::vector<std::size_t> shown(m_counts.size());
    std::iota(shown.begin(), shown.end(), 0);
    std::ranges::stable_sort(shown, std::greater(), [this](std::size_t at) { return m_counts[at].first; });
    shown.resize(std::min(shown.size(), mostRows));
    std::ranges::sort(shown);
    const std::int64_t whole = m_counts.front().second;
    const auto rowOf = [whole](const QString& name, double times) {
        return BarList::Row{name,  QLocale().toString(times, 'f', 0),
                            {},    times / static_cast<double>(std::max<std::int64_t>(whole, 1)),
                            false, colours::softChalk};
    };
    QList<BarList::Row> rows;
    for (const std::size_t at : shown)
        rows << rowOf(toText(m_task->probes[at].name), static_cast<double>(m_counts[at].first));
    if (m_task->question.kind <= quiz::Kind::Expect) {
        const mpq_class chance =
            quiz::valueOfPlain(m_answer) / toBig(std::max<std::int64_t>(m_task->question.trials, 1));
        rows << rowOf(tr("Your answer expects"), chance.get_d() * static_cast<double>(whole));
        rows.back().colour = colours::gold;
    }
    m_bars->setRows(m_task->probes.front().among ? tr("In the %L1 tries that fit what is given").arg(whole)
                                                 : tr("In %L1 tries").arg(whole),
                    rows);
    m_bars->show();
}

} // namespace parlour
