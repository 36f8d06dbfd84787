#pragma once

#include "gui/felt/piece.h"
#include "gui/games/five_dice/score_sheet.h"

class QAbstractButton;

namespace parlour {

class BoxButton;

/// The score card, with a column for each seat. Each open box of the seat whose turn it is is a button, which
/// shows what it would score.
class ScoreCard : public Piece {
    Q_OBJECT

public:
    explicit ScoreCard(const Motion& motion);

    /// Shows @p match, which has got to @p position. Its boxes can be pressed if the player @p mayFill.
    void setPosition(const Match& match, const five_dice::FiveDicePosition& position, bool mayFill);
    /// Lights up that @p box, and no other.
    void light(std::optional<five_dice::Box> box);
    /// The open box that would score the most; null if none can be pressed.
    [[nodiscard]] QAbstractButton* highestBox() const;
    /// Moves the focus to the next open box down or, for a @p step of −1, up.
    void moveFocus(int step);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The player has pressed @p box.
    void chosen(parlour::five_dice::Box box);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeButtons();

    ScoreSheet m_sheet;
    std::array<BoxButton*, five_dice::boxCount> m_boxes{};
};

} // namespace parlour
