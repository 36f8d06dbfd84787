#include "gui/games/pig/hold_map.h"

#include "core/games/pig/pig_coach.h"
#include "gui/charts/plot.h"
#include "gui/coach/coached_tab.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QPainter>

namespace parlour {
namespace {

/// From light to dark, so that the map reads in grey too.
struct Band {
    int from;
    QColor colour;
};
constexpr std::array bands{Band{0, {0xFF, 0xF3, 0xC4}}, Band{18, {0xCF, 0xE5, 0xA8}},
                           Band{22, {0x7C, 0xC0, 0xA6}}, Band{26, {0x3C, 0x92, 0x96}},
                           Band{35, {0x35, 0x6F, 0xA6}}};
constexpr QColor neverHold(0x4B, 0x3A, 0x8C);

QImage mapOf(const PigCoach& coach) {
    const int goal = coach.chances().goal();
    QImage map(goal, goal, QImage::Format_RGB32);
    map.fill(neverHold);
    for (int score = 0; score < goal; ++score) {
        for (int other = 0; other < goal; ++other) {
            const std::optional<int> total = coach.holdsFrom(score, other);
            for (const Band& band : bands) {
                if (total >= band.from)
                    map.setPixelColor(score, goal - 1 - other, band.colour);
            }
        }
    }
    return map;
}

void paintMap(QPainter& painter, const QRectF& area, const ChartInks& inks, const QImage& map, QPoint here) {
    std::vector<Plot::Key> legend;
    legend.reserve(bands.size() + 1);
    for (const Band& band : bands)
        legend.push_back({band.from == 0 ? QString("<%1").arg(bands[1].from) : QString("%1+").arg(band.from),
                          band.colour, false});
    legend.push_back({HoldMap::tr("Never"), neverHold, false});
    const double goal = map.width();
    Plot plot(painter, area, inks, HoldMap::tr("Your score"),
              {HoldMap::tr("The other score"), 0, goal, [](double score) { return QString::number(score); }},
              legend);
    painter.drawImage(QRectF(QPointF(plot.x(0), plot.y(goal)), QPointF(plot.x(1), plot.y(0))), map);
    for (int score = 0; score <= goal; score += static_cast<int>(Plot::roundStep(goal / 5)))
        plot.tick(score / goal, QString::number(score));
    painter.setPen(QPen(inks.paper, plot.line() / 7));
    painter.setBrush(inks.chosen);
    painter.drawEllipse(QPointF(plot.x((here.x() + 0.5) / goal), plot.y(here.y() + 0.5)), plot.line() * 0.45,
                        plot.line() * 0.45);
}

} // namespace

HoldMap::HoldMap(const CoachedTab& table) : m_table(table), m_chart(new Chart), m_here(new Label) {
    m_here->setPlaque(ChartInks::verdictPlaque, {});
    setLayout(column(
        {new Label(tr("The colour gives the smallest pile that is worth holding.")), {m_chart, 1}, m_here}));
    layout()->setContentsMargins({});
    connect(&table, &GameTab::matchShown, this, &HoldMap::showMatch);
    connect(&table, &CoachedTab::coachReady, this, &HoldMap::showMatch);
}

void HoldMap::showEvent(QShowEvent* /*event*/) {
    showMatch();
}

void HoldMap::showMatch() {
    const auto coach = std::static_pointer_cast<const PigCoach>(m_table.coach());
    if (!coach || !isVisible())
        return;
    if (m_map.width() != coach->chances().goal()) {
        m_mapping.start([coach](const Progress&) { return mapOf(*coach); },
                        [this](const QImage& map) {
                            m_map = map;
                            showMatch();
                        });
        return;
    }
    const auto& position = static_cast<const PigPosition&>(m_table.position());
    const QPoint here = position.isOver()
                            ? QPoint()
                            : QPoint(position.score(position.seat()), position.score(1 - position.seat()));
    const std::optional<int> total = coach->holdsFrom(here.x(), here.y());
    m_here->setText(
        total ? tr("The dot: with %1 against %2, hold on %3.").arg(here.x()).arg(here.y()).arg(*total)
              : tr("The dot: with %1 against %2, never hold. Go for the goal.").arg(here.x()).arg(here.y()));
    m_chart->setFigure(
        {tr("A map of when to hold. The further behind you are, the more you should risk; near the goal, never hold."),
         [map = m_map, here](QPainter& painter, const QRectF& area, const ChartInks& inks) {
             paintMap(painter, area, inks, map, here);
         }});
}

} // namespace parlour
