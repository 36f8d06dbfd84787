#include "gui/games/five_dice/score_card.h"

#include "core/games/rules.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"

#include <QPushButton>

namespace parlour {

using namespace five_dice;

/// It covers its whole row, to be easy to hit, and paints the points in one cell of it.
class BoxButton : public QPushButton {
public:
    int points = 0;
    bool isLit = false;
    QRectF cell;
    double textSize = 0;

    BoxButton(Box box, const Motion& motion, QWidget* parent) : QPushButton(parent), m_motion(motion) {
        setAccessibleName(toText(boxName(box)));
        setToolTip(toText(boxRule(box)));
        setAutoDefault(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        QPalette paper; // gold means advice here, so the focus ring is green
        paper.setColor(QPalette::Highlight, colours::feltCentre);
        setPalette(paper);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!isEnabled())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(m_motion.reveal());
        if (isLit) {
            painter.setCompositionMode(QPainter::CompositionMode_Multiply);
            painter.fillRect(rect(), colours::paleGold);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        const bool standsOut = isLit || hasFocus() || underMouse();
        const QColor ink = standsOut ? colours::ink : colours::feltCentre;
        painter.setPen(QPen(ink, standsOut ? 2 : 1, standsOut ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(isLit ? QBrush(colours::gold) : points > 0 ? QBrush(colours::chalk) : QBrush());
        painter.drawRoundedRect(cell.adjusted(3.5, 3.5, -3.5, -3.5), 4, 4);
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
    m_sheet = ScoreSheet(match, position);
    const Prospect& card = position.moversCard().prospect;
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
    describe(m_sheet.summary());
}

void ScoreCard::light(std::optional<Box> box) {
    for (const Box each : allBoxes)
        m_boxes[each]->isLit = each == box;
    update();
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
    return (m_sheet.sizeInLines() * fontMetrics().height()).toSize();
}

void ScoreCard::placeButtons() {
    for (const Box box : allBoxes) {
        BoxButton* button = m_boxes[box];
        button->setGeometry(m_sheet.rowOf(box, rect()).toRect());
        button->cell = m_sheet.cellOf(box, rect()).translated(-button->pos());
        button->textSize = m_sheet.figureSize(rect());
    }
}

void ScoreCard::resizeEvent(QResizeEvent* /*event*/) {
    placeButtons();
}

void ScoreCard::paint(QPainter& painter, const QRectF& area) const {
    m_sheet.paint(painter, area);
}

} // namespace parlour
