#include "gui/games/lab/profit_chart.h"

#include "core/lab/lab_model.h"
#include "core/odds/wording.h"
#include "gui/charts/plot.h"
#include "gui/common/translation.h"

#include <QLocale>
#include <QPainter>

namespace parlour {
namespace {

class Profit {
    Q_DECLARE_TR_FUNCTIONS(parlour::Profit)
};

double profitOf(const lab::Recorder& recorder, const Tally& seen) {
    double profit = 0;
    for (const Tally::Entry& entry : seen.entries())
        profit += static_cast<double>(lab::gainOf(recorder, entry.first)) * static_cast<double>(entry.second);
    return profit;
}

QString whole(double amount) {
    return toText(Message::number(amount));
}

} // namespace

QString describeProfit(const lab::Recorder& recorder, const Comparison& comparison) {
    const Tally& seen = comparison.seen.now();
    QString sofar =
        Profit::tr("Games: %L1. Profit so far: %2.").arg(seen.trials()).arg(whole(profitOf(recorder, seen)));
    if (!comparison.exact)
        return sofar;
    const mpq_class gain = lab::expectedGain(recorder, *comparison.exact);
    const QString fraction =
        gain.get_den() == 1 || gain.get_den() > 1'000'000'000 ? QString() : toText(gain.get_str()) + " ≈ ";
    return (recorder.design().isVeiled() ? Profit::tr("If your guess is right:") + ' ' : QString()) +
           Profit::tr("Expected gain of one game: %1.")
               .arg(fraction + toText(Message::number(gain.get_d(), gain.get_den() == 1 ? 0 : 3))) +
           ' ' +
           (gain == 0  ? Profit::tr("It is a fair game.")
            : gain > 0 ? Profit::tr("In the long run, it is worth playing.")
                       : Profit::tr("In the long run, it is not worth playing.")) +
           '\n' + sofar;
}

Figure profitChart(const lab::Recorder& recorder, const Comparison& comparison) {
    if (comparison.seen.now().trials() == 0)
        return adviceFigure(Profit::tr("Play or simulate, and watch your profit."));
    QPolygonF points(1);
    for (const Tally& state : comparison.seen.earlier())
        points << QPointF(static_cast<double>(state.trials()), profitOf(recorder, state));
    points << QPointF(static_cast<double>(comparison.seen.now().trials()),
                      profitOf(recorder, comparison.seen.now()));
    const double games = std::max(points.back().x(), 10.0);
    QPolygonF expected(1);
    if (comparison.exact)
        expected << QPointF(games, games * lab::expectedGain(recorder, *comparison.exact).get_d());
    const auto paint = [=](QPainter& painter, const QRectF& area, const ChartInks& inks) {
        const QRectF reach = QPolygonF(points + expected).boundingRect();
        const double margin = std::max(reach.height() / 20, 3.0);
        std::vector<Plot::Key> legend{{Profit::tr("Seen"), inks.chosen, true}};
        if (expected.size() > 1)
            legend.push_back({Profit::tr("Expected"), inks.text, true});
        Plot plot(painter, area, inks, Profit::tr("Games"),
                  {Profit::tr("Profit"), reach.top() - margin, reach.bottom() + margin, whole}, legend);
        const double step = Plot::roundStep(games / 5);
        for (int tick = 0; tick * step <= games; ++tick)
            plot.tick(tick * step / games, whole(tick * step));
        const auto placed = [&](QPolygonF line) {
            for (QPointF& point : line)
                point = {plot.x(point.x() / games), plot.y(point.y())};
            return line;
        };
        plot.stroke(placed(expected), inks.text, Qt::DashLine);
        plot.stroke(placed(points), inks.chosen);
    };
    return {Profit::tr("Line chart of the running profit."), paint};
}

} // namespace parlour
