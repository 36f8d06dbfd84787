#include "gui/pages/lessons/own_counts.h"

#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"

#include <QLocale>

#include <algorithm>

namespace parlour {

OwnCounts::OwnCounts(const PupilDesk::Handout& handout, const Player& pupil,
                     const std::string& databasePath) {
    setTextScale(this, 0.85);
    connect(&m_counting, &Job::failed, this, [this](const QString& reason) { setRows(reason, {}); });
    m_counting.startInStore(
        databasePath,
        [handout, pupil](Database& database, const Progress&) { return read(database, handout, pupil); },
        [this](const std::shared_ptr<const LessonResults>& own) { showCounts(*own); });
}

std::shared_ptr<const LessonResults> OwnCounts::read(Database& database, const PupilDesk::Handout& handout,
                                                     const Player& pupil) {
    return std::make_shared<const LessonResults>(
        handout.lesson, handout.odds,
        tallyOf(handout.odds->experiment, Attempt(database, handout.lesson, pupil).matches()));
}

void OwnCounts::showCounts(const LessonResults& own) {
    constexpr std::size_t mostRows = 11; // the totals of two dice
    const std::vector<Comparison::Row> counts = own.rows(mostRows);
    std::int64_t most = 1;
    for (const Comparison::Row& each : counts)
        most = std::max(most, each.count);
    QList<Row> rows;
    for (const Comparison::Row& each : counts)
        rows << Row{.name = toText(own.odds->experiment.label(each.totals)),
                    .figure = QLocale().toString(qlonglong{each.count}),
                    .filled = static_cast<double>(each.count) / static_cast<double>(most),
                    .colour = colours::softChalk};
    setRows(tr("Your own tries: %L1").arg(own.comparison.seen.now().trials()), rows);
}

} // namespace parlour
