#include "gui/games/five_dice/perfect_games_page.h"

#include "core/games/five_dice/five_dice_coach.h"
#include "core/odds/wording.h"
#include "gui/charts/plot.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QPainter>

namespace parlour {
namespace {

constexpr int step = 10;
constexpr int bars = 60; // the last has every score beyond it too

void paintScores(QPainter& painter, const QRectF& area, const ChartInks& inks, const Tally& scores,
                 const Match& match) {
    const auto barOf = [](std::int64_t score) { return std::min(static_cast<int>(score / step), bars - 1); };
    std::array<double, bars> shares{};
    for (const Tally::Entry& entry : scores.entries())
        shares.at(barOf(entry.first)) +=
            static_cast<double>(entry.second) / static_cast<double>(scores.trials());
    const double top = std::ranges::max(shares) * 1.1;
    Plot plot(painter, area, inks, PerfectGamesPage::tr("Final score"),
              {PerfectGamesPage::tr("Share of games"), 0, top,
               [](double share) { return toText(percentText(share)); }},
              {});
    for (int bar = 0; bar < bars; ++bar) {
        painter.fillRect(QRectF(QPointF(plot.x((bar + 0.08) / bars), plot.y(shares[bar])),
                                QPointF(plot.x((bar + 0.92) / bars), plot.y(0))),
                         inks.bar);
        if (bar % 10 == 0)
            plot.tick(1.0 * bar / bars, QString::number(bar * step));
    }
    for (std::size_t number = 0; number < match.seats.size(); ++number) {
        const Seat& seat = match.seats[number];
        const double markAt = plot.x(std::min(static_cast<double>(seat.score) / step / bars, 1.0));
        plot.stroke(QPolygonF({QPointF(markAt, plot.y(0)), QPointF(markAt, plot.y(top))}),
                    Face(seat).inkOn(inks.paper));
        const QRectF place(markAt + plot.line() / 4, plot.y(top) + static_cast<double>(number) * plot.line(),
                           plot.line() * 7, plot.line());
        paintText(painter, place, toText(match.nameOf(number)), plot.line() * 0.8, inks.text, Qt::AlignLeft,
                  true);
    }
}

} // namespace

PerfectGamesPage::PerfectGamesPage()
    : m_source(new Label(tr("Working it out…"))), m_chart(new Chart), m_standings(new Label) {
    m_standings->setPlaque(ChartInks::verdictPlaque, {});
    setLayout(column({m_source, {m_chart, 1}, m_standings}));
    layout()->setContentsMargins({});
}

void PerfectGamesPage::showGames(const Tally& scores, const Match& finished) {
    if (scores.trials() == 0)
        return;
    m_source->setText(
        tr("Even perfect play needs luck. This is how %L1 simulated games ended.").arg(scores.trials()));
    m_chart->setFigure({tr("Bar chart of the final scores of perfect games. Most lie between 200 and 300."),
                        [scores, finished](QPainter& painter, const QRectF& area, const ChartInks& inks) {
                            paintScores(painter, area, inks, scores, finished);
                        }});
    QStringList lines;
    for (std::size_t seat = 0; seat < finished.seats.size(); ++seat)
        lines << tr("%1: %2").arg(toText(finished.nameOf(seat)),
                                  toText(five_dice::describeStanding(finished.seats[seat].score, scores)));
    m_standings->setText(lines.isEmpty() ? tr("Finish a game to see where your score stands.")
                                         : lines.join('\n'));
}

} // namespace parlour
