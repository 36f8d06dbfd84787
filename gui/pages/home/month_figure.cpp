#include "gui/pages/home/month_figure.h"

#include "gui/charts/plot.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/pages/home/shelf.h"

#include <algorithm>

namespace parlour {
namespace {

class MonthFigure {
    Q_DECLARE_TR_FUNCTIONS(parlour::MonthFigure)

public:
    MonthFigure(const MonthTable& month, const Roster& roster) {
        constexpr std::size_t mostScores = 3;
        const QStringList choosing{"–", tr("best"), tr("better"), tr("steady"), tr("slipping")};
        const std::vector<const GameType*> games = gamesOnShelf();
        const auto scored = std::ranges::find_if(games, [&](const GameType* type) {
            return std::ranges::any_of(month.rows,
                                       [&](const MonthTable::Row& row) { return row.best.contains(type); });
        });
        std::vector<std::string> ids;
        std::ranges::transform(month.rows, std::back_inserter(ids), &MonthTable::Row::playerId);
        for (const MonthTable::Row& row : month.rows) {
            const Player* player = roster.find(row.playerId);
            if (!player)
                continue;
            const QString name = roster.shortName(row.playerId, ids);
            m_rows.push_back(
                {Face(*player),
                 name,
                 {row.contested > 0 ? tr("%L1 of %L2").arg(row.won).arg(row.contested) : "–",
                  row.luck ? withSign(*row.luck) : "–", choosing.at(static_cast<int>(row.choosing))}});
            if (scored != games.end() && row.best.contains(*scored))
                m_scores.emplace_back(row.best.at(*scored), name);
        }
        std::ranges::stable_sort(m_scores, std::greater(), &Score::first);
        m_scores.resize(std::min(m_scores.size(), mostScores));
        if (!m_scores.empty())
            m_scoresHeading = tr("Best %1 scores").arg(toText((*scored)->title));
    }

    [[nodiscard]] Figure figure() const {
        if (m_rows.empty())
            return adviceFigure(
                tr("Finish a game, and this shows who won, who had the luck and who chose best."));
        QStringList lines;
        for (const Row& row : m_rows)
            lines << tr("%1: won %2, luck %3, choices %4.")
                         .arg(row.name, row.cells[0], row.cells[1], row.cells[2]);
        QStringList scores;
        for (const auto& [score, name] : m_scores)
            scores << name + ' ' + QString::number(score);
        if (!scores.isEmpty())
            lines << tr("%1: %2").arg(m_scoresHeading, scores.join(", "));
        return {
            lines.join(' '), std::bind_front(&MonthFigure::paint, *this),
            [](const QFont&, const QRectF&, const QPointF&) {
                return tr(
                    "Luck: games with lucky dice, minus games with unlucky dice.\n"
                    "Choices: “best” made the smallest mistakes. The others are compared with their own earlier games.");
            }};
    }

private:
    struct Row {
        Face face;
        QString name;
        QStringList cells;
    };
    using Score = std::pair<std::int64_t, QString>;

    static QString withSign(std::int64_t number) {
        return (number > 0 ? "+" : number < 0 ? "−" : "") + QString::number(std::abs(number));
    }

    void paint(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        constexpr double rowLines = 1.5; // of the lines around them
        const double lines = 1 + rowLines * static_cast<double>(m_rows.size()) +
                             (m_scores.empty() ? 0 : 1.4 + static_cast<double>(m_scores.size()));
        const double line = std::min(painter.fontMetrics().height() * 1.5, area.height() / lines);
        const double text = std::min<double>(painter.fontInfo().pixelSize(), line * 0.85);
        const auto paintCells = [&](const QRectF& box, const QStringList& cells) {
            for (double left = 0.38;
                 const auto& [cell, share] :
                 {std::pair(cells[0], 0.22), std::pair(cells[1], 0.15), std::pair(cells[2], 0.23)}) {
                paintFitted(
                    painter,
                    {box.left() + box.width() * left + 4, box.top(), box.width() * share - 4, box.height()},
                    cell, text, inks.text, Qt::AlignRight);
                left += share;
            }
        };
        QRectF box(area.topLeft(), QSizeF(area.width(), line));
        paintCells(box, {tr("Won"), tr("Luck"), tr("Choices")});
        for (const Row& row : m_rows) {
            box = {box.bottomLeft(), QSizeF(area.width(), line * rowLines)};
            painter.setPen(Qt::NoPen);
            painter.setBrush(inks.band);
            painter.drawRoundedRect(box.adjusted(0, 2, 0, -2), 6, 6);
            const double side = box.height() * 0.74;
            row.face.paint(painter, {box.left() + 4, box.top(), side, box.height()});
            paintText(painter, box.adjusted(side + 10, 0, -box.width() * 0.62, 0), row.name, text, inks.text,
                      Qt::AlignLeft, true);
            paintCells(box, row.cells);
        }
        box = {box.left() + 4, box.bottom() + line * 0.4, area.width() * 0.98 - 4, line};
        paintText(painter, box, m_scoresHeading, text, inks.text, Qt::AlignLeft, true);
        for (const auto& [score, name] : m_scores) {
            box.translate(0, line);
            paintText(painter, box.adjusted(0, 0, -line * 3, 0), name, text, inks.text, Qt::AlignLeft);
            paintText(painter, box, QString::number(score), text, inks.text, Qt::AlignRight, true);
        }
    }

    std::vector<Row> m_rows;
    std::vector<Score> m_scores;
    QString m_scoresHeading;
};

} // namespace

Figure monthFigure(const MonthTable& month, const Roster& roster) {
    return MonthFigure(month, roster).figure();
}

} // namespace parlour
