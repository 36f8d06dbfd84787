#include "gui/games/five_dice/dice_row.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/controls/motion.h"
#include "gui/felt/dice_tray.h"

#include <QPushButton>
#include <QtMath>

#include <cmath>

namespace parlour {

using namespace five_dice;

namespace {

// In widths of a column.
constexpr double trayTop = 1.3;
constexpr double across = diceCount + 0.2;
constexpr double columnHeight = 2.5;

} // namespace

/// One die's column: its place on the felt, and its place in the tray.
class DieButton : public QPushButton {
public:
    int face;
    bool isThrown = false; // by the last move
    bool isFaint = true;
    bool isLit = false;
    bool isDimmed = false; // beside others that are lit

    DieButton(int index, const Motion& roll, QWidget* parent)
        : QPushButton(parent), face(index + 1), m_index(index), m_roll(roll) {
        setAccessibleName(DiceRow::tr("Die %1").arg(index + 1));
        setToolTip(DiceRow::tr("Key %1").arg(index + 1));
        setCheckable(true);
        setAutoDefault(true);
        setFocusPolicy(Qt::TabFocus); // after a click on it, Space still rolls
        setCursor(Qt::PointingHandCursor);
        m_slide.setDuration(140);
        connect(this, &QAbstractButton::toggled, &m_slide, &Motion::play);
        connect(&m_slide, &Motion::valueChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double side = width();
        const double down = isChecked() ? m_slide.progress() : 1 - m_slide.progress();
        const double flight = isThrown ? std::max(1 - m_roll.progress() / 0.65, 0.0) : 0;
        const double lying = 0.05 + 0.04 * ((m_index * 3 + face) % 5);
        const double inset = side * (isLit ? 0.03 : 0.16 * flight - 0.03);
        const QRectF box = QRectF(0, side * std::lerp(lying, trayTop + 0.1, down), side, side)
                               .adjusted(inset, inset, -inset, -inset);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isFaint ? 0.5 : isDimmed ? 0.7 : 1);
        if (isLit) {
            const ArtSpace space(painter, box);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours::gold);
            painter.drawRoundedRect(-52, -52, 104, 104, 24, 24);
        }
        const int shown = tumblingFace({face, 6, true}, flight, m_index);
        const double tilt = isLit ? 0 : 2.0 * ((m_index * 5 + face * 3) % 7 - 3);
        paintDie(painter, box, {shown, 6, true},
                 tilt * (1 - down) + flight * flight * (m_index % 2 == 0 ? -400 : 330));
    }

private:
    int m_index;
    const Motion& m_roll;
    Motion m_slide;
};

DiceRow::DiceRow(const Motion& motion) : Piece(motion, 4.5, 10) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    for (int die = 0; die < diceCount; ++die) {
        m_dice[die] = new DieButton(die, motion, this);
        connect(m_dice[die], &QAbstractButton::toggled, this, [this] {
            describeDice();
            emit keptChanged();
        });
    }
}

void DiceRow::setPosition(const FiveDicePosition& position, bool mayKeep) {
    const QSignalBlocker quiet(this);
    m_isRolled = position.dice().size() == diceCount;
    const std::array<int, 4> roll{static_cast<int>(position.seat()),
                                  position.card(position.seat()).prospect.open, position.rollsLeft(),
                                  position.dice().number()};
    if (m_isRolled && std::exchange(m_roll, roll) != roll)
        arrange(position.dice(), position.kept());
    // The dice of a filled box stay as they lay, in case it is taken back.
    const auto& filled = position.justFilled();
    if (!m_isRolled && (!filled || filled->dice.number() != m_roll.back())) {
        m_roll = {};
        arrange(filled ? filled->dice : DiceSet::of({1, 2, 3, 4, 5}), DiceSet());
    }
    for (DieButton* die : m_dice) {
        die->isThrown = die->isThrown && m_isRolled;
        die->isFaint = !m_isRolled;
        die->setEnabled(mayKeep);
    }
    describeDice();
}

// Of two that show the same face, the one that is in the tray comes first.
std::vector<DieButton*> DiceRow::showing(DiceSet dice) const {
    std::vector<int> faces = dice.faces();
    std::vector<DieButton*> found;
    for (const bool inTray : {true, false}) {
        for (DieButton* die : m_dice) {
            if (const auto wanted = std::ranges::find(faces, die->face);
                wanted != faces.end() && die->isChecked() == inTray) {
                faces.erase(wanted);
                found.push_back(die);
            }
        }
    }
    return found;
}

void DiceRow::light(DiceSet dice) {
    const std::vector<DieButton*> lit = showing(dice);
    for (DieButton* die : m_dice) {
        die->isLit = std::ranges::count(lit, die) > 0;
        die->isDimmed = !die->isLit && !lit.empty();
    }
    describeDice();
}

void DiceRow::arrange(DiceSet roll, DiceSet kept) {
    std::vector<int> toKeep = kept.faces();
    std::vector<DieButton*> free(m_dice.begin(), m_dice.end());
    for (DieButton* die : showing(kept)) {
        toKeep.erase(std::ranges::find(toKeep, die->face));
        std::erase(free, die);
        die->setChecked(true);
        die->isThrown = false;
    }
    // Kept dice are left over only when a match is resumed.
    std::vector<int> faces = toKeep;
    std::ranges::copy(roll.without(kept).faces(), std::back_inserter(faces));
    for (std::size_t at = 0; at < free.size(); ++at) {
        free[at]->face = faces.at(at);
        free[at]->setChecked(at < toKeep.size());
        free[at]->isThrown = at >= toKeep.size();
    }
}

void DiceRow::describeDice() {
    QStringList faces;
    for (DieButton* die : m_dice) {
        const QString face = die->isChecked() ? tr("%1 (kept)").arg(die->face) : QString::number(die->face);
        die->setAccessibleDescription(m_isRolled ? tr("Shows %1").arg(die->face) : QString());
        faces << (die->isLit ? tr("%1 (lit)").arg(face) : face);
    }
    describe(m_isRolled ? tr("The dice show %1").arg(faces.join(", ")) : tr("Dice, ready to roll"));
}

void DiceRow::toggle(int die) {
    m_dice.at(die)->click();
}

DiceSet DiceRow::kept() const {
    std::vector<int> faces;
    for (const DieButton* die : m_dice) {
        if (die->isChecked() && m_isRolled)
            faces.push_back(die->face);
    }
    return DiceSet::of(faces);
}

QSize DiceRow::sizeHint() const {
    return {Piece::sizeHint().width(), qCeil(width() / across * columnHeight)};
}

void DiceRow::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
    const int side = static_cast<int>(std::min(width() / across, height() / columnHeight));
    for (int die = 0; die < diceCount; ++die)
        m_dice[die]->setGeometry((width() - side * diceCount) / 2 + side * die, 0, side,
                                 qRound(side * columnHeight));
}

void DiceRow::paint(QPainter& painter, const QRectF& /*area*/) const {
    const double side = m_dice.front()->width();
    const QRectF tray = QRectF(m_dice.front()->geometry() | m_dice.back()->geometry())
                            .adjusted(-0.1 * side, side * trayTop, 0.1 * side, 0);
    paintTray(painter, tray, false);
    if (std::ranges::none_of(m_dice, &QAbstractButton::isChecked))
        paintText(painter, tray, tr("Kept dice"), side * 0.26, colours::softChalk);
}

} // namespace parlour
