#pragma once

#include "core/games/five_dice/five_dice.h"
#include "gui/felt/piece.h"

namespace parlour {

class DieButton;

/// The five dice, each in a column of its own, so that its key stays the same. A kept one slides down into a
/// tray.
class DiceRow : public Piece {
    Q_OBJECT

public:
    explicit DiceRow(const Motion& motion);

    /// Shows the dice of @p position. They can be clicked if the player @p mayKeep.
    void setPosition(const five_dice::FiveDicePosition& position, bool mayKeep);
    /// Lights up those @p dice, and no others.
    void light(five_dice::DiceSet dice);
    /// Keeps or frees a die, counted from 0, as a click would.
    void toggle(int die);
    /// Those in the tray.
    [[nodiscard]] five_dice::DiceSet kept() const;

    /// As high as lets the dice fill its width.
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The player has changed kept().
    void keptChanged();

protected:
    void paint(QPainter& painter, const QRectF& area) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] std::vector<DieButton*> showing(five_dice::DiceSet dice) const;
    void arrange(five_dice::DiceSet roll, five_dice::DiceSet kept);
    void describeDice();

    std::array<DieButton*, five_dice::diceCount> m_dice{};
    std::array<int, 4> m_roll{}; // which roll of the match they were arranged for
    bool m_isRolled = false;
};

} // namespace parlour
