#include "gui/pages/lessons/sheets.h"

#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/odds/odds_view.h"
#include "gui/pages/lessons/lesson_figure.h"

#include <algorithm>

namespace parlour {
namespace {

constexpr QColor pencil(0x80, 0x86, 0x8C); // dark enough to survive a photocopier

/// Paints a worksheet from the top down.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(parlour::Worksheet)

public:
    Worksheet(QPainter& painter, const QRectF& area, const QColor& ink)
        : m_painter(painter), m_rest(area), m_ink(ink), m_line(painter.fontMetrics().height()) {}

    void paint(const LessonResults& results) {
        constexpr std::size_t mostLabelled = 24;
        constexpr int blankRows = 16;
        QStringList labels;
        for (const std::int64_t result : results.odds->results)
            labels << toText(results.odds->experiment.label(result));
        if (labels.isEmpty() || results.odds->results.size() > mostLabelled)
            labels = QStringList(blankRows);
        blank(tr("Name:"));
        task(tr("Predict"), tr("Which result will come up most often, and why?"));
        blank({});
        task(tr("Try it"), tr("Make %Ln trial(s), and tally what comes up.", nullptr,
                              static_cast<int>(results.kept.lesson.trials)));
        tallyTable(labels);
        task(tr("Chart it"), tr("Choose a scale, and draw a bar for each result."));
        axes(labels, toText(results.odds->experiment.axis), m_rest.height() - m_line * 9.5);
        task(tr("Answer"), tr("Answer the question. What surprised you?"));
        while (m_rest.height() >= m_line * 2)
            blank({});
    }

private:
    QRectF take(double height) {
        const QRectF taken(m_rest.topLeft(), QSizeF(m_rest.width(), height));
        m_rest.setTop(taken.bottom());
        return taken;
    }

    void write(const QRectF& box, const QString& text, Qt::Alignment alignment, bool bold = false) {
        const double fit = box.width() / (m_painter.fontMetrics().horizontalAdvance(text) * 1.15 + 1);
        paintText(m_painter, box, text, m_line * std::clamp(fit * 0.85, 0.45, 0.85), m_ink, alignment, bold);
    }

    void rule(const QPointF& from, const QPointF& to, double weight = 1) {
        m_painter.setPen(QPen(weight > 1 ? m_ink : pencil, m_line / 24 * weight));
        m_painter.drawLine(from, to);
    }

    void blank(const QString& prompt) {
        const QRectF box = take(m_line * 2);
        write(box.adjusted(0, m_line * 0.8, 0, 0), prompt, Qt::AlignLeft);
        rule(box.bottomLeft() + QPointF(m_painter.fontMetrics().horizontalAdvance(prompt), 0),
             box.bottomRight());
    }

    void task(const QString& name, const QString& text) {
        const QRectF box = take(m_line * 2.6).adjusted(0, m_line, 0, 0);
        const QString heading = QString::number(++m_tasks) + ". " + name;
        write(box, heading, Qt::AlignLeft, true);
        write(box.adjusted(m_painter.fontMetrics().horizontalAdvance(heading) * 1.2 + m_line * 0.6, 0, 0, 0),
              text, Qt::AlignLeft);
    }

    void tallyTable(const QStringList& labels) {
        const qsizetype halves = labels.size() > 6 ? 2 : 1;
        const qsizetype rows = (labels.size() + halves - 1) / halves;
        const double height = m_line * (rows > 8 ? 1.4 : 1.8);
        const QRectF area = take(height * static_cast<double>(rows + 1));
        const double width = (area.width() + m_line) / static_cast<double>(halves) - m_line;
        const std::array edges{0.0, 0.26, 0.8, 1.0};
        for (qsizetype half = 0; half < halves; ++half) {
            for (qsizetype row = 0; row <= rows && half * rows + row <= labels.size(); ++row) {
                const QStringList cells = row == 0 ? QStringList{tr("Result"), tr("Tally"), tr("Count")}
                                                   : QStringList{labels[half * rows + row - 1]};
                for (std::size_t column = 0; column + 1 < edges.size(); ++column) {
                    const QRectF cell(area.left() + static_cast<double>(half) * (width + m_line) +
                                          width * edges[column],
                                      area.top() + height * static_cast<double>(row),
                                      width * (edges[column + 1] - edges[column]), height);
                    write(cell, cells.value(static_cast<qsizetype>(column)), Qt::AlignCenter, row == 0);
                    m_painter.setPen(QPen(pencil, m_line / 24));
                    m_painter.drawRect(cell);
                }
            }
        }
    }

    void axes(const QStringList& labels, const QString& title, double height) {
        constexpr int bands = 10;
        const QRectF area = take(height);
        const QRectF plot = area.adjusted(m_line * 2.5, m_line * 1.5, 0, -m_line * 2.4);
        const double slot = plot.width() / static_cast<double>(labels.size());
        write({area.topLeft(), QSizeF(area.width(), m_line * 1.2)}, tr("Count"), Qt::AlignLeft);
        for (int band = 0; band <= bands; ++band) {
            const double y = plot.bottom() - plot.height() * band / bands;
            rule({plot.left() - m_line * 0.4, y}, {plot.right(), y}, band == 0 ? 2 : 0.5);
        }
        for (qsizetype at = 0; at <= labels.size(); ++at) {
            const double x = plot.left() + slot * static_cast<double>(at);
            rule({x, plot.top()}, {x, plot.bottom()}, at == 0 ? 2 : 0.5);
            write({x, plot.bottom(), slot, m_line * 1.2}, labels.value(at), Qt::AlignCenter);
        }
        write({plot.left(), area.bottom() - m_line * 1.2, plot.width(), m_line * 1.2}, title,
              Qt::AlignCenter);
    }

    QPainter& m_painter;
    QRectF m_rest;
    QColor m_ink;
    double m_line;
    int m_tasks = 0;
};

} // namespace

PdfReport worksheetOf(const std::shared_ptr<const LessonResults>& results) {
    const auto paint = [results](QPainter& painter, const QRectF& area, const ChartInks& inks) {
        Worksheet(painter, area, inks.text).paint(*results);
    };
    return {.title = toText(results->kept.lesson.question),
            .figure = {{}, paint},
            .scope = describeLesson(results->kept.lesson),
            .figureFillsPage = true};
}

PdfReport resultsSheetOf(const std::shared_ptr<const LessonResults>& results) {
    constexpr std::size_t mostRows = 20; // with the chart and the answer, on one Letter page
    const LessonOdds& odds = *results->odds;
    const OddsView view(std::make_shared<OddsAnswer>(
        OddsAnswer{{}, odds.experiment, results->comparison, odds.whyNotExact, {}}));
    PdfReport sheet{
        toText(results->kept.lesson.question),
        {toText(results->answer())},
        lessonFigure(results, true),
        {OddsView::headings()},
        describeLesson(results->kept.lesson) + " · " +
            Worksheet::tr("%1 of %2 have handed in").arg(results->handedIn()).arg(results->kept.work.size())};
    if (odds.exact && results->comparison.seen.now().trials() > 0)
        sheet.paragraphs << view.verdict().front();
    for (const Comparison::Row& row : results->rows(mostRows))
        sheet.table << view.cells(row);
    return sheet;
}

} // namespace parlour
