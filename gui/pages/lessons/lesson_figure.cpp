#include "gui/pages/lessons/lesson_figure.h"

#include "core/odds/wording.h"
#include "gui/charts/plot.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/table/game_ui.h"

#include <QDateTime>

#include <cmath>

namespace parlour {
namespace {

constexpr std::size_t mostBars = 26;

class LessonFigure {
    Q_DECLARE_TR_FUNCTIONS(parlour::LessonFigure)

public:
    LessonFigure(std::shared_ptr<const LessonResults> results, bool showsOdds)
        : m_results(std::move(results)), m_rows(m_results->rows(mostBars)),
          m_showsOdds(showsOdds && m_results->odds->exact) {}

    [[nodiscard]] Figure figure() const {
        if (m_rows.empty())
            return adviceFigure(tr("The results will be here."));
        QStringList parts;
        for (const Comparison::Row& row : m_rows) {
            QStringList figures{
                tr("%1: seen %2").arg(labelOf(row), QLocale().toString(qlonglong{row.count}))};
            if (const std::int64_t votes = m_results->votes.count(row.totals); votes > 0)
                figures << tr("%Ln vote(s)", nullptr, static_cast<int>(votes));
            if (m_showsOdds)
                figures << tr("exact %1").arg(toText(percentText(row.chance)));
            parts << figures.join(", ");
        }
        return {tr("Bar chart. %1").arg(parts.join("; ")), std::bind_front(&LessonFigure::paint, *this)};
    }

private:
    [[nodiscard]] QString labelOf(const Comparison::Row& row) const {
        return toText(m_results->odds->experiment.label(row.totals));
    }

    /// Before anything has been seen, the lines still show the shape of the odds.
    [[nodiscard]] double expected(const Comparison::Row& row) const {
        return m_showsOdds ? row.chance * static_cast<double>(std::max<std::int64_t>(
                                              m_results->comparison.seen.now().trials(), 1))
                           : 0;
    }

    void paint(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        const double line = painter.fontMetrics().height();
        const bool hasVotes = m_results->votes.trials() > 0;
        const double margin = m_showsOdds || hasVotes ? line * 3.2 : 0;
        const double step = line * 1.35;
        const QRectF plot = area.adjusted(margin, line * 1.2, 0, -step * (1 + m_showsOdds + hasVotes) - line);
        const double slot = plot.width() / static_cast<double>(m_rows.size());
        const auto strip = [&](double left, double width, int number) {
            return QRectF(left, plot.bottom() + step * number, width, step);
        };
        double top =
            m_results->comparison.seen.now().trials() > 0 ? 5 : 1e-9; // or one try would fill the chart
        double widest = 0;
        for (const Comparison::Row& row : m_rows) {
            top = std::max({top, static_cast<double>(row.count), expected(row)});
            widest =
                std::max<double>(widest, painter.fontMetrics().horizontalAdvance(labelOf(row)) + line * 0.6);
        }
        // Labels shrink to two thirds, and after that only some are written.
        const double labelSize = line * std::clamp(slot / widest * 0.8, 0.6, 0.95);
        const auto every = static_cast<std::size_t>(std::ceil(std::min(widest * 0.7, line * 6) / slot));
        const auto yOf = [&](double count) { return plot.bottom() - plot.height() * count / top; };
        const auto write = [&](const QRectF& box, const QString& text, const QColor& colour, bool bold) {
            const double fit = box.width() / (painter.fontMetrics().horizontalAdvance(text) + line * 0.4);
            paintText(painter, box, text, line * 0.8 * std::min(fit, 1.0), colour, Qt::AlignCenter, bold);
        };
        painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), line / 16)), inks.grid);
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const Comparison::Row& row = m_rows[index];
            const double left = plot.left() + slot * static_cast<double>(index);
            const double barTop = yOf(static_cast<double>(row.count));
            painter.fillRect(
                QRectF(QPointF(left + slot * 0.1, barTop), QPointF(left + slot * 0.9, plot.bottom())),
                inks.bar);
            // A count stands on its bar, unless the line would cross it there.
            const double room = barTop - yOf(expected(row));
            if (row.count > 0)
                write({left, barTop - (room > 0 && room < line * 1.2 ? room : 0) - line * 1.15, slot,
                       line * 1.1},
                      QLocale().toString(qlonglong{row.count}), inks.text, false);
            const double labelWidth = slot * static_cast<double>(every);
            const bool isLabelled = index % every == every / 2 && index + (every - 1) / 2 < m_rows.size();
            if (isLabelled)
                paintText(painter, strip(left + (slot - labelWidth) / 2, labelWidth, 0), labelOf(row),
                          labelSize, inks.text, Qt::AlignCenter, true);
            if (m_showsOdds) {
                painter.fillRect(
                    QRectF(left + slot * 0.03, yOf(expected(row)) - line / 12, slot * 0.94, line / 6),
                    inks.text);
                if (isLabelled)
                    write(strip(left + (slot - labelWidth) / 2, labelWidth, 1),
                          toText(percentText(row.chance)), inks.text, false);
            }
            if (const std::int64_t votes = m_results->votes.count(row.totals); votes > 0) {
                const double width = std::min(slot * 0.9, line * 2);
                const QRectF pill = strip(left + (slot - width) / 2, width, 1 + m_showsOdds)
                                        .adjusted(0, line / 10, 0, -line / 10);
                painter.setPen(Qt::NoPen);
                painter.setBrush(colours::gold);
                painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
                write(pill, QString::number(votes), colours::ink, true);
            }
        }
        if (m_showsOdds)
            write(strip(area.left(), margin, 1), tr("Exact"), inks.text, false);
        if (hasVotes)
            write(strip(area.left(), margin, 1 + m_showsOdds), tr("Votes"), inks.text, false);
        write({plot.left(), area.bottom() - line, plot.width(), line},
              toText(m_results->odds->experiment.axis), inks.text, false);
    }

    std::shared_ptr<const LessonResults> m_results;
    std::vector<Comparison::Row> m_rows;
    bool m_showsOdds;
};

} // namespace

Figure lessonFigure(const std::shared_ptr<const LessonResults>& results, bool showsOdds) {
    return LessonFigure(results, showsOdds).figure();
}

QString describeLesson(const Lesson& lesson) {
    const std::optional<lab::Design> design = lesson.design();
    const QDate day = QDateTime::fromSecsSinceEpoch(lesson.setAt).date();
    return QStringList{toText(lesson.className), QLocale().toString(day),
                       design                                ? toText(design->title)
                       : uiOf(lesson.game).lessons.readSetup ? toText(lesson.definition)
                                                             : toText(lesson.type().title),
                       LessonFigure::tr("%Ln trial(s) each", nullptr, static_cast<int>(lesson.trials))}
        .join(" · ");
}

} // namespace parlour
