#pragma once

#include "core/lab/tree.h"
#include "gui/experiments/figure_look.h"
#include "gui/experiments/tokens.h"

#include <QCoreApplication>

namespace parlour {

/// A lab::Tree as a picture: words and chances on its branches or, as a frequency tree, counts at their ends.
/// Beside each leaf stand its exact chance, and how often it was expected and seen.
class TreeFigure {
    Q_DECLARE_TR_FUNCTIONS(TreeFigure)

public:
    /// The @p tree is that of the @p cases. Branches that lead to a case which @p isAsked stand out.
    TreeFigure(const lab::Recorder& recorder, const std::vector<lab::Case>& cases, lab::Tree tree,
               FigureLook look, const std::function<bool(const lab::Case&)>& isAsked = {});

    /// A copy of it that can be painted.
    [[nodiscard]] Figure figure() const;
    /// The indices of the cases whose row is at @p point, when it is painted in @p area; none above the rows.
    [[nodiscard]] std::vector<std::size_t> casesAt(const QRectF& area, const QPointF& point) const;
    /// The middle of each of its pieces, in text whose lines are that high.
    [[nodiscard]] std::vector<QPointF> pieces(const QRectF& area, double line) const;

private:
    struct Frame;
    /// What is written for one node.
    struct Twig {
        Token token;
        std::size_t piece = 0;
        bool isAsked = false;
        QString result = {}; // of a leaf whose cases agree
    };

    [[nodiscard]] Frame frameIn(const QRectF& area, double line) const;
    [[nodiscard]] QString branchText(std::size_t node) const;
    [[nodiscard]] QStringList headings() const;
    [[nodiscard]] QStringList cellsOf(std::size_t leaf) const;
    void paint(QPainter& painter, const QRectF& area, const ChartInks& inks) const;
    void paintColumns(QPainter& painter, const Frame& frame, const ChartInks& inks) const;

    lab::Tree m_tree;
    FigureLook m_look;
    std::vector<Twig> m_twigs; // one for each node
    QStringList m_drawNames;
    bool m_showsResults;
};

} // namespace parlour
