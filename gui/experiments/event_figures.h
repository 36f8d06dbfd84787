#pragma once

#include "gui/experiments/tree_figure.h"

#include <QCoreApplication>

namespace parlour {

/// A question about two events, as a tree, a two-way table or a Venn diagram.
class EventFigures {
    Q_DECLARE_TR_FUNCTIONS(EventFigures)

public:
    /// Whether a case is in A, and whether it is in B; nothing for either way.
    using Region = std::pair<std::optional<bool>, std::optional<bool>>;

    /// The @p events are counted over the @p cases. Without a @p recorder there is no tree.
    EventFigures(const std::shared_ptr<const lab::Recorder>& recorder, const std::vector<lab::Case>& cases,
                 lab::EventPair events, FigureLook look = {});

    /// What it is about.
    [[nodiscard]] const lab::EventPair& events() const { return m_events; }
    /// Whether the cases can be read as a tree, if need be with outcomes grouped by the words of the events.
    [[nodiscard]] bool fitsTree() const { return m_tree.has_value(); }
    /// With the chance on every branch. Needs fitsTree().
    [[nodiscard]] Figure tree() const { return m_tree.value().figure(); }
    /// A and not A, against B and not B.
    [[nodiscard]] Figure twoWayTable() const;
    /// A and B as circles.
    [[nodiscard]] Figure venn() const;

    /// The cases whose row of the tree is at @p point, when it is painted in @p area.
    [[nodiscard]] std::vector<std::size_t> casesAt(const QRectF& area, const QPointF& point) const;
    /// The first of those.
    [[nodiscard]] std::optional<std::size_t> leafAt(const QRectF& area, const QPointF& point) const;
    /// The same for the two-way table.
    static Region cellAt(const QRectF& area, const QPointF& point);
    /// The same for the Venn diagram.
    static Region regionAt(const QRectF& area, const QPointF& point);

    /// As TreeFigure::pieces().
    [[nodiscard]] std::vector<QPointF> piecesOfTree(const QRectF& area, double line) const;
    /// The same for the two-way table: its four cells, and then their totals.
    static std::vector<QPointF> piecesOfTable(const QRectF& area);
    /// The same for the four regions of the Venn diagram.
    static std::vector<QPointF> piecesOfVenn(const QRectF& area);

private:
    [[nodiscard]] bool isMarked(bool inFirst, bool inSecond) const;
    [[nodiscard]] QStringList figuresOf(const Region& region) const;
    [[nodiscard]] QString summaryOfRegions() const;
    void paintTable(QPainter& painter, const QRectF& area, const ChartInks& inks) const;
    void paintVenn(QPainter& painter, const QRectF& area, const ChartInks& inks) const;
    void paintFigures(QPainter& painter, const QRectF& box, const ChartInks& inks,
                      const Region& region) const;
    void paintKey(QPainter& painter, const QRectF& area, const ChartInks& inks) const;

    lab::EventPair m_events;
    FigureLook m_look;
    std::optional<TreeFigure> m_tree;
};

} // namespace parlour
