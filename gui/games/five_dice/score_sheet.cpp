#include "gui/games/five_dice/score_sheet.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/felt/dice_tray.h"

namespace parlour {

using namespace five_dice;

namespace {

constexpr double labelLines = 7.9;
constexpr double marginLines = 0.35;

constexpr QColor ruling(0xE4, 0xDA, 0xBE);
constexpr QColor turnBand(0xF3, 0xEC, 0xD2);
constexpr QColor justWritten(0xC5, 0xE6, 0xD3);
constexpr QColor smallPrint(0x55, 0x5A, 0x62);

/// Dice that would fit a @p box, in one row or two.
void paintExample(QPainter& painter, const QRectF& place, Box box) {
    static const std::array<QStringList, boxCount - faceCount> lower{
        {{"444"}, {"44", "44"}, {"333", "55"}, {"12", "34"}, {"123", "45"}, {"666", "66"}, {"251", "63"}}};
    const QStringList rows = box <= Sixes ? QStringList(QString::number(box + 1)) : lower.at(box - faceCount);
    const double side = box <= Sixes ? std::min(place.width(), place.height()) * 0.85
                                     : std::min(place.width() / 3.1, place.height() / 2.1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::feltCentre);
    painter.drawRoundedRect(place, place.height() / 8, place.height() / 8);
    QPointF at(0, place.center().y() - side * static_cast<double>(rows.size()) / 2);
    for (const QString& faces : rows) {
        at.setX(place.center().x() - side * static_cast<double>(faces.size()) / 2);
        for (const QChar face : faces) {
            paintDie(painter, {at, QSizeF(side, side)}, {face.digitValue(), faceCount, true});
            at.rx() += side;
        }
        at.ry() += side;
    }
}

} // namespace

ScoreSheet::ScoreSheet(const Match& match, const FiveDicePosition& position)
    : m_position(position), m_faces(match.seats.begin(), match.seats.end()), m_rows{{Row::Names}} {
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
        m_names << toText(match.nameOf(seat));
    for (const Box box : allBoxes) {
        m_rows.push_back({Row::OfBox, box});
        if (box == Sixes)
            m_rows.push_back({Row::Bonus});
    }
    if (std::ranges::any_of(position.cards(), &Card::extras))
        m_rows.push_back({Row::Extras});
    m_rows.push_back({Row::Total});
}

std::pair<QString, QString> ScoreSheet::nameAndRule(const Row& row) {
    switch (row.kind) {
    case Row::OfBox:
        return {toText(boxName(row.box)), toText(boxRule(row.box))};
    case Row::Bonus:
        return {tr("Bonus at %1").arg(bonusFrom), tr("Top boxes reach it: +%1").arg(upperBonus)};
    case Row::Extras:
        return {tr("Five alike again"), tr("Each time: +%1").arg(extraBonus)};
    default:
        return {row.kind == Row::Total ? tr("Total") : QString(), {}};
    }
}

QString ScoreSheet::entry(const Row& row, std::size_t seat) const {
    const Card& card = m_position.card(seat);
    switch (row.kind) {
    case Row::OfBox:
        return card.prospect.isOpen(row.box) ? QString() : QString::number(card.points[row.box]);
    case Row::Bonus:
        return card.prospect.upper == bonusFrom ? QString("+%1").arg(upperBonus)
                                                : QString::number(card.prospect.upper);
    case Row::Extras:
        return card.extras > 0 ? QString("+%1").arg(card.extras) : QString();
    default:
        return row.kind == Row::Total ? QString::number(card.total) : QString();
    }
}

QString ScoreSheet::summary() const {
    QStringList columns;
    for (std::size_t seat = 0; seat < m_faces.size(); ++seat) {
        QStringList entries;
        for (const Row& row : m_rows) {
            const bool isGauge = row.kind == Row::Bonus && m_position.card(seat).prospect.upper < bonusFrom;
            if (!entry(row, seat).isEmpty())
                entries << nameAndRule(row).first + ' ' + entry(row, seat) +
                               (isGauge ? QString("/%1").arg(bonusFrom) : QString());
        }
        columns << tr("%1: %2").arg(m_names[columns.size()], entries.join(", "));
    }
    return tr("Score card. %1").arg(columns.join(". "));
}

double ScoreSheet::seatLines() const {
    constexpr std::array bySeats{4.6, 4.6, 2.5, 2.2, 2.0, 1.85, 1.75};
    return bySeats.at(m_faces.size());
}

QSizeF ScoreSheet::sizeInLines() const {
    const auto seats = static_cast<double>(std::max<std::size_t>(m_faces.size(), 1));
    return {labelLines + seats * seatLines() + 2 * marginLines, static_cast<double>(m_rows.size()) * 1.3};
}

std::size_t ScoreSheet::numberOf(Box box) {
    return box + (box <= Sixes ? 1 : 2);
}

QRectF ScoreSheet::rowArea(std::size_t row, const QRectF& area) const {
    const double margin = marginLines * area.width() / sizeInLines().width();
    const double step = (area.height() - 2 * margin) / static_cast<double>(m_rows.size());
    return {area.left() + margin, area.top() + margin + static_cast<double>(row) * step,
            area.width() - 2 * margin, step};
}

QRectF ScoreSheet::cell(std::size_t row, std::size_t seat, const QRectF& area) const {
    const double line = area.width() / sizeInLines().width();
    const QRectF whole = rowArea(row, area);
    return {whole.left() + line * (labelLines + seatLines() * static_cast<double>(seat)), whole.top(),
            line * seatLines(), whole.height()};
}

QRectF ScoreSheet::rowOf(Box box, const QRectF& area) const {
    return rowArea(numberOf(box), area);
}

QRectF ScoreSheet::cellOf(Box box, const QRectF& area) const {
    return cell(numberOf(box), m_position.seat(), area);
}

double ScoreSheet::figureSize(const QRectF& area) const {
    return std::min(area.width() / sizeInLines().width() * 0.9, rowArea(0, area).height() * 0.62);
}

void ScoreSheet::paintLabel(QPainter& painter, std::size_t row, const QRectF& area) const {
    constexpr double smallestRule = 8; // pixels
    const auto [name, rule] = nameAndRule(m_rows[row]);
    QRectF place(rowArea(row, area).topLeft(), cell(row, 0, area).bottomLeft());
    const bool isBox = m_rows[row].kind == Row::OfBox;
    const double picture = isBox ? std::min(place.height() * 1.3, place.width() / 4) : 0;
    if (isBox)
        paintExample(painter, {place.left(), place.top() + 2, picture, place.height() - 3}, m_rows[row].box);
    place.adjust(picture + place.height() / 7, 0, -2, 0);
    const double ruleSize = std::min(place.height() * 0.33, figureSize(area) * 0.72);
    if (rule.isEmpty() || ruleSize < smallestRule)
        return paintFitted(painter, place, name, figureSize(area), colours::ink, Qt::AlignLeft, !isBox);
    paintFitted(painter, place.translated(0, -ruleSize * 0.6), name, ruleSize * 1.3, colours::ink,
                Qt::AlignLeft, !isBox);
    paintFitted(painter, place.translated(0, ruleSize * 0.72), rule, ruleSize, smallPrint, Qt::AlignLeft);
}

void ScoreSheet::paintName(QPainter& painter, std::size_t seat, const QRectF& area) const {
    const QString& name = m_names[static_cast<qsizetype>(seat)];
    const QRectF place = cell(0, seat, area);
    const double side = std::min(place.height(), place.width());
    const bool fits =
        static_cast<double>(name.size()) * figureSize(area) * 0.5 <= place.width() - side; // if made smaller
    m_faces[seat].paint(painter, fits ? QRectF(place.topLeft(), QSizeF(side, side)) : place);
    if (fits)
        paintFitted(painter, place.adjusted(side + 1, 0, -1, 0), name, figureSize(area), colours::feltEdge,
                    Qt::AlignCenter, true);
    else if (std::ranges::count(m_faces, m_faces[seat].monogram(), &Face::monogram) > 1)
        paintText(painter, place.adjusted(0, side / 2, 0, 0), QString::number(seat + 1), side / 2.6,
                  colours::feltEdge, Qt::AlignRight, true);
}

void ScoreSheet::paintEntry(QPainter& painter, std::size_t row, std::size_t seat, const QRectF& area,
                            bool marksLastMove) const {
    const Row& what = m_rows[row];
    const QRectF place = cell(row, seat, area).adjusted(2, 2, -2, -2);
    const auto& filled = m_position.justFilled();
    const int upper = m_position.card(seat).prospect.upper;
    painter.setPen(Qt::NoPen);
    painter.setBrush(justWritten);
    if (marksLastMove && filled && filled->seat == seat &&
        (what.kind == Row::OfBox ? what.box == filled->box
                                 : what.kind == Row::Extras && filled->bonuses >= extraBonus))
        painter.drawRoundedRect(place, 4, 4);
    const double apart = place.width() * 0.07; // or six totals would run into one
    if (what.kind != Row::Bonus || upper == bonusFrom)
        return paintFitted(painter, place.adjusted(apart, 0, -apart, 0), entry(what, seat), figureSize(area),
                           colours::ink, Qt::AlignCenter, true);
    // The way to the bonus is not part of the total, so it is a gauge in small print.
    QRectF gauge(place.left() + place.width() * 0.15, place.bottom() - place.height() * 0.2,
                 place.width() * 0.7, place.height() * 0.12);
    painter.fillRect(gauge, ruling.darker(110));
    gauge.setWidth(gauge.width() * upper / bonusFrom);
    painter.fillRect(gauge, colours::feltCentre);
    paintFitted(painter, place.adjusted(0, 0, 0, -place.height() * 0.2), entry(what, seat),
                figureSize(area) * 0.8, smallPrint);
}

void ScoreSheet::paint(QPainter& painter, const QRectF& area, bool marksLastMove) const {
    painter.setBrush(colours::ivory);
    painter.drawRoundedRect(area, 8, 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(turnBand);
    if (m_position.turn() && !m_faces.empty())
        painter.drawRoundedRect(
            cell(0, m_position.seat(), area) | cell(m_rows.size() - 1, m_position.seat(), area), 5, 5);
    for (std::size_t seat = 0; seat < m_faces.size(); ++seat)
        paintName(painter, seat, area);
    for (std::size_t row = 1; row < m_rows.size(); ++row) {
        const QRectF line = rowArea(row, area);
        const bool isBreak =
            row > 1 && (m_rows[row].kind != Row::OfBox || m_rows[row - 1].kind != Row::OfBox);
        painter.fillRect(
            QRectF(line.left(), qRound(line.top()), line.width(), std::max(1, qRound(line.height() / 36))),
            isBreak ? ruling.darker(150) : ruling);
        paintLabel(painter, row, area);
        for (std::size_t seat = 0; seat < m_faces.size(); ++seat)
            paintEntry(painter, row, seat, area, marksLastMove);
    }
}

void ScoreSheet::paintAlone(QPainter& painter, const QRectF& area) const {
    QRectF card(0, 0,
                std::min(area.width(), area.height() * sizeInLines().width() / sizeInLines().height() * 1.3) -
                    2,
                area.height() - 2);
    card.moveCenter(area.center());
    painter.setPen(QPen(ruling.darker(150), area.height() / 500));
    paint(painter, card, false);
}

} // namespace parlour
