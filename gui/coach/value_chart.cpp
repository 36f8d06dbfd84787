#include "gui/coach/value_chart.h"

#include "core/odds/wording.h"
#include "gui/charts/plot.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"

#include <algorithm>

namespace parlour {
namespace {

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

    void operator()(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        const auto [lowest, highest] = std::ranges::minmax(values);
        const double moves = std::max(static_cast<double>(values.size() - 1), 10.0);
        const Plot::Scale scale{title, isChance ? 0 : lowest - 1, isChance ? 1 : highest + 1,
                                [this](double value) { return text(value); }};
        Plot plot(painter, area, inks, tr("Moves"), scale, {});
        for (int move = 0; move <= moves; move += static_cast<int>(Plot::roundStep(moves / 6)))
            plot.tick(move / moves, QString::number(move));
        const QColor ink = face.inkOn(inks.paper);
        QPolygonF line;
        for (const double value : values)
            line << QPointF(plot.x(static_cast<double>(line.size()) / moves), plot.y(value));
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

} // namespace

Figure valueChart(const SeatReview& review, const Coach::Scale& scale, const Match& match, std::size_t seat,
                  std::size_t marked) {
    ValueChart chart{toText(scale.name.arg(match.nameOf(seat))), Face(match.seats.at(seat)), scale.isChance,
                     review.values};
    for (std::size_t index = 0; index < std::min(marked, review.slips.size()); ++index)
        chart.marks.push_back(review.slips[index].move);
    return {chart.summary(), chart};
}

} // namespace parlour
