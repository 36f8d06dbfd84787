#include "gui/experiments/event_figures.h"

#include "gui/common/painting.h"
#include "gui/common/translation.h"

#include <QPainterPath>

#include <algorithm>

namespace parlour {

using namespace lab;

namespace {

constexpr double keyHeight = 0.17; // a share of the height
constexpr std::array<std::optional<bool>, 3> sides{true, false, std::nullopt};
// The total of all is no piece, since the rest is worked out from it.
constexpr std::array<EventFigures::Region, 8> regionPieces{{{true, true},
                                                            {true, false},
                                                            {false, true},
                                                            {false, false},
                                                            {true, std::nullopt},
                                                            {false, std::nullopt},
                                                            {std::nullopt, true},
                                                            {std::nullopt, false}}};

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

QRectF vennBox(const QRectF& area, double across, double down) {
    const QRectF frame = underKey(area);
    return {frame.left() + (across - 0.12) * frame.width(), frame.top() + (down - 0.12) * frame.height(),
            frame.width() * 0.24, frame.height() * 0.24};
}

QRectF regionBox(const QRectF& area, bool inFirst, bool inSecond) {
    return inFirst || inSecond ? vennBox(area, 0.5 + 0.28 * (inSecond - inFirst), 0.47)
                               : vennBox(area, 0.88, 0.88);
}

/// The tree of the @p cases, unless it would be too large or would put cases that are asked for with others.
std::optional<Tree> treeFor(const Recorder& recorder, const std::vector<Case>& cases,
                            const EventPair& events) {
    Condition asked{.parts = {events.first.condition}};
    if (events.question().joint != Joint::Alone)
        asked.parts.push_back(events.second.condition);
    std::optional<Tree> tree = Tree::of(recorder, cases, asked.words());
    const auto isMixed = [&](std::size_t leaf) {
        const std::vector<std::size_t>& own = tree->nodes[leaf].cases;
        const bool isFirstAsked = events.isAsked(cases[own.front()]);
        return std::ranges::any_of(
            own, [&](std::size_t each) { return events.isAsked(cases[each]) != isFirstAsked; });
    };
    return tree && std::ranges::any_of(tree->leaves, isMixed) ? std::nullopt : tree;
}

} // namespace

EventFigures::EventFigures(const std::shared_ptr<const Recorder>& recorder, const std::vector<Case>& cases,
                           EventPair events, FigureLook look)
    : m_events(std::move(events)), m_look(std::move(look)) {
    if (std::optional<Tree> tree = recorder ? treeFor(*recorder, cases, m_events) : std::nullopt)
        m_tree.emplace(*recorder, cases, std::move(*tree), m_look,
                       [this](const Case& each) { return m_events.isAsked(each); });
}

std::vector<std::size_t> EventFigures::casesAt(const QRectF& area, const QPointF& point) const {
    return m_tree ? m_tree->casesAt(area, point) : std::vector<std::size_t>();
}

std::optional<std::size_t> EventFigures::leafAt(const QRectF& area, const QPointF& point) const {
    const std::vector<std::size_t> cases = casesAt(area, point);
    return cases.empty() ? std::nullopt : std::optional(cases.front());
}

std::vector<QPointF> EventFigures::piecesOfTree(const QRectF& area, double line) const {
    return m_tree ? m_tree->pieces(area, line) : std::vector<QPointF>();
}

std::vector<QPointF> EventFigures::piecesOfTable(const QRectF& area) {
    const auto placeOf = [](std::optional<bool> side) { return !side ? 3 : *side ? 1 : 2; };
    std::vector<QPointF> middles;
    middles.reserve(regionPieces.size());
    for (const Region& region : regionPieces)
        middles.push_back(tableCell(area, placeOf(region.first), placeOf(region.second)).center());
    return middles;
}

std::vector<QPointF> EventFigures::piecesOfVenn(const QRectF& area) {
    std::vector<QPointF> middles;
    for (const Region& region : std::span(regionPieces).first(4))
        middles.push_back(regionBox(area, *region.first, *region.second).center());
    return middles;
}

bool EventFigures::isMarked(bool inFirst, bool inSecond) const {
    return !m_look.isBlank && !m_look.isExercise && m_events.isAsked(inFirst, inSecond);
}

QStringList EventFigures::figuresOf(const Region& region) const {
    const Share all = m_events.share({}, {});
    const Share part = m_events.share(region.first, region.second);
    const auto piece = std::ranges::find(regionPieces, region) - regionPieces.begin();
    return {region == Region() ? toText(m_look.writer.write(all.ways, all.ways))
                               : m_look.textOf(piece, part.ways, all.ways),
            all.seen > 0 && !m_look.isBlank ? tr("seen %L1").arg(part.seen) : QString()};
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
    if (figures[0] == "?") {
        QRectF blank(0, 0, std::min(size * 4, box.width() * 0.7), size * 1.7);
        blank.moveCenter(box.center());
        if (m_look.hasBoxes)
            paintBlank(painter, blank, inks);
        return;
    }
    const bool isAsked = region.first && region.second && isMarked(*region.first, *region.second);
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
                painter.fillRect(cell, isMarked(row == 1, column == 1) ? FigureLook::highlight : inks.band);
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
    QPainterPath everything;
    everything.addRect(frame);
    for (const bool inFirst : {false, true}) {
        for (const bool inSecond : {false, true}) {
            const QPainterPath half = inFirst ? circle(area, true) : everything - circle(area, true);
            if (isMarked(inFirst, inSecond))
                painter.fillPath(inSecond ? half & circle(area, false) : half - circle(area, false),
                                 FigureLook::highlight);
            paintFigures(painter, regionBox(area, inFirst, inSecond), inks, {inFirst, inSecond});
        }
    }
    const double line = painter.fontMetrics().height();
    if (m_look.writer.trials > 0)
        paintFitted(painter, vennBox(area, 0.13, 0.92), tr("In all: %L1").arg(m_look.writer.trials),
                    line * 0.8, inks.text, Qt::AlignLeft);
    QColor faint = inks.text;
    faint.setAlphaF(0.4F);
    painter.strokePath(everything, QPen(faint, line / 14));
    for (const bool isFirst : {true, false}) {
        painter.strokePath(circle(area, isFirst), QPen(inks.text, line / 9));
        paintText(painter, vennBox(area, isFirst ? 0.09 : 0.91, 0.13), isFirst ? "A" : "B", line * 1.2,
                  inks.text, Qt::AlignCenter, true);
    }
}

} // namespace parlour
