#include "gui/games/pig/pig_pieces.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/controls/motion.h"
#include "gui/felt/dice_tray.h"

#include <QPainterPath>

#include <cmath>

namespace parlour {

PigPile::PigPile(const Motion& motion) : Piece(motion, 4, 9) {}

void PigPile::setPosition(const PigPosition& position) {
    m_position = position;
    describe(position.last().move == 0
                 ? tr("The die, ready to roll")
                 : tr("The die shows %1. At risk: %2").arg(position.last().face).arg(position.atRisk()));
}

// In art space. Coins stand in stacks of ten, and @p fall from there to where they lie scattered.
void PigPile::paintCoins(QPainter& painter, int coins, double fall) const {
    constexpr int stack = 10;
    constexpr int mostAcross = 4;
    const int across = std::clamp((coins + stack - 1) / stack, 1, mostAcross);
    const QColor colour = fall > 0 ? colours::red.lighter(135) : colours::gold;
    for (int coin = 0; coin < coins; ++coin) {
        const int place = coin / stack;
        const int layer = coin % stack + place / mostAcross * stack;
        const QPointF standing((place % mostAcross - (across - 1) / 2.0) * 25,
                               14 - layer * (coins > stack * mostAcross ? 2.2 : 5.5));
        const QPointF lying(std::sin(coin * 2.4) * (14 + coin * 7 % 30), 8 + std::cos(coin * 5.1) * 11);
        const QPointF at = standing + (lying - standing) * fall;
        painter.setPen(QPen(colour.darker(170), 0.7));
        painter.setBrush(colour.darker(125));
        painter.drawEllipse(at + QPointF(0, 2.6), 11.5, 4.6);
        painter.setBrush(colour);
        painter.drawEllipse(at, 11.5, 4.6);
    }
}

void PigPile::paint(QPainter& painter, const QRectF& area) const {
    const PigPosition::LastMove& last = m_position.last();
    const bool rolled = last.move != 0 && last.move != PigPosition::hold;
    const double side = std::min({area.height(), area.width() / 2.2, fontMetrics().height() * 12.0});
    const QRectF left(area.center() - QPointF(side * 1.05, side / 2), QSizeF(side, side));
    const double flight = rolled ? std::max(1 - motion().progress() / 0.65, 0.0) : 0;
    const int face = tumblingFace({last.face == 0 ? 6 : last.face, 6, true}, flight);
    const double inset = side * (0.16 + 0.05 * flight);
    paintDie(painter, left.adjusted(inset, inset, -inset, -inset), {face, 6, true},
             6 - flight * flight * 400);

    const bool landed = !rolled || motion().reveal() > 0;
    const bool isLost = last.move == 1 && landed;
    const bool isBanked = landed && (last.move == PigPosition::hold || m_position.isOver());
    const int coins = landed || last.move == 1 ? last.total : last.total - last.move;
    const ArtSpace space(painter, left.translated(side * 1.1, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::shade);
    painter.drawEllipse(QPointF(0, 15), 52, 11);
    painter.setOpacity(isBanked && !m_position.isOver() ? 1 - 0.75 * motion().progress() : 1);
    paintCoins(painter, coins, isLost ? motion().reveal() : 0);
    painter.setOpacity(1);
    const QString words = coins == 0 ? tr("Nothing at risk")
                                     : (isLost     ? tr("%1 lost!")
                                        : isBanked ? tr("%1 banked")
                                                   : tr("%1 at risk"))
                                           .arg(coins);
    paintText(painter, {-62, 29, 124, 21}, words, coins == 0 ? 9.5 : 14,
              isLost       ? colours::blush
              : coins == 0 ? colours::softChalk
                           : colours::paleGold,
              Qt::AlignCenter, coins > 0);
}

PigTrack::PigTrack(const Motion& motion) : Piece(motion, 2.3, 2.9) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void PigTrack::setSeat(const PigPosition& position, std::size_t seat, const QString& name, const Face& face) {
    m_name = name;
    m_face = face;
    m_goal = position.goal();
    m_isActive = position.seat() == seat;
    m_before = std::exchange(m_now, {position.score(seat), m_isActive ? position.atRisk() : 0});
    describe(tr("%1: %2 of %3").arg(name, QString::number(m_now.banked), QString::number(m_goal)));
}

void PigTrack::paint(QPainter& painter, const QRectF& area) const {
    const double line = fontMetrics().height();
    const double shown = motion().reveal();
    const auto between = [shown](int before, int now) { return before + (now - before) * shown; };
    paintTray(painter, area, m_isActive);
    m_face.paint(painter, {area.left() + line * 0.4, area.top() + 4, line * 2, area.height() - 8});
    const QRectF inside = area.adjusted(line * 2.8, area.height() * 0.08, -line * 0.6, -area.height() * 0.16);
    const QRectF words(inside.topLeft(), QSizeF(inside.width(), inside.height() * 0.6));
    paintText(painter, words.adjusted(0, 0, -line * 5, 0), m_name, line * 0.85, colours::chalk, Qt::AlignLeft,
              true);
    paintText(painter, words, QString("%1 / %2").arg(shown > 0 ? m_now.banked : m_before.banked).arg(m_goal),
              line * 0.9, colours::chalk, Qt::AlignRight, true);

    const QRectF track(words.bottomLeft(), inside.bottomRight());
    const auto upTo = [&](double points) {
        return QRectF(track.topLeft(),
                      QSizeF(track.width() * std::min(points / m_goal, 1.0), track.height()));
    };
    QPainterPath outline;
    outline.addRoundedRect(track, track.height() / 2, track.height() / 2);
    painter.fillPath(outline, colours::feltEdge.darker(140));
    painter.setClipPath(outline);
    const QRectF reach = upTo(between(m_before.banked + m_before.atRisk, m_now.banked + m_now.atRisk));
    const bool isLosing = m_now.banked + m_now.atRisk < m_before.banked + m_before.atRisk && shown > 0;
    painter.fillRect(reach, isLosing ? colours::red : colours::ivory);
    painter.fillRect(reach, QBrush(colours::red, Qt::BDiagPattern));
    painter.fillRect(upTo(between(m_before.banked, m_now.banked)), colours::gold);
}

} // namespace parlour
