// The charts of an OddsView.

#include "core/odds/chance_model.h"
#include "gui/charts/plot.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/odds/odds_view.h"

#include <algorithm>
#include <cmath>

#include <QLocale>
#include <QPicture>

namespace parlour {
namespace {

/// The height of the bar chart, and the share above which a bar is cut off.
struct BarScale {
    double top = 1;
    double cut = 1;
};

/// One try is a bar of 100%, which would flatten the exact odds. So a bar of only a few tries that towers
/// over them does not set the scale. One of many tries does, since it is evidence against them.
BarScale scaleFor(const std::vector<Comparison::Row>& rows, const Comparison& comparison) {
    constexpr std::int64_t manyTries = 10;
    constexpr double neverFlat = 0.25; // an exact chance that can be read even beside 100%
    double exact = 0;
    double tallest = 0;
    double tallestOfMany = 0;
    for (const Comparison::Row& row : rows) {
        exact = std::max(exact, row.chance);
        tallest = std::max(tallest, comparison.share(row.count));
        tallestOfMany = std::max(tallestOfMany, row.count >= manyTries ? comparison.share(row.count) : 0);
    }
    const double cut = std::max(1.4 * exact, tallestOfMany);
    if (exact > 0 && exact < neverFlat && tallest > 1.5 * cut)
        return {1.2 * cut, cut};
    return {1.05 * std::max(exact, tallest)};
}

/// Slashes the top of a @p bar that has been cut off.
void paintBreak(QPainter& painter, const QRectF& bar, const QColor& paper) {
    const double line = painter.fontMetrics().height();
    const double rise = std::min(bar.width(), line) * 0.2;
    const double y = bar.top() + line * 0.55;
    painter.save();
    painter.setClipRect(bar.adjusted(-1, 0, 1, 0));
    painter.setPen(QPen(paper, line / 4));
    painter.drawLine(QLineF(bar.left() - 1, y + rise, bar.right() + 1, y - rise));
    painter.restore();
}

} // namespace

QString OddsView::tickText(double share) const {
    return m_answer->experiment.shown == ChanceStyle::Decimal
               ? QLocale().toString(share, 'g', 4)
               : tr("%1%").arg(QLocale().toString(100 * share, 'g', 4));
}

QString OddsView::exactName() const {
    return m_answer->experiment.subject == Subject::Guess ? tr("Your guess") : tr("Exact");
}

Figure OddsView::bars() const {
    if (comparison().rows.empty())
        return adviceFigure(tr("Play or simulate to see what comes up."));
    QStringList parts;
    for (const Comparison::Row& row : comparison().summary(12)) {
        const QStringList figures = cells(row);
        const QString exact = comparison().exact ? exactText(row.totals) : QString();
        parts << (m_isWaiting
                      ? figures[0]
                      : (m_answer->experiment.subject == Subject::Guess ? tr("%1: seen %2, your guess %3")
                                                                        : tr("%1: seen %2, exact %3"))
                            .arg(figures[0], figures[1], exact));
    }
    const auto describeAt = [*this](const QFont& font, const QRectF& area, const QPointF& point) {
        QPicture nowhere;
        QPainter painter(&nowhere);
        painter.setFont(font);
        const auto [rows, plot] = paintBars(painter, area, ChartInks::light());
        const double place = (point.x() - plot.left()) / plot.width() * static_cast<double>(rows.size());
        return plot.contains(point)
                   ? describe(rows.at(std::min(static_cast<std::size_t>(place), rows.size() - 1)))
                   : QString();
    };
    return {tr("Bar chart. %1").arg(parts.join("; ")), std::bind_front(&OddsView::paintBars, *this),
            describeAt};
}

QString OddsView::describe(const Comparison::Row& row) const {
    const QStringList figures = cells(row);
    QStringList lines{tr("%1: %2").arg(toText(m_answer->experiment.axis), figures[0])};
    for (const int at : {2, 4}) {
        if (!figures[at].isEmpty() && !m_isWaiting)
            lines << tr("%1: %2 (%3)").arg(columns()[at], figures[at], figures[at + 1]);
    }
    return lines.join('\n');
}

void OddsView::paintBar(QPainter& painter, const QRectF& bar, const QColor& usual, Range totals,
                        double opacity) const {
    QList<QColor> stripes =
        m_colours && totals.lowest == totals.highest ? m_colours(totals.lowest) : QList<QColor>();
    if (stripes.isEmpty())
        return painter.fillRect(bar, usual);
    QRectF stripe(bar.topLeft(), QSizeF(bar.width() / static_cast<double>(stripes.size()), bar.height()));
    for (QColor& colour : stripes) {
        colour.setAlphaF(static_cast<float>(opacity));
        painter.fillRect(stripe, colour);
        stripe.translate(stripe.width(), 0);
    }
    if (stripes.size() > 1 && bar.height() > 0) { // so that it is seen as one bar
        painter.setPen(QPen(colours::shade, painter.fontMetrics().height() / 7.0));
        painter.drawRect(bar);
    }
}

std::pair<std::vector<Comparison::Row>, QRectF> OddsView::paintBars(QPainter& painter, const QRectF& area,
                                                                    const ChartInks& inks) const {
    const double line = painter.fontMetrics().height();
    const std::vector<Comparison::Row> rows =
        comparison().summary(std::max<std::size_t>(static_cast<std::size_t>(area.width() / line * 2.8), 8));
    const bool showsExact = comparison().exact && !m_isWaiting;
    const BarScale scale = m_isWaiting ? BarScale{1.05} : scaleFor(rows, comparison());
    const bool isColoured = m_colours && !m_colours(rows.front().totals.lowest).isEmpty();
    const QColor seen = isColoured ? QColor(Qt::gray) : inks.bar; // the key stands for bars of every colour
    std::vector<Plot::Key> legend;
    if (const std::int64_t trials = comparison().seen.now().trials(); trials > 0)
        legend.push_back(
            {trials == 1 ? tr("Seen in 1 try") : tr("Seen in %L1 tries").arg(trials), seen, false});
    if (showsExact)
        legend.push_back({exactName(), inks.text, true});
    if (m_total != nothing)
        legend.push_back({tr("Chosen: %1").arg(chosenName()), inks.chosen, false});
    const QString axis = toText(m_answer->experiment.axis);
    const bool grouped = rows.front().totals.lowest != rows.front().totals.highest;
    Plot plot(painter, area, inks, grouped ? tr("%1, in groups").arg(axis) : axis,
              {tr("How often"), 0, scale.top, std::bind_front(&OddsView::tickText, this)}, legend);

    const double slot = plot.area().width() / static_cast<double>(rows.size());
    const double labelRoom =
        line * 0.3 +
        std::max(painter.fontMetrics().horizontalAdvance(QString::number(rows.front().totals.lowest)),
                 painter.fontMetrics().horizontalAdvance(QString::number(rows.back().totals.highest)));
    const auto span = static_cast<double>(rows.back().totals.highest - rows.front().totals.lowest + 1);
    const auto step = static_cast<std::int64_t>(
        Plot::roundStep(std::max(span * labelRoom * 1.3 / plot.area().width(), 1.0)));
    // The last label may be "never", which cannot be inferred from its neighbours, so they make way for it.
    const double lastLabel =
        plot.x(1) - painter.fontMetrics().horizontalAdvance(label(rows.back().totals)) - labelRoom / 2;
    std::array writtenUpTo{area.left(), area.left()}; // two lines, since cut bars may be neighbours
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Comparison::Row& row = rows[index];
        const double middle = (static_cast<double>(index) + 0.5) / static_cast<double>(rows.size());
        const double x = plot.x(middle);
        const bool chosen =
            row.totals.highest >= range(m_relation).lowest && row.totals.lowest <= range(m_relation).highest;
        const double share = comparison().share(row.count);
        const double height = std::max(plot.y(0) - plot.y(std::min(share, scale.cut)), 0.0);
        const auto barOf = [&](double tall) {
            return QRectF(x - slot * 0.4, plot.y(0) - tall, slot * 0.8, tall);
        };
        // With nothing seen yet, faint bars give the odds a shape.
        if (m_isWaiting)
            paintBar(painter, barOf(0).adjusted(0, 0, 0, line / 5), inks.bar, row.totals, 1);
        else if (comparison().seen.now().trials() == 0)
            paintBar(painter, barOf(plot.y(0) - plot.y(row.chance)), inks.band, row.totals, 0.3);
        paintBar(painter, barOf(height), chosen ? inks.chosen : inks.bar, row.totals, 1);
        if (share > scale.cut) {
            paintBreak(painter, barOf(height), inks.paper);
            const QString figure = tickText(std::round(share * 100) / 100);
            const double width = painter.fontMetrics().horizontalAdvance(figure);
            const double left = std::min(x - width / 2, area.right() - width);
            if (const int tier = left >= writtenUpTo[0] ? 0 : 1; left >= writtenUpTo.at(tier)) {
                painter.setPen(inks.text);
                painter.drawText(QPointF(left, barOf(height).top() - line * (0.25 + 0.85 * tier)), figure);
                writtenUpTo.at(tier) = left + width + line * 0.25;
            }
        }
        if (chosen)
            painter.fillRect(QRectF(x - slot * 0.4, plot.y(0) - line / 8, slot * 0.8, line / 4), inks.chosen);
        if (showsExact)
            plot.stroke(
                QList<QPointF>{{x - slot * 0.47, plot.y(row.chance)}, {x + slot * 0.47, plot.y(row.chance)}},
                inks.text);
        const std::int64_t round = row.totals.highest - (row.totals.highest % step + step) % step;
        if (!m_answer->experiment.isNumeric() && x > lastLabel && index + 1 < rows.size())
            continue;
        if ((!grouped && slot >= labelRoom) || !m_answer->experiment.isNumeric())
            plot.tick(middle, label(row.totals));
        else if (row.totals.contains(round))
            plot.tick(middle, QString::number(round));
    }
    return {rows, plot.area()};
}

Figure OddsView::convergence() const {
    const Tally& seen = comparison().seen.now();
    if (comparison().seen.earlier().size() < 2)
        return adviceFigure(
            tr("Play or simulate, and watch how often the chosen result comes up as the tries grow."));
    return {tr("Line chart. %1 came up %2 times in %3.")
                .arg(chosenName(), QLocale().toString(qlonglong{seen.count(range(m_relation))}),
                     QLocale().toString(qlonglong{seen.trials()})),
            std::bind_front(&OddsView::paintConvergence, *this)};
}

void OddsView::paintConvergence(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
    const double chance = comparison().chance(range(m_relation));
    const double decades =
        std::log10(std::max<double>(static_cast<double>(comparison().seen.now().trials()), 10));
    QPolygonF points;
    double top = std::max(2 * chance, 1e-4);
    const auto add = [&](const Tally& state) {
        const auto trials = static_cast<double>(state.trials());
        points << QPointF(std::log10(trials) / decades,
                          static_cast<double>(state.count(range(m_relation))) / trials);
        // The wild first tries would flatten everything after them, so they may run off the top.
        top = points.back().x() >= 0.3 ? std::max(top, points.back().y() * 1.1) : top;
    };
    std::for_each(comparison().seen.earlier().begin(), comparison().seen.earlier().end(), add);
    add(comparison().seen.now());

    std::vector<Plot::Key> legend{{tr("Seen: %1").arg(chosenName()), inks.chosen, true}};
    if (comparison().exact)
        legend.push_back({exactName(), inks.text, true});
    Plot plot(painter, area, inks, tr("Tries"),
              {tr("How often so far"), 0, std::min(top, 1.0), std::bind_front(&OddsView::tickText, this)},
              legend);
    for (int decade = 0; decade <= decades; ++decade)
        plot.tick(decade / decades, QLocale().toString(std::pow(10.0, decade), 'f', 0));
    if (comparison().exact)
        plot.stroke(QList<QPointF>{{plot.x(0), plot.y(chance)}, {plot.x(1), plot.y(chance)}}, inks.text,
                    Qt::DashLine);
    for (QPointF& point : points)
        point = {plot.x(point.x()), plot.y(point.y())};
    painter.save();
    painter.setClipRect(plot.area().adjusted(-2, -2, 2, 2));
    plot.stroke(points, inks.chosen);
    painter.restore();
}

bool OddsView::hasGrid() const {
    return comparison().exact && m_answer->experiment.chance()->grid();
}

Figure OddsView::grid() const {
    const mpz_class ways =
        comparison().exact->waysBetween(range(m_relation).lowest, range(m_relation).highest);
    return {tr("%1 of the %2 outcomes give %3.")
                .arg(toText(ways.get_str()), toText(comparison().exact->outOf.get_str()), chosenName()),
            std::bind_front(&OddsView::paintGrid, *this)};
}

void OddsView::paintGrid(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
    const SampleGrid ways = m_answer->experiment.chance()->grid().value();
    const auto across = static_cast<double>(ways.columns.size() + 1);
    const double line = painter.fontMetrics().height();
    const double height = (area.height() - line * 1.2) / static_cast<double>(ways.rows.size() + 1);
    const bool isNumeric = m_answer->experiment.isNumeric();
    const QSizeF size(std::min(area.width() / across, height * (isNumeric ? 2 : 4)), height);
    const double left = area.center().x() - size.width() * across / 2;
    const double text = std::min({size.height() * 0.72, size.width() * (isNumeric ? 0.5 : 0.16), line});
    const auto paintCell = [&](std::size_t row, std::size_t column, const Message& words, bool chosen) {
        const QRectF cell({left + static_cast<double>(column) * size.width(),
                           area.top() + static_cast<double>(row) * height},
                          size);
        const bool isHeading = row == 0 || column == 0;
        if (!isHeading)
            painter.fillRect(cell.adjusted(0, 0, -height / 16, -height / 16),
                             chosen ? inks.chosen : inks.band);
        if (text >= line * 0.35)
            paintText(painter, cell, toText(words), text, chosen ? inks.paper : inks.text, Qt::AlignCenter,
                      isHeading || chosen);
    };
    for (std::size_t column = 0; column < ways.columns.size(); ++column)
        paintCell(0, column + 1, ways.columns[column], false);
    for (std::size_t row = 0; row < ways.rows.size(); ++row) {
        paintCell(row + 1, 0, ways.rows[row], false);
        for (std::size_t column = 0; column < ways.columns.size(); ++column) {
            if (const auto result = ways.results[row * ways.columns.size() + column])
                paintCell(row + 1, column + 1, m_answer->experiment.label(*result),
                          range(m_relation).contains(*result));
        }
    }
    painter.setPen(inks.text);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter, grid().summary);
}

} // namespace parlour
