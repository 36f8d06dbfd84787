#include "gui/table/game_ui.h"

#include "gui/common/colours.h"

#include <QtMath>

#include <stdexcept>

namespace parlour {
namespace {

void paintStar(QPainter& painter) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << QPointF(qSin(corner * M_PI / 5), -qCos(corner * M_PI / 5)) * (corner % 2 == 0 ? 38 : 16) +
                    QPointF(0, 3);
    painter.setBrush(colours::gold);
    painter.drawPolygon(star);
}

GameTab* refuseTab(Dealer& /*dealer*/, Roster& /*roster*/, QSettings& /*settings*/) {
    throw std::out_of_range("the game is missing from allGameUis()");
}

} // namespace

const GameUi& uiOf(const std::string& gameId) {
    static const GameUi plain{"", refuseTab, paintStar};
    const auto found = std::ranges::find(allGameUis(), gameId, &GameUi::gameId);
    return found == allGameUis().end() ? plain : *found;
}

} // namespace parlour
