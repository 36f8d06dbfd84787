#pragma once

#include "gui/files/pdf_report.h"
#include "gui/odds/odds_model.h"
#include "gui/odds/odds_pages.h"

#include <QCoreApplication>

namespace parlour {

/// An answer and the chosen outcome, in words, charts and table rows.
class OddsView {
    Q_DECLARE_TR_FUNCTIONS(OddsView)

public:
    /// How the chosen total is read.
    enum Relation { Exactly, AtLeast, AtMost };

    /// The view keeps @p answer alive.
    OddsView(std::shared_ptr<const OddsAnswer> answer, std::int64_t total, Relation relation);
    /// A view in which nothing is chosen.
    explicit OddsView(std::shared_ptr<const OddsAnswer> answer)
        : OddsView(std::move(answer), nothing, Exactly) {}

    /// Paints each bar in the @p colours of its result.
    void setColours(BarColours colours) { m_colours = std::move(colours); }
    /// Keeps the exact odds out of bars() and sentence() until there has been a trial.
    void waitForTrial() { m_isWaiting = comparison().seen.now().trials() == 0; }

    /// Seen against exact, as bars.
    [[nodiscard]] Figure bars() const;
    /// The running frequency of the chosen outcome, closing on its exact value.
    [[nodiscard]] Figure convergence() const;
    /// Every way that two dice can fall, with the chosen ones marked. Needs hasGrid().
    [[nodiscard]] Figure grid() const;
    /// Whether the experiment is two dice, of up to 100 sides each.
    [[nodiscard]] bool hasGrid() const;

    /// The chances of exactly, at least and at most the chosen total.
    [[nodiscard]] QString chances() const;
    /// The mean and the standard deviation, where the totals are numbers.
    [[nodiscard]] QString spread() const;
    /// The verdict's headline, then its figure.
    [[nodiscard]] QStringList verdict() const;
    /// The one thing to say to a child.
    [[nodiscard]] QString sentence() const;
    /// The table, to be pasted into a spreadsheet.
    [[nodiscard]] QString tableText() const;
    /// The table's headings.
    static QStringList headings();
    /// headings(), in which the odds of a guess are not called exact. The Lab's experiments have one more,
    /// for how often each result is expected.
    [[nodiscard]] QStringList columns() const;
    /// The table's cells for one row.
    [[nodiscard]] QStringList cells(const Comparison::Row& row) const;
    /// One page with @p figure and the table.
    [[nodiscard]] PdfReport report(const QString& source, const Figure& figure) const;

    /// What is on view.
    [[nodiscard]] const OddsAnswer& answer() const { return *m_answer; }

private:
    static constexpr std::int64_t nothing = Range().lowest;

    [[nodiscard]] const Comparison& comparison() const { return m_answer->comparison; }
    [[nodiscard]] Range range(Relation relation) const;
    [[nodiscard]] QString label(Range totals) const;
    [[nodiscard]] QString chosenName() const;
    [[nodiscard]] QString exactName() const;
    [[nodiscard]] QString describe(const Comparison::Row& row) const;
    [[nodiscard]] bool showsExpected() const { return m_answer->experiment.model != nullptr; }
    [[nodiscard]] std::int64_t expectedIn() const;
    [[nodiscard]] QString exactText(Range totals) const;
    [[nodiscard]] QString tickText(double share) const;
    void paintBar(QPainter& painter, const QRectF& bar, const QColor& usual, Range totals,
                  double opacity) const;
    /// Gives the rows that it has painted, side by side, and where.
    std::pair<std::vector<Comparison::Row>, QRectF> paintBars(QPainter& painter, const QRectF& area,
                                                              const ChartInks& inks) const;
    void paintConvergence(QPainter& painter, const QRectF& area, const ChartInks& inks) const;
    void paintGrid(QPainter& painter, const QRectF& area, const ChartInks& inks) const;

    std::shared_ptr<const OddsAnswer> m_answer;
    std::int64_t m_total;
    Relation m_relation;
    BarColours m_colours;
    bool m_isWaiting = false;
};

} // namespace parlour
