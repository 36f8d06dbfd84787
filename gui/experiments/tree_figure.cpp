#include "gui/experiments/tree_figure.h"

#include "gui/common/painting.h"
#include "gui/common/translation.h"

#include <QLocale>

#include <algorithm>

namespace parlour {

using namespace lab;

namespace {

constexpr double headingShare = 0.08; // of the height
constexpr QColor ofManyOutcomes(0x5B, 0x64, 0x70);

QRectF boxAround(const QPointF& middle, const QSizeF& size) {
    return {middle - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace

/// Where the parts of the tree lie.
struct TreeFigure::Frame {
    const Tree& tree;
    QRectF area;
    QRectF rows;     // under the headings, and left of the columns
    double line;     // the height of the text
    double root;     // the width of what stands at the root
    double stride;   // from one draw to the next
    double endWidth; // of what stands at the end of a branch
    double column;

    [[nodiscard]] double rowHeight() const { return rows.height() / static_cast<double>(tree.leaves.size()); }

    [[nodiscard]] QRectF end(int index) const {
        if (index < 0)
            return boxAround({rows.left() + root / 2, rows.center().y()}, {root, line * 1.5});
        const Tree::Node& node = tree.nodes[index];
        const auto leaves = static_cast<double>(node.leafCount);
        return boxAround({rows.left() + root + stride * (node.draw + 1) - endWidth / 2,
                          rows.top() + rowHeight() * (static_cast<double>(node.firstLeaf) + leaves / 2)},
                         {endWidth, std::min(line * 1.5, rowHeight() * leaves * 0.92)});
    }

    [[nodiscard]] QLineF branch(int index) const {
        const QRectF from = end(tree.nodes[index].parent);
        const QRectF to = end(index);
        return {from.right(), from.center().y(), to.left(), to.center().y()};
    }

    [[nodiscard]] QRectF onBranch(int index) const {
        const QLineF whole = branch(index);
        const double height = rowHeight() * static_cast<double>(tree.nodes[index].leafCount) * 0.62;
        return boxAround(whole.pointAt(0.6),
                         {std::min(whole.dx() * 0.72, line * 4.2), std::min(line * 1.35, height)});
    }

    /// A @p row of −1 is that of the headings.
    [[nodiscard]] QRectF cell(std::ptrdiff_t row, qsizetype at) const {
        return {rows.right() + column * static_cast<double>(at),
                row < 0 ? area.top() : rows.top() + rowHeight() * static_cast<double>(row), column,
                row < 0 ? rows.top() - area.top() : rowHeight()};
    }
};

TreeFigure::TreeFigure(const Recorder& recorder, const std::vector<Case>& cases, Tree tree, FigureLook look,
                       const std::function<bool(const Case&)>& isAsked)
    : m_tree(std::move(tree)), m_look(std::move(look)),
      m_showsResults(recorder.design().measure != Measure::Sequence) {
    const std::vector<Token> tokens = tokensOf(recorder.design());
    for (const Tree::Node& node : m_tree.nodes) {
        const auto isBefore = [&](const Tree::Node& other) {
            return other.draw < node.draw || (other.draw == node.draw && &other < &node);
        };
        Twig twig{{{}, node.entry ? tokens[*node.entry].colour : ofManyOutcomes, toText(node.label)},
                  static_cast<std::size_t>(std::ranges::count_if(m_tree.nodes, isBefore))};
        twig.isAsked = isAsked && !m_look.isBlank && std::ranges::any_of(node.cases, [&](std::size_t each) {
                           return isAsked(cases[each]);
                       });
        const std::int64_t result = cases[node.cases.front()].result;
        if (std::ranges::all_of(node.cases, [&](std::size_t each) { return cases[each].result == result; }))
            twig.result = toText(recorder.nameOf(result));
        m_twigs.push_back(twig);
    }
    m_showsResults = m_showsResults && std::ranges::none_of(m_tree.leaves, [this](std::size_t leaf) {
                         return m_twigs[leaf].result.isEmpty();
                     });
    for (int draw = 0; draw < recorder.design().draws(); ++draw)
        m_drawNames << toText(recorder.design().nameOfDraw(draw));
}

QString TreeFigure::branchText(std::size_t node) const {
    const Tree::Node& own = m_tree.nodes[node];
    return m_look.writer.trials > 0 ? m_look.textOf(m_twigs[node].piece, own.share.ways, m_tree.all.ways)
                                    : m_look.textOf(m_twigs[node].piece, own.weight, own.outOf);
}

QStringList TreeFigure::headings() const {
    QStringList all{m_look.isExercise ? tr("Whole path") : tr("Exact")};
    if (m_showsResults)
        all.prepend(tr("Result"));
    // Beside frequencies out of another number of trials, these would mislead.
    if (m_tree.all.seen > 0 && !m_look.isBlank && m_look.writer.trials == 0)
        all << tr("Expected") << tr("Seen");
    return all;
}

QStringList TreeFigure::cellsOf(std::size_t leaf) const {
    const std::size_t node = m_tree.leaves[leaf];
    const auto [top, bottom] = m_tree.productTo(node);
    FigureLook chance = m_look;
    chance.writer.trials = 0;
    QStringList cells{chance.textOf(m_tree.nodes.size() + leaf, top, bottom)};
    if (m_showsResults)
        cells.prepend(m_twigs[node].result);
    if (cells.size() < headings().size())
        cells << toText(ChanceWriter{.trials = m_tree.all.seen}.write(top, bottom))
              << QLocale().toString(qlonglong{m_tree.nodes[node].share.seen});
    return cells;
}

Figure TreeFigure::figure() const {
    QStringList paths;
    for (std::size_t leaf = 0; leaf < m_tree.leaves.size(); ++leaf) {
        QStringList steps;
        for (auto node = static_cast<int>(m_tree.leaves[leaf]); node >= 0; node = m_tree.nodes[node].parent)
            steps.prepend(m_twigs[node].token.label + ' ' + branchText(node));
        const QStringList cells = cellsOf(leaf).mid(m_showsResults);
        paths << (cells.size() == 1 ? tr("%1: exact %2").arg(steps.join(", "), cells[0])
                                    : tr("%1: exact %2, seen %4, expected %3")
                                          .arg(steps.join(", "), cells[0], cells[1], cells[2]));
    }
    const QString title =
        m_look.writer.trials > 0 ? tr("Tree, out of %L1. %2").arg(m_look.writer.trials) : tr("Tree. %1");
    return {title.arg(paths.join("; ")), std::bind_front(&TreeFigure::paint, *this)};
}

TreeFigure::Frame TreeFigure::frameIn(const QRectF& area, double line) const {
    const auto columns = static_cast<double>(headings().size());
    const double column = std::min(line * 4.6, area.width() * (columns > 2 ? 0.42 / columns : 0.17));
    const QRectF rows = area.adjusted(1, area.height() * headingShare, -column * columns, 0);
    const double root = m_look.writer.trials > 0 ? std::min(line * 3.2, rows.width() / 7) : 0;
    const double stride = (rows.width() - root - line / 3) / static_cast<double>(m_drawNames.size());
    return {m_tree, area, rows, line, root, stride, std::min(stride * (root > 0 ? 0.36 : 0.44), line * 5.5),
            column};
}

std::vector<std::size_t> TreeFigure::casesAt(const QRectF& area, const QPointF& point) const {
    const Frame frame = frameIn(area, 1);
    const double row = (point.y() - frame.rows.top()) / frame.rowHeight();
    if (row < 0 || row >= static_cast<double>(m_tree.leaves.size()))
        return {};
    return m_tree.nodes[m_tree.leaves[static_cast<std::size_t>(row)]].cases;
}

std::vector<QPointF> TreeFigure::pieces(const QRectF& area, double line) const {
    const Frame frame = frameIn(area, line);
    std::vector<QPointF> middles(m_tree.nodes.size());
    for (int node = 0; node < std::ssize(m_tree.nodes); ++node)
        middles[m_twigs[node].piece] =
            (m_look.writer.trials > 0 ? frame.end(node) : frame.onBranch(node)).center();
    for (std::ptrdiff_t leaf = 0; leaf < std::ssize(m_tree.leaves); ++leaf)
        middles.push_back(frame.cell(leaf, m_showsResults).center());
    return middles;
}

void TreeFigure::paintColumns(QPainter& painter, const Frame& frame, const ChartInks& inks) const {
    for (std::ptrdiff_t row = -1; row < std::ssize(m_tree.leaves); ++row) {
        const bool isAsked = row >= 0 && m_twigs[m_tree.leaves[row]].isAsked;
        const QStringList cells = row < 0 ? headings() : cellsOf(row);
        if (isAsked)
            painter.fillRect((frame.cell(row, 0) | frame.cell(row, cells.size() - 1))
                                 .adjusted(-frame.endWidth - frame.line / 2, 1, 0, -1),
                             FigureLook::highlight);
        for (qsizetype at = 0; at < cells.size(); ++at) {
            const QRectF cell = frame.cell(row, at).adjusted(2, 0, -2, 0);
            const bool isHidden =
                row >= 0 && at == qsizetype{m_showsResults} && m_look.hides(m_tree.nodes.size() + row);
            if (isHidden && m_look.hasBoxes)
                paintBlank(painter,
                           boxAround(cell.center(),
                                     {cell.width() * 0.9, std::min(frame.line * 1.5, cell.height() * 0.85)}),
                           inks);
            else if (!isHidden)
                paintFitted(painter, cell, cells[at],
                            std::min(frame.line * (row < 0 ? 0.72 : 0.85), cell.height() * 0.8), inks.text,
                            Qt::AlignCenter, isAsked);
        }
    }
    for (qsizetype draw = 0; draw < m_drawNames.size(); ++draw) {
        // Over the ends of its branches, but further left where it is wider than they are.
        const double right = frame.rows.left() + frame.root + frame.stride * static_cast<double>(draw + 1);
        const double width = std::clamp<double>(painter.fontMetrics().horizontalAdvance(m_drawNames[draw]),
                                                frame.endWidth, frame.stride);
        const QRectF heading(right - width, frame.area.top(), width, frame.cell(-1, 0).height());
        paintFitted(painter, heading, m_drawNames[draw], std::min(frame.line * 0.72, heading.height() * 0.8),
                    inks.text);
    }
}

void TreeFigure::paint(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
    const Frame frame = frameIn(area, painter.fontMetrics().height());
    const bool isOfFrequencies = m_look.writer.trials > 0;
    const auto paintNumber = [&](const QRectF& box, const QString& text, bool isHidden, bool isBold) {
        if (isHidden && !m_look.hasBoxes)
            return;
        if (isHidden || isOfFrequencies || m_look.isBlank)
            paintBlank(painter, box, inks);
        else // only wide enough to keep the branch out of the text
            painter.fillRect(
                box & boxAround(box.center(),
                                {box.height() * 0.46 * static_cast<double>(text.size()), box.height() * 0.8}),
                inks.paper);
        paintFitted(painter, box.adjusted(1, 0, -1, 0), isHidden ? QString() : text,
                    std::min(frame.line * 0.85, box.height() * 0.9), inks.text, Qt::AlignCenter, isBold);
    };
    paintColumns(painter, frame, inks);
    for (int node = 0; node < std::ssize(m_twigs); ++node) {
        const bool isAsked = m_twigs[node].isAsked;
        painter.setPen(
            QPen(isAsked || m_look.isBlank ? inks.text : inks.bar, frame.line / (isAsked ? 8 : 14)));
        painter.drawLine(frame.branch(node));
    }
    for (int node = 0; node < std::ssize(m_twigs); ++node) {
        const Twig& twig = m_twigs[node];
        twig.token.paintWord(painter, isOfFrequencies ? frame.onBranch(node) : frame.end(node));
        paintNumber(isOfFrequencies ? frame.end(node) : frame.onBranch(node), branchText(node),
                    m_look.hides(twig.piece), twig.isAsked);
    }
    if (isOfFrequencies)
        paintNumber(frame.end(-1), QLocale().toString(qlonglong{m_look.writer.trials}), false, true);
}

} // namespace parlour
