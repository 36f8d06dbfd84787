#include "gui/coach/seats_table.h"

#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"

#include <cmath>

namespace parlour {
namespace {

constexpr double headingLines = 1.9;
constexpr double seatLines = 1.35;

QString withSign(long number) {
    return (number > 0 ? "+" : number < 0 ? "−" : "") + QString::number(std::abs(number));
}

/// The table as a value. The first column has the names.
struct Cells {
    static constexpr int luckColumn = 2;
    static constexpr int mistakesColumn = 3;

    QStringList headings;
    QList<QStringList> rows = {};
    std::vector<Face> faces = {};
    Honours honours = {};

    [[nodiscard]] QString summary() const {
        QStringList seats;
        for (const QStringList& row : rows) {
            QStringList figures;
            for (qsizetype column = 1; column < row.size(); ++column)
                figures << headings[column] + ' ' + row[column];
            seats << SeatsTable::tr("%1: %2").arg(row.front(), figures.join(", "));
        }
        return headings.front() + ". " + seats.join(". ");
    }

    void operator()(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        const double line = area.height() / (headingLines + seatLines * static_cast<double>(rows.size()));
        const double text = line * 0.75;
        const double step = area.width() / (static_cast<double>(headings.size()) + 0.6);
        const auto cell = [&](qsizetype column, double top, double lines) {
            const double left = column == 0 ? 0 : step * (static_cast<double>(column) + 0.6);
            return QRectF(area.left() + left, area.top() + top * line, column == 0 ? step * 1.6 : step,
                          lines * line);
        };
        for (qsizetype column = 0; column < headings.size(); ++column)
            paintHeading(painter, cell(column, 0, headingLines), headings[column], text * 0.88, inks.text);
        for (std::size_t seat = 0; seat < faces.size(); ++seat) {
            const QStringList& row = rows[static_cast<qsizetype>(seat)];
            const double top = headingLines + seatLines * static_cast<double>(seat);
            const QRectF name = cell(0, top, seatLines * 0.92);
            painter.setPen(Qt::NoPen);
            painter.setBrush(inks.band);
            painter.drawRoundedRect(QRectF(name.topLeft(), QSizeF(area.width(), name.height())), line / 4,
                                    line / 4);
            faces[seat].paint(painter, {name.topLeft(), QSizeF(name.height(), name.height())});
            paintText(painter, name.adjusted(name.height() * 1.1, 0, 0, 0), row.front(), text, inks.text,
                      Qt::AlignLeft);
            for (qsizetype column = 1; column < row.size(); ++column) {
                const bool isStar =
                    (column == luckColumn && std::ranges::count(honours.luckiest, seat) > 0) ||
                    (column == mistakesColumn && std::ranges::count(honours.wisest, seat) > 0);
                paintFitted(painter, cell(column, top, seatLines * 0.92), (isStar ? "★ " : "") + row[column],
                            text, isStar ? inks.chosen : inks.text, Qt::AlignCenter,
                            isStar || column + 1 == row.size());
            }
        }
    }

    /// On two lines, if it has two words.
    static void paintHeading(QPainter& painter, const QRectF& box, const QString& heading, double text,
                             const QColor& ink) {
        const QRectF lower(box.left() + 1, box.center().y() - text * 0.1, box.width() - 2, box.height() / 2);
        paintFitted(painter, lower.translated(0, -text * 1.15), heading.section(' ', 0, -2), text, ink);
        paintFitted(painter, lower, heading.section(' ', -1), text, ink);
    }
};

} // namespace

SeatsTable::SeatsTable() {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void SeatsTable::showReviews(const Coach& coach, const Match& match, const std::vector<SeatReview>& reviews) {
    const Coach::Scale scale = coach.scale();
    const auto whole = [&](double value) { return std::lround(value * scale.factor); };
    // Where the seats share out a chance, each gets what the others throw away. Otherwise a seat may pay for
    // a win.
    const auto fourthOf = [&](const SeatReview& review) {
        return whole(review.otherCost) - whole(review.costOfWinning());
    };
    const bool hasFourth = scale.isChance || std::ranges::any_of(reviews, fourthOf);
    Cells cells{
        {scale.isChance ? tr("Wins in 100") : tr("Points"), tr("Start"), tr("Dice"), tr("Own mistakes")}};
    if (hasFourth)
        cells.headings << (scale.isChance ? tr("Rival’s mistakes") : tr("Played to win"));
    cells.headings << tr("End");
    for (std::size_t seat = 0; seat < reviews.size(); ++seat) {
        const SeatReview& review = reviews[seat];
        const long mistakes = whole(review.ownCost - review.costOfWinning());
        // The luck takes up the rounding, so that a child who adds the row gets its end.
        const long luck = whole(review.end) - whole(review.start) + mistakes - fourthOf(review);
        QStringList row{toText(match.nameOf(seat)), QString::number(whole(review.start)), withSign(luck),
                        withSign(-mistakes)};
        if (hasFourth)
            row << withSign(fourthOf(review));
        cells.rows << (row << QString::number(whole(review.end)));
        cells.faces.emplace_back(match.seats[seat]);
    }
    cells.honours = honoursOf(coach, reviews);
    m_lines = headingLines + seatLines * static_cast<double>(reviews.size());
    setFigure({cells.summary(), cells});
    updateGeometry();
}

} // namespace parlour
