#include "gui/games/five_dice/score_card.h"

#include "core/games/rules.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"

#include <QPushButton>

namespace parlour {

using namespace five_dice;

namespace {

constexpr int bonusRow = Sixes + 2; // the names of the seats are row 0
constexpr int totalRow = boxCount + 2;
constexpr double namesWidth = 7.8; // in lines of the table's text

constexpr QColor rule(0xE4, 0xDA, 0xBE);
constexpr QColor turnBand(0xFB, 0xED, 0xC0);

int rowOf(Box box) {
    return box + (box <= Sixes ? 1 : 2);
}

Box boxIn(int row) {
    return Box(row - (row < bonusRow ? 1 : 2));
}

double seatWidth(qsizetype seats) {
    return seats <= 1 ? 5.5 : seats == 2 ? 4.3 : seats == 3 ? 3.2 : 2.4;
}

/// As paintText(), but smaller where it would otherwise be cut short.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, double height,
                 const QColor& colour, Qt::Alignment alignment, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(qRound(height));
    font.setBold(bold);
    while (font.pixelSize() > 6 && QFontMetricsF(font).horizontalAdvance(text) > box.width())
        font.setPixelSize(font.pixelSize() - 1);
    paintText(painter, box, text, font.pixelSize(), colour, alignment, bold);
}

} // namespace

/// It covers its whole row, to be easy to hit, and paints the points in one cell of it.
class BoxButton : public QPushButton {
public:
    int points = 0;
    QRectF cell;
    double textSize = 0;

    BoxButton(Box box, const Motion& motion, QWidget* parent) : QPushButton(parent), m_motion(motion) {
        setAccessibleName(toText(boxName(box)));
        setAutoDefault(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!isEnabled())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(m_motion.reveal());
        const bool isAimedAt = hasFocus() || underMouse();
        const QColor ink = isAimedAt ? colours::ink : colours::feltCentre;
        painter.setPen(QPen(ink, isAimedAt ? 2 : 1, isAimedAt ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(isAimedAt ? colours::gold : points > 0 ? colours::chalk : turnBand);
        painter.drawRoundedRect(cell.adjusted(2.5, 2.5, -2.5, -2.5), 4, 4);
        paintText(painter, cell, QString::number(points), textSize, ink);
    }

private:
    const Motion& m_motion;
};

ScoreCard::ScoreCard(const Motion& motion) : Piece(motion, 0, 0) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    for (const Box box : allBoxes) {
        m_boxes[box] = new BoxButton(box, motion, this);
        connect(m_boxes[box], &QAbstractButton::clicked, this, [this, box] { emit chosen(box); });
    }
}

void ScoreCard::setPosition(const Match& match, const FiveDicePosition& position, bool mayFill) {
    m_position = position;
    m_active = position.turn() ? std::optional(position.seat()) : std::nullopt;
    m_names.clear();
    m_faces = std::vector<Face>(match.seats.begin(), match.seats.end());
    QStringList columns;
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
        m_names << toText(match.nameOf(seat));
        QStringList entries;
        for (int row = 1; row <= totalRow; ++row) {
            if (!entry(row, seat).isEmpty())
                entries << rowName(row) + ' ' + entry(row, seat);
        }
        columns << tr("%1: %2").arg(m_names.back(), entries.join(", "));
    }
    const Prospect& card = position.card(position.seat()).prospect;
    for (const Box box : allBoxes) {
        BoxButton* button = m_boxes[box];
        button->points = mayFill ? card.pointsFor(position.dice(), box) : 0;
        button->setAccessibleDescription(mayFill ? toText(rulesOf(fiveDiceType()).scoreText(button->points))
                                                 : QString());
        button->setVisible(card.isOpen(box));
        button->setEnabled(mayFill && card.isOpen(box));
    }
    placeButtons();
    updateGeometry();
    describe(tr("Score card. %1").arg(columns.join(". ")));
}

QAbstractButton* ScoreCard::highestBox() const {
    BoxButton* highest = std::ranges::max(
        m_boxes, {}, [](const BoxButton* box) { return box->isEnabled() ? box->points : -1; });
    return highest->isEnabled() ? highest : nullptr;
}

void ScoreCard::moveFocus(int step) {
    const auto focused = std::ranges::find_if(m_boxes, &QWidget::hasFocus);
    auto at = focused != m_boxes.end() ? focused - m_boxes.begin() : step > 0 ? -1 : 0;
    for (int tried = 0; tried < boxCount; ++tried) {
        at = (at + step + boxCount) % boxCount;
        if (m_boxes[at]->isEnabled())
            return m_boxes[at]->setFocus();
    }
}

QSize ScoreCard::sizeHint() const {
    const double seats = std::max(static_cast<double>(m_names.size()), 1.0);
    return (QSizeF(namesWidth + seats * seatWidth(m_names.size()), (totalRow + 1) * 1.3) *
            fontMetrics().height())
        .toSize();
}

QRectF ScoreCard::rowArea(int row) const {
    const double margin = fontMetrics().height() * 0.4;
    const double step = (height() - 2 * margin) / (totalRow + 1);
    return {margin, margin + row * step, width() - 2 * margin, step};
}

QRectF ScoreCard::cell(int row, std::size_t seat) const {
    const QRectF area = rowArea(row);
    const double step = fontMetrics().height() * seatWidth(m_names.size());
    const auto fromRight = static_cast<double>(m_names.size()) - static_cast<double>(seat);
    return {area.right() - fromRight * step, area.top(), step, area.height()};
}

double ScoreCard::textSize() const {
    return std::min(fontInfo().pixelSize() * 1.1, rowArea(0).height() * 0.62);
}

QString ScoreCard::rowName(int row) const {
    return row == bonusRow   ? tr("Bonus at %1").arg(bonusFrom)
           : row == totalRow ? tr("Total")
                             : toText(boxName(boxIn(row)));
}

QString ScoreCard::entry(int row, std::size_t seat) const {
    const Card& card = m_position.card(seat);
    if (row == totalRow)
        return QString::number(card.total);
    if (row == bonusRow)
        return card.prospect.upper == bonusFrom ? QString("+%1").arg(upperBonus)
                                                : QString("%1/%2").arg(card.prospect.upper).arg(bonusFrom);
    const Box box = boxIn(row);
    return card.prospect.isOpen(box)
               ? QString()
               : QString::number(card.points[box] + (box == FiveAlike ? card.extras : 0));
}

void ScoreCard::placeButtons() {
    for (const Box box : allBoxes) {
        BoxButton* button = m_boxes[box];
        button->setGeometry(rowArea(rowOf(box)).toRect());
        button->cell = cell(rowOf(box), m_position.seat()).translated(-button->pos());
        button->textSize = textSize();
    }
}

void ScoreCard::resizeEvent(QResizeEvent* /*event*/) {
    placeButtons();
}

void ScoreCard::paintHeading(QPainter& painter, std::size_t seat) const {
    const QString& name = m_names[static_cast<qsizetype>(seat)];
    const QRectF place = cell(0, seat);
    const double side = place.height();
    const bool fits =
        fontMetrics().horizontalAdvance(name) <= (place.width() - side) * 1.25; // if made smaller
    m_faces[seat].paint(painter, fits ? QRectF(place.topLeft(), QSizeF(side, side)) : place);
    if (fits)
        paintFitted(painter, place.adjusted(side + 1, 0, -1, 0), name, textSize(), colours::feltEdge,
                    Qt::AlignCenter, true);
    else if (std::ranges::count(m_faces, m_faces[seat].monogram(), &Face::monogram) > 1)
        paintText(painter, place, QString::number(seat + 1), side / 2, colours::feltEdge, Qt::AlignRight,
                  true);
}

void ScoreCard::paint(QPainter& painter, const QRectF& area) const {
    const auto seats = static_cast<std::size_t>(m_names.size());
    painter.setBrush(colours::ivory);
    painter.drawRoundedRect(area, 8, 8);
    painter.setBrush(turnBand);
    if (m_active && seats > 0)
        painter.drawRoundedRect(cell(0, *m_active) | cell(totalRow, *m_active), 5, 5);
    painter.setBrush(colours::gold);
    if (const auto& filled = m_position.justFilled())
        painter.drawRoundedRect(cell(rowOf(filled->box), filled->seat).adjusted(2, 2, -2, -2), 4, 4);
    for (std::size_t seat = 0; seat < seats; ++seat)
        paintHeading(painter, seat);
    for (int row = 1; row <= totalRow; ++row) {
        const bool isSum = row == bonusRow || row == totalRow;
        const QRectF line = rowArea(row);
        painter.fillRect(QRectF(line.left(), qRound(line.top()), line.width(), 1),
                         isSum || row == bonusRow + 1 ? rule.darker(150) : rule);
        paintFitted(painter, {line.topLeft() + QPointF(3, 0), cell(row, 0).bottomLeft() - QPointF(3, 0)},
                    rowName(row), textSize(), colours::ink, Qt::AlignLeft, isSum);
        for (std::size_t seat = 0; seat < seats; ++seat)
            paintFitted(painter,
                        cell(row, seat).adjusted(row == bonusRow ? 1 : 3, 0, row == bonusRow ? -1 : -3, 0),
                        entry(row, seat), textSize(), colours::ink, Qt::AlignCenter, row != bonusRow);
    }
}

} // namespace parlour
