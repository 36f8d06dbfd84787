#include "gui/games/pig/strategies_page.h"

#include "core/games/pig/pig_coach.h"
#include "core/games/pig/strategies.h"
#include "core/odds/wording.h"
#include "gui/charts/plot.h"
#include "gui/coach/coached_tab.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QComboBox>
#include <QPainter>

namespace parlour {
namespace {

constexpr int leastTotal = 2;
constexpr int gamesEach = 5000;

/// The list of opponents has a total for "hold at", and a computer's skill as a negative number.
PigStrategy strategyOf(int entry, const PigCoach& coach) {
    if (entry > 0)
        return holdAt(entry);
    const auto skill = static_cast<Skill>(-entry);
    return skill == Skill::Gentle   ? gentleStrategy()
           : skill == Skill::Steady ? steadyStrategy()
                                    : perfectStrategy(coach.chances());
}

Figure meansOfTurns(int chosen) {
    const auto paint = [chosen](QPainter& painter, const QRectF& area, const ChartInks& inks) {
        const int totals = PigPosition::goals.front();
        Plot plot(painter, area, inks, StrategiesPage::tr("Hold at"),
                  {StrategiesPage::tr("Mean points of a turn"), 0, 9,
                   [](double mean) { return QString::number(mean); }},
                  {});
        for (int total = leastTotal; total <= totals; ++total)
            painter.fillRect(QRectF(QPointF(plot.x((total - 0.9) / totals), plot.y(meanOfTurn(total))),
                                    QPointF(plot.x((total - 0.1) / totals), plot.y(0))),
                             total == chosen ? inks.chosen : inks.bar);
        for (int total = 10; total < totals; total += 10)
            plot.tick((total - 0.5) / totals, QString::number(total));
    };
    return {StrategiesPage::tr("Bar chart of the mean of a turn. Holding at 20 or 21 gives the most."),
            paint};
}

} // namespace

StrategiesPage::StrategiesPage(const CoachedTab& table, std::uint64_t seed)
    : m_table(table), m_seeds(seed), m_mine(new QComboBox), m_theirs(new QComboBox), m_result(new Label),
      m_chart(new Chart) {
    for (const ComputerPlayer& computer : table.type().computers)
        m_theirs->addItem(toText(computerName(computer.skill).display()), -static_cast<int>(computer.skill));
    for (int total = leastTotal; total <= PigPosition::goals.front(); ++total) {
        for (QComboBox* list : {m_mine, m_theirs})
            list->addItem(tr("Hold at %1").arg(total), total);
    }
    m_mine->setCurrentIndex(m_mine->findData(10));
    m_mine->setAccessibleName(tr("Your strategy"));
    m_result->setPlaque(ChartInks::verdictPlaque, {});
    setLayout(column({row({{m_mine, 1}, labelFor(m_theirs, tr("against")), {m_theirs, 1}}),
                      m_result,
                      row({gap, button(tr("Simulate again"), this, &StrategiesPage::pit)}),
                      {m_chart, 1}}));
    layout()->setContentsMargins({});
    for (QComboBox* list : {m_mine, m_theirs})
        connect(list, &QComboBox::currentIndexChanged, this, &StrategiesPage::pit);
    connect(&table, &GameTab::matchShown, this, &StrategiesPage::followGoal);
    connect(&table, &CoachedTab::coachReady, this, &StrategiesPage::followGoal);
    connect(&m_duel, &Job::failed, m_result, &Label::setText);
}

void StrategiesPage::showEvent(QShowEvent* /*event*/) {
    followGoal();
}

void StrategiesPage::followGoal() {
    if (isVisible() && m_goal != m_table.match().setup)
        pit();
}

void StrategiesPage::pit() {
    const auto coach = std::static_pointer_cast<const PigCoach>(m_table.coach());
    if (!coach)
        return;
    m_goal = m_table.match().setup;
    const int mine = m_mine->currentData().toInt();
    m_chart->setFigure(meansOfTurns(mine));
    m_result->setText(tr("Working it out…") + "\n\n\n");
    const auto work = [coach, mine, theirs = m_theirs->currentData().toInt(),
                       seed = m_seeds.next()](const Progress& progress) {
        const int goal = coach->chances().goal();
        const PigStrategy one = holdAt(mine);
        const PigStrategy other = strategyOf(theirs, *coach);
        const auto exact = solveDuel(goal, one, other, progress);
        Random random(seed);
        const auto line = [](const QString& pattern, double chance, int wins) {
            return pattern.arg(toText(percentText(chance)), toText(percentText(1.0 * wins / gamesEach)));
        };
        QStringList lines{
            tr("Your chance in a race to %1, and %L2 simulated games:").arg(goal).arg(gamesEach)};
        lines << line(tr("If you start: exact %1, simulated %2"), exact.first.at(0, 0),
                      simulateDuel(goal, one, other, gamesEach, random, progress));
        lines << line(tr("If you go second: exact %1, simulated %2"), 1 - exact.second.at(0, 0),
                      gamesEach - simulateDuel(goal, other, one, gamesEach, random, progress));
        lines << tr("Your turns bank %L1 points on average.").arg(meanOfTurn(mine), 0, 'f', 2);
        return lines.join('\n');
    };
    m_duel.start(work, [this](const QString& result) { m_result->setText(result); });
}

} // namespace parlour
