#include "gui/pages/history/moves_picture.h"

#include "core/games/game_type.h"
#include "gui/common/colours.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/table/game_ui.h"

#include <QCoreApplication>

namespace parlour {

Figure movesPicture(const Match& match) {
    constexpr std::size_t mostTokens = 200; // more could not be made out
    const GameUi::History& history = uiOf(match.game).history;
    if (history.sheetOf)
        return history.sheetOf(match);
    if (!history.piecesOf || !storedGameType(match.game).isKnown)
        return {};
    std::vector<std::pair<Face, std::vector<PiecePainter>>> seats;
    for (const Seat& seat : match.seats) {
        seats.emplace_back(Face(seat), history.piecesOf(match, seat));
        if (seats.back().second.empty() || seats.back().second.size() > mostTokens)
            return {};
    }
    const auto paint = [seats](QPainter& painter, const QRectF& area, const ChartInks&) {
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
                packBoxes(static_cast<int>(tokens.size()), tray.adjusted(line * 1.7 + 8, 4, -4, -4));
            for (std::size_t at = 0; at < tokens.size(); ++at)
                tokens[at](painter, boxes[at]);
            tray.translate(0, tray.height());
        }
    };
    return {QCoreApplication::translate("parlour::HistoryTab", "A picture of the moves"), paint};
}

} // namespace parlour
