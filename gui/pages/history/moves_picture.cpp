#include "gui/pages/history/moves_picture.h"

#include "core/games/dice/dice_game.h"
#include "core/games/five_dice/five_dice.h"
#include "core/games/pig/pig.h"
#include "gui/common/colours.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/felt/art.h"
#include "gui/felt/dice_tray.h"

#include <QCoreApplication>

namespace parlour {
namespace {

using Token = std::function<void(QPainter&, const QRectF&)>;

Token dieToken(const LandedDie& die) {
    return [die](QPainter& painter, const QRectF& box) {
        painter.setOpacity(die.kept ? 1 : 0.35);
        paintDie(painter, box, die);
        painter.setOpacity(1);
    };
}

void paintCoin(QPainter& painter, const QRectF& box) {
    const ArtSpace space(painter, box);
    painter.setBrush(colours::gold);
    painter.drawEllipse(QPointF(), 34, 34);
    paintText(painter, {-50, -50, 100, 100}, "✓", 50, colours::ink, Qt::AlignCenter, true);
}

/// The dice with which each turn ended.
void addFiveDice(const Seat& seat, std::vector<Token>& tokens) {
    for (std::size_t at = 1; at < seat.moves.size(); ++at) {
        if (!five_dice::boxOf(seat.moves[at]))
            continue;
        tokens.emplace_back([dice = five_dice::diceOf(seat.moves[at - 1])](QPainter& painter,
                                                                           const QRectF& box) {
            const double side = box.width() / 5.6;
            for (double left = box.left() + side * 0.3; const int face : dice.faces())
                paintDie(painter, {std::exchange(left, left + side), box.center().y() - side / 2, side, side},
                         {face, 6, true});
        });
    }
}

std::vector<Token> tokensOf(const Match& match, const Seat& seat) {
    std::vector<Token> tokens;
    if (match.game == "dice")
        std::ranges::transform(diceOf(match).landed(), std::back_inserter(tokens), dieToken);
    if (match.game == "five-dice")
        addFiveDice(seat, tokens);
    for (const int move : seat.moves) {
        if (match.game == "card-drop")
            tokens.emplace_back([move](QPainter& painter, const QRectF& box) {
                paintCard(painter, box, static_cast<Side>(move));
            });
        else if (match.game == "rock-paper-scissors")
            tokens.emplace_back([move, isComputers = !tokens.empty()](QPainter& painter, const QRectF& box) {
                paintHand(painter, box, static_cast<Hand>(move), 0, isComputers);
            });
        else if (match.game == "pig" || match.game == "fruit-dice")
            tokens.push_back(move == PigPosition::hold ? paintCoin : dieToken({move, 6, true}));
    }
    return tokens;
}

} // namespace

Figure movesPicture(const Match& match) {
    constexpr std::size_t mostTokens = 200; // more could not be made out
    std::vector<std::pair<Face, std::vector<Token>>> seats;
    for (const Seat& seat : match.seats) {
        seats.emplace_back(Face(seat),
                           storedGameType(match.game).isKnown ? tokensOf(match, seat) : std::vector<Token>());
        if (seats.back().second.empty() || seats.back().second.size() > mostTokens)
            return {};
    }
    const auto paint = [seats, aspect = match.game == "five-dice" ? 5.2 : 1.0](
                           QPainter& painter, const QRectF& area, const ChartInks&) {
        const double line = painter.fontMetrics().height();
        const QRectF inside = area.adjusted(5, 5, -5, -5);
        QRectF tray(inside.topLeft(),
                    QSizeF(inside.width(), inside.height() / static_cast<double>(seats.size())));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::feltCentre);
        painter.drawRoundedRect(area, 10, 10);
        for (const auto& [face, tokens] : seats) {
            paintTray(painter, tray, false);
            face.paint(painter, {tray.left() + 4, tray.top() + 2, line * 1.7, tray.height() - 4});
            const std::vector<QRectF> boxes =
                packBoxes(static_cast<int>(tokens.size()), tray.adjusted(line * 1.7 + 8, 4, -4, -4), aspect);
            for (std::size_t at = 0; at < tokens.size(); ++at)
                tokens[at](painter, boxes[at]);
            tray.translate(0, tray.height());
        }
    };
    return {QCoreApplication::translate("parlour::HistoryTab", "A picture of the moves"), paint};
}

} // namespace parlour
