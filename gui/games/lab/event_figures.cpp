#include "gui/games/lab/event_figures.h"

#include "core/odds/wording.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/games/lab/tokens.h"

#include <QPainterPath>

#include <algorithm>

namespace parlour {

using namespace lab;

namespace {

constexpr QColor highlight(0xF8, 0xC6, 0x33, 90); // translucent, so it suits light and dark
constexpr double treeHeading = 0.08;              // shares of the height
constexpr double keyHeight = 0.17;
constexpr std::array<std::optional<bool>, 3> sides{true, false, std::nullopt};

QRectF underKey(const QRectF& area) {
    return area.adjusted(1, area.height() * keyHeight, -1, -1);
}

/// Row and column 0 hold the headings.
QRectF tableCell(const QRectF& area, int row, int column) {
    const QRectF table = underKey(area);
    const QSizeF size(table.width() / 3.6, table.height() / 3.5);
    return QRectF(table.bottomRight() - QPointF((4 - column) * size.width(), (4 - row) * size.height()),
                  size) &
           table;
}

QPainterPath circle(const QRectF& area, bool isFirst) {
    const QRectF frame = underKey(area);
    QPainterPath path;
    path.addEllipse(frame.center() +
                        QPointF((isFirst ? -0.14 : 0.14) * frame.width(), -0.03 * frame.height()),
                    frame.width() * 0.28, frame.height() * 0.42);
    return path;
}

} // namespace

/// A node of the tree, and the cases that lie beyond it.
struct EventFigures::Branch {
    std::span<const Case> cases;
    Draws sofar;
    QRectF rows;   // of those cases, from the node rightwards
    double stride; // from one draw to the next
    const std::vector<Token>& tokens;
};

EventFigures::EventFigures(std::shared_ptr<const Recorder> recorder, std::vector<Case> cases,
                           EventPair events)
    : m_recorder(std::move(recorder)), m_cases(std::move(cases)), m_events(std::move(events)) {}

bool EventFigures::fitsTree() const {
    return !m_cases.front().draws.empty() && m_cases.size() <= 18 && m_recorder->design().draws() <= 6;
}

Figure EventFigures::tree() const {
    QStringList paths;
    for (const Case& each : m_cases) {
        QStringList steps;
        for (Draws sofar; const int number : each.draws) {
            steps << toText(m_recorder->entry(number).label) + ' ' +
                         QString("%1/%2")
                             .arg(m_recorder->weightAfter(sofar, number))
                             .arg(m_recorder->weightAfter(sofar));
            sofar.push_back(number);
        }
        paths << tr("%1: exact %2, seen %3")
                     .arg(steps.join(", "), toText(fractionText(each.ways, m_events.share({}, {}).ways)),
                          QString::number(each.seen));
    }
    return {tr("Tree. %1").arg(paths.join("; ")), std::bind_front(&EventFigures::paintTree, *this)};
}

double EventFigures::rowHeight(const QRectF& area) const {
    return area.height() * (1 - treeHeading) / static_cast<double>(m_cases.size());
}

std::optional<std::size_t> EventFigures::leafAt(const QRectF& area, const QPointF& point) const {
    const double row = (point.y() - area.top() - area.height() * treeHeading) / rowHeight(area);
    return row >= 0 && row < static_cast<double>(m_cases.size())
               ? std::optional(static_cast<std::size_t>(row))
               : std::nullopt;
}

void EventFigures::paintTree(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
    const double line = painter.fontMetrics().height();
    const bool showsResult = m_recorder->design().measure != Measure::Sequence;
    const double column = std::min(line * 6, area.width() * 0.17);
    const double figuresLeft = area.right() - column * (showsResult ? 2.6 : 2);
    const Share all = m_events.share({}, {});
    const auto paintRow = [&](const QRectF& row, const QStringList& cells, bool isBold) {
        const double size = std::min(line * 0.85, row.height() * 0.8);
        paintText(painter, {figuresLeft, row.top(), column * 0.6, row.height()},
                  showsResult ? cells[0] : QString(), size, inks.text, Qt::AlignCenter, isBold);
        for (const int at : {1, 2})
            paintText(painter, {area.right() - (3 - at) * column, row.top(), column, row.height()}, cells[at],
                      size, inks.text, Qt::AlignCenter, isBold);
    };
    QRectF row(area.topLeft(), QSizeF(area.width(), area.height() * treeHeading));
    paintRow(row, {tr("Result"), tr("Exact"), all.seen > 0 ? tr("Seen") : QString()}, false);
    const QRectF rows(row.bottomLeft(), QPointF(figuresLeft - line, area.bottom()));
    for (const Case& each : m_cases) {
        row = {row.bottomLeft(), QSizeF(area.width(), rowHeight(area))};
        if (m_events.isAsked(each))
            painter.fillRect(row.adjusted(rows.width() - line, 1, 0, -1), highlight);
        paintRow(row,
                 {toText(m_recorder->nameOf(each.result)), toText(fractionText(each.ways, all.ways)),
                  all.seen > 0 ? QString("%1/%2").arg(each.seen).arg(all.seen) : QString()},
                 m_events.isAsked(each));
    }
    paintBranches(
        painter, inks,
        {m_cases, {}, rows, rows.width() / m_recorder->design().draws(), tokensOf(m_recorder->design())});
}

void EventFigures::paintBranches(QPainter& painter, const ChartInks& inks, const Branch& from) const {
    const double line = painter.fontMetrics().height();
    const std::size_t depth = from.sofar.size();
    const double height = from.rows.height() / static_cast<double>(from.cases.size());
    const QPointF start(from.rows.left(), from.rows.center().y());
    for (auto first = from.cases.begin(); first != from.cases.end() && depth < first->draws.size();) {
        const int number = first->draws[depth];
        const auto end = std::find_if(first, from.cases.end(),
                                      [&](const Case& each) { return each.draws[depth] != number; });
        Branch next{{first, end},
                    from.sofar,
                    {from.rows.left() + from.stride,
                     from.rows.top() + height * static_cast<double>(first - from.cases.begin()), 1,
                     height * static_cast<double>(end - first)},
                    from.stride,
                    from.tokens};
        next.sofar.push_back(number);
        const QPointF node(next.rows.left(), next.rows.center().y());
        const bool isAsked =
            std::any_of(first, end, [this](const Case& each) { return m_events.isAsked(each); });
        painter.setPen(QPen(isAsked ? inks.text : inks.bar, line / (isAsked ? 7 : 14)));
        painter.drawLine(start, node);
        const QString chance = QString("%1/%2")
                                   .arg(m_recorder->weightAfter(from.sofar, number))
                                   .arg(m_recorder->weightAfter(from.sofar));
        const double size = std::min(line * 0.8, next.rows.height() * 0.62);
        QRectF plate(0, 0, size * 0.75 * static_cast<double>(chance.size()), size * 1.1);
        plate.moveCenter(start + (node - start) * 0.62);
        painter.fillRect(plate, inks.paper);
        paintText(painter, plate.adjusted(-size, 0, size, 0), chance, size, inks.text, Qt::AlignCenter,
                  isAsked);
        paintBranches(painter, inks, next);
        const double radius = std::min(line, next.rows.height() / 2);
        from.tokens[number].paint(painter, {node - QPointF(radius, radius), node + QPointF(radius, radius)});
        first = end;
    }
}

QStringList EventFigures::figuresOf(const Region& region) const {
    const Share all = m_events.share({}, {});
    const Share part = m_events.share(region.first, region.second);
    return {toText(fractionText(part.ways, all.ways)),
            all.seen > 0 ? tr("seen %L1").arg(part.seen) : QString()};
}

QString EventFigures::summaryOfRegions() const {
    const auto of = [this](bool inFirst, bool inSecond) {
        return figuresOf({inFirst, inSecond}).join(' ').trimmed();
    };
    return tr("Both: %1. Only A: %2. Only B: %3. Neither: %4.")
        .arg(of(true, true), of(true, false), of(false, true), of(false, false));
}

void EventFigures::paintKey(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
    const QRectF row(area.topLeft(), QSizeF(area.width(), area.height() * keyHeight * 0.46));
    const double size = std::min(painter.fontMetrics().height() * 0.85, row.height() * 0.85);
    paintText(painter, row, tr("%1: %2").arg("A", toText(m_events.first.name)), size, inks.text,
              Qt::AlignLeft, true);
    paintText(painter, row.translated(0, row.height()), tr("%1: %2").arg("B", toText(m_events.second.name)),
              size, inks.text, Qt::AlignLeft, true);
}

void EventFigures::paintFigures(QPainter& painter, const QRectF& box, const ChartInks& inks,
                                const Region& region) const {
    const double size = std::min(painter.fontMetrics().height() * 1.0, box.height() * 0.4);
    const QStringList figures = figuresOf(region);
    const bool isAsked = region.first && region.second && m_events.isAsked(*region.first, *region.second);
    paintText(painter, box.translated(0, figures[1].isEmpty() ? 0 : -size * 0.5), figures[0], size, inks.text,
              Qt::AlignCenter, isAsked);
    paintText(painter, box.translated(0, size * 0.6), figures[1], size * 0.75, inks.text);
}

Figure EventFigures::twoWayTable() const {
    return {tr("Two-way table. %1").arg(summaryOfRegions()),
            std::bind_front(&EventFigures::paintTable, *this)};
}

EventFigures::Region EventFigures::cellAt(const QRectF& area, const QPointF& point) {
    Region region;
    for (const int at : {1, 2}) {
        const QRectF cell = tableCell(area, at, at);
        region.first = point.y() >= cell.top() && point.y() < cell.bottom() ? sides[at - 1] : region.first;
        region.second = point.x() >= cell.left() && point.x() < cell.right() ? sides[at - 1] : region.second;
    }
    return region;
}

void EventFigures::paintTable(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
    paintKey(painter, area, inks);
    const double size = painter.fontMetrics().height() * 0.85;
    for (int row = 1; row <= 3; ++row) {
        const auto heading = [row](const char* letter) {
            return row == 1 ? QString(letter) : row == 2 ? tr("not %1").arg(letter) : tr("In all");
        };
        paintText(painter, tableCell(area, row, 0), heading("A"), size, inks.text, Qt::AlignCenter, true);
        paintText(painter, tableCell(area, 0, row), heading("B"), size, inks.text, Qt::AlignCenter, true);
        for (int column = 1; column <= 3; ++column) {
            const QRectF cell = tableCell(area, row, column).adjusted(2, 2, -2, -2);
            if (row < 3 && column < 3)
                painter.fillRect(cell, m_events.isAsked(row == 1, column == 1) ? highlight : inks.band);
            paintFigures(painter, cell, inks, {sides[row - 1], sides[column - 1]});
        }
    }
}

Figure EventFigures::venn() const {
    return {tr("Venn diagram. %1").arg(summaryOfRegions()), std::bind_front(&EventFigures::paintVenn, *this)};
}

EventFigures::Region EventFigures::regionAt(const QRectF& area, const QPointF& point) {
    return underKey(area).contains(point)
               ? Region(circle(area, true).contains(point), circle(area, false).contains(point))
               : Region();
}

void EventFigures::paintVenn(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
    paintKey(painter, area, inks);
    const QRectF frame = underKey(area);
    const auto boxAt = [&](double across, double down) {
        return QRectF(frame.left() + (across - 0.12) * frame.width(),
                      frame.top() + (down - 0.12) * frame.height(), frame.width() * 0.24,
                      frame.height() * 0.24);
    };
    QPainterPath everything;
    everything.addRect(frame);
    for (const bool inFirst : {false, true}) {
        for (const bool inSecond : {false, true}) {
            const QPainterPath half = inFirst ? circle(area, true) : everything - circle(area, true);
            if (m_events.isAsked(inFirst, inSecond))
                painter.fillPath(inSecond ? half & circle(area, false) : half - circle(area, false),
                                 highlight);
            paintFigures(painter,
                         inFirst || inSecond ? boxAt(0.5 + 0.28 * (inSecond - inFirst), 0.47)
                                             : boxAt(0.9, 0.88),
                         inks, {inFirst, inSecond});
        }
    }
    const double line = painter.fontMetrics().height();
    QColor faint = inks.text;
    faint.setAlphaF(0.4F);
    painter.strokePath(everything, QPen(faint, line / 14));
    for (const bool isFirst : {true, false}) {
        painter.strokePath(circle(area, isFirst), QPen(inks.text, line / 9));
        paintText(painter, boxAt(isFirst ? 0.09 : 0.91, 0.13), isFirst ? "A" : "B", line * 1.2, inks.text,
                  Qt::AlignCenter, true);
    }
}

} // namespace parlour
