#include "gui/window/split_page.h"

#include "gui/common/translation.h"
#include "gui/table/game_tab.h"

#include <QSettings>

#include <algorithm>

namespace parlour {

SplitPage::SplitPage(GameTab* game, QWidget* side, QSettings& settings) {
    const QString key = "window/split/" + toText(game->type().id);
    m_percent = std::clamp(settings.value(key, game->percentOfWidth()).toInt(), 1, 99);
    addWidget(game);
    setHandleWidth(14);
    setFocusProxy(game);
    if (side)
        addSide(side);
    connect(this, &QSplitter::splitterMoved, this, [this, key, &settings](int position) {
        if (position > 0) // the table is back at the next start
            settings.setValue(key, m_percent = 100 * position / width());
        emit dragged(sizes().front() == 0);
    });
}

void SplitPage::addSide(QWidget* side) {
    addWidget(side);
    setCollapsible(count() - 1, false);
    side->show();
    fill(false);
}

void SplitPage::fill(bool fills) {
    constexpr int large = 1000; // sizes below the least would not count as shares
    setSizes(QList{fills ? 0 : m_percent * large} + QList<int>(count() - 1, (100 - m_percent) * large));
}

} // namespace parlour
