#include "gui/coach/value_chart.h"

#include "core/odds/wording.h"
#include "gui/charts/plot.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"

#include <algorithm>

namespace parlour {
namespace {

void numberSteps(Plot& plot, double steps) {
    for (int step = 0; step <= steps; step += static_cast<int>(Plot::roundStep(steps / 6)))
        plot.tick(step / steps, QString::number(step));
}

class ValueChart {
    Q_DECLARE_TR_FUNCTIONS(parlour::ValueChart)

public:
    QString title;
    Face face;
    bool isChance;
    std::vector<double> values;
    std::vector<std::size_t> marks = {};

    [[nodiscard]] QString text(double value) const {
        return toText(isChance ? percentText(value) : Message::number(value));
    }

    [[nodiscard]] QString summary() const {
        const auto [lowest, highest] = std::ranges::minmax(values);
        return tr("Line chart. %1 went from %2 to %3. Its lowest was %4, and its highest %5.")
            .arg(title, text(values.front()), text(values.back()), text(lowest), text(highest));
    }

    [[nodiscard]] QPolygonF lineOn(const Plot& plot, double steps) const {
        QPolygonF line;
        for (const double value : values)
            line << QPointF(plot.x(static_cast<double>(line.size()) / steps), plot.y(value));
        return line;
    }

    void operator()(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        if (area.height() < 5.5 * painter.fontMetrics().height()) // its axes would take all of that
            return;
        const auto [lowest, highest] = std::ranges::minmax(values);
        const double moves = std::max(static_cast<double>(values.size() - 1), 10.0);
        const Plot::Scale scale{title, isChance ? 0 : lowest - 1, isChance ? 1 : highest + 1,
                                [this](double value) { return text(value); }};
        Plot plot(painter, area, inks, tr("Moves"), scale, {});
        numberSteps(plot, moves);
        const QColor ink = face.inkOn(inks.paper);
        const QPolygonF line = lineOn(plot, moves);
        plot.stroke(line, ink);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawEllipse(line.back(), plot.line() / 5, plot.line() / 5);
        for (std::size_t number = marks.size(); number > 0; --number) {
            const QPointF place = line[static_cast<qsizetype>(marks[number - 1])];
            const QRectF disc(place - QPointF(0.6, 0.6) * plot.line(), QSizeF(1.2, 1.2) * plot.line());
            painter.setPen(QPen(inks.paper, plot.line() / 12));
            painter.setBrush(inks.chosen);
            painter.drawEllipse(disc);
            paintText(painter, disc, QString::number(number), plot.line() * 0.75, inks.paper, Qt::AlignCenter,
                      true);
        }
    }
};

class SwingChart {
    Q_DECLARE_TR_FUNCTIONS(parlour::ValueChart)

public:
    QString title;
    std::vector<ValueChart> seats = {};

    static QString titleForAll() { return tr("How the game has swung"); }

    void operator()(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        const double turns = std::max(static_cast<double>(seats.front().values.size() - 1), 12.0);
        Plot plot(painter, area.adjusted(0, 0, -painter.fontMetrics().height() / 2.0, 0), inks,
                  tr("Turns since half-way"),
                  {title, 0, 1, [this](double value) { return seats.front().text(value); }}, {});
        numberSteps(plot, turns);
        std::vector<QPointF> ends;
        for (const ValueChart& seat : seats) {
            const QPolygonF line = seat.lineOn(plot, turns);
            // Computers are all grey, so the lines differ in their dashes too.
            plot.stroke(line, seat.face.inkOn(inks.paper), Qt::PenStyle(Qt::SolidLine + ends.size() % 5));
            ends.push_back(line.back());
        }
        for (std::size_t seat = 0; seat < seats.size(); ++seat)
            seats[seat].face.paint(
                painter, {ends[seat] - QPointF(0.7, 0.7) * plot.line(), QSizeF(1.4, 1.4) * plot.line()});
    }
};

} // namespace

Figure swingChart(const std::vector<std::vector<double>>& swings, const Match& match) {
    SwingChart chart{SwingChart::titleForAll()};
    QStringList summaries;
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
        if (match.seats.size() == 2 && seat != firstPerson(match))
            continue;
        ValueChart line{
            toText(winningScale().name.arg(match.nameOf(seat))), Face(match.seats[seat]), true, {}};
        for (const std::vector<double>& chances : swings)
            line.values.push_back(chances[seat]);
        summaries << line.summary();
        chart.seats.push_back(line);
    }
    if (chart.seats.size() == 1)
        chart.title = chart.seats.front().title;
    return {summaries.join(' '), chart};
}

Figure valueChart(const SeatReview& review, const Coach::Scale& scale, const Match& match, std::size_t seat,
                  std::size_t marked) {
    ValueChart chart{toText(scale.name.arg(match.nameOf(seat))), Face(match.seats.at(seat)), scale.isChance,
                     review.values};
    for (std::size_t index = 0; index < std::min(marked, review.slips.size()); ++index)
        chart.marks.push_back(review.slips[index].move);
    return {chart.summary(), chart};
}

} // namespace parlour
