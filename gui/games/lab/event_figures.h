#pragma once

#include "core/lab/events.h"
#include "gui/charts/chart.h"

#include <QCoreApplication>

namespace parlour {

/// A question about two events, as a tree, a two-way table or a Venn diagram.
class EventFigures {
    Q_DECLARE_TR_FUNCTIONS(EventFigures)

public:
    /// Whether a case is in A, and whether it is in B; nothing for either way.
    using Region = std::pair<std::optional<bool>, std::optional<bool>>;

    /// The @p events are counted over the @p cases.
    EventFigures(std::shared_ptr<const lab::Recorder> recorder, std::vector<lab::Case> cases,
                 lab::EventPair events);

    /// Whether the cases are few enough sequences to be read as a tree.
    [[nodiscard]] bool fitsTree() const;
    /// With the chance on every branch. Needs fitsTree().
    [[nodiscard]] Figure tree() const;
    /// A and not A, against B and not B.
    [[nodiscard]] Figure twoWayTable() const;
    /// A and B as circles.
    [[nodiscard]] Figure venn() const;

    /// The case whose row of the tree is at @p point, when it is painted in @p area.
    [[nodiscard]] std::optional<std::size_t> leafAt(const QRectF& area, const QPointF& point) const;
    /// The same for the two-way table.
    static Region cellAt(const QRectF& area, const QPointF& point);
    /// The same for the Venn diagram.
    static Region regionAt(const QRectF& area, const QPointF& point);

private:
    struct Branch;

    [[nodiscard]] double rowHeight(const QRectF& area) const;
    [[nodiscard]] QStringList figuresOf(const Region& region) const;
    [[nodiscard]] QString summaryOfRegions() const;
    void paintTree(QPainter& painter, const QRectF& area, const ChartInks& inks) const;
    void paintBranches(QPainter& painter, const ChartInks& inks, const Branch& from) const;
    void paintTable(QPainter& painter, const QRectF& area, const ChartInks& inks) const;
    void paintVenn(QPainter& painter, const QRectF& area, const ChartInks& inks) const;
    void paintFigures(QPainter& painter, const QRectF& box, const ChartInks& inks,
                      const Region& region) const;
    void paintKey(QPainter& painter, const QRectF& area, const ChartInks& inks) const;

    std::shared_ptr<const lab::Recorder> m_recorder;
    std::vector<lab::Case> m_cases;
    lab::EventPair m_events;
};

} // namespace parlour
