#include "gui/pages/lessons/answer_figures.h"

#include "core/odds/wording.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/questions/badges.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <set>

namespace parlour {
namespace {

struct AnswerFigures {
    Q_DECLARE_TR_FUNCTIONS(parlour::AnswerFigures)
};

void paintGroups(const std::vector<AnswerSheet::Group>& groups, QPainter& painter, const QRectF& area,
                 const ChartInks& inks) {
    constexpr std::array fills{QColor(0x7C, 0xC0, 0xA6), rightColour, QColor(0xD9, 0xA9, 0x5B),
                               QColor(0xC4, 0xC9, 0xD0)};
    const double step =
        std::min(painter.fontMetrics().height() * 2.6, area.height() / static_cast<double>(groups.size()));
    const double text = std::min(painter.fontMetrics().height() * 0.95, step * 0.6);
    const auto widthOf = [&](const Message& words) {
        return painter.fontMetrics().horizontalAdvance(toText(words)) * text /
               painter.fontInfo().pixelSize() * 1.15;
    };
    double answers = 0;
    double remarks = 0;
    for (const AnswerSheet::Group& group : groups) {
        answers = std::min(std::max(answers, widthOf(group.answer)), area.width() * 0.45);
        remarks = std::min(std::max(remarks, widthOf(group.remark)), area.width() * 0.42);
    }
    const auto most = static_cast<double>(std::ranges::max(groups, {}, &AnswerSheet::Group::count).count);
    const double room = area.width() - answers - remarks - 1.5 * text;
    for (double top = area.top(); const AnswerSheet::Group& group : groups) {
        const QRectF bar(area.left() + answers + text * 0.6, top + step * 0.1,
                         std::max(room * static_cast<double>(group.count) / most, text * 1.8), step * 0.8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fills.at(static_cast<std::size_t>(group.standing)));
        painter.drawRoundedRect(bar, 5, 5);
        paintFitted(painter, {area.left(), top, answers, step}, toText(group.answer), text, inks.text,
                    Qt::AlignRight, true);
        paintFitted(painter, bar.adjusted(text * 0.4, 0, 0, 0), QString::number(group.count), text,
                    group.standing == AnswerSheet::Group::Standing::Right ? colours::chalk : colours::ink,
                    Qt::AlignLeft, true);
        paintFitted(painter, {QPointF(bar.right() + text * 0.6, top), QPointF(area.right(), top + step)},
                    toText(group.remark), text * 0.9, inks.text, Qt::AlignLeft);
        top += step;
    }
}

struct DotPlot {
    QString title;
    std::vector<double> shares;
    std::optional<double> exact;
    QString exactText;

    void paint(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        constexpr int ticks = 5;
        constexpr double places = 40;
        const double line = painter.fontMetrics().height();
        const double reach = std::max(std::ranges::max(shares), exact.value_or(0));
        const double top = reach < 0.23   ? 0.25
                           : reach < 0.46 ? 0.5
                                          : 1; // so that small chances are not all in a corner
        const QRectF plot = area.adjusted(line * 1.2, line * 2.4, -line * 1.4, -line * 1.4);
        const auto xOf = [&](double share) { return plot.left() + plot.width() * share / top; };
        paintFitted(painter, {area.topLeft(), QSizeF(area.width(), line * 1.3)}, title, line * 0.85,
                    inks.text, Qt::AlignLeft, true);
        painter.setPen(QPen(inks.text, line / 14));
        painter.drawLine(plot.bottomLeft(), plot.bottomRight());
        for (int tick = 0; tick <= ticks; ++tick) {
            const double x = xOf(top * tick / ticks);
            painter.drawLine(QLineF(x, plot.bottom(), x, plot.bottom() + line / 4));
            paintText(painter, {x - 2 * line, plot.bottom() + line * 0.3, 4 * line, line},
                      toText(percentText(top * tick / ticks)), line * 0.72, inks.text);
        }
        // Pupils who have made as many trials share a few values, which rounding would space unevenly.
        const bool areFew = std::set(shares.begin(), shares.end()).size() * 2 <= shares.size() + 6;
        std::map<double, int> stacks;
        int tallest = 1;
        for (const double share : shares)
            tallest =
                std::max(tallest, ++stacks[areFew ? share : std::round(share / top * places) * top / places]);
        const double size = std::min(plot.width() / places, line);
        const double rise = std::min(size, (plot.height() - size) / tallest);
        painter.setPen(QPen(inks.paper, 0.8));
        painter.setBrush(inks.bar);
        for (const auto& [share, count] : stacks) {
            for (int dot = 0; dot < count; ++dot)
                painter.drawEllipse(QPointF(xOf(share), plot.bottom() - size * 0.6 - rise * dot), size * 0.48,
                                    size * 0.48);
        }
        if (!exact)
            return;
        const double x = xOf(*exact);
        const bool isOnRight = x < plot.center().x() + plot.width() / 4;
        painter.setPen(QPen(inks.text, line / 9));
        painter.drawLine(QLineF(x, plot.bottom(), x, plot.top() - line));
        paintText(painter, {isOnRight ? x + line / 3 : x - line * 12.3, plot.top() - line, line * 12, line},
                  exactText, line * 0.8, inks.text, isOnRight ? Qt::AlignLeft : Qt::AlignRight, true);
    }
};

} // namespace

Figure groupsFigure(const AnswerSheet::Summary& summary) {
    QStringList parts;
    for (const AnswerSheet::Group& group : summary.groups) {
        QStringList words{toText(group.answer), toText(group.remark)};
        words.removeAll(QString());
        parts << AnswerFigures::tr("%1: %2").arg(words.join(", "), QString::number(group.count));
    }
    return {AnswerFigures::tr("Answers. %1").arg(parts.join("; ")),
            std::bind_front(paintGroups, summary.groups)};
}

Figure estimatesFigure(const AnswerSheet::Summary& summary, ChanceStyle style) {
    DotPlot plot{AnswerFigures::tr("In each pupil’s own trials: %1").arg(toText(summary.estimated)),
                 summary.estimates,
                 {},
                 {}};
    if (summary.exact) {
        plot.exact = summary.exact->get_d();
        plot.exactText =
            AnswerFigures::tr("exactly %1").arg(toText(quiz::Blank().write(*summary.exact, style)));
    }
    const auto [least, most] = std::ranges::minmax(summary.estimates);
    return {AnswerFigures::tr("Dot plot. %1. Pupils: %2, from %3 to %4. %5")
                .arg(plot.title, QString::number(summary.estimates.size()), toText(percentText(least)),
                     toText(percentText(most)), plot.exactText)
                .trimmed(),
            std::bind_front(&DotPlot::paint, plot)};
}

} // namespace parlour
