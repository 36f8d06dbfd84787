#include "gui/pages/home/shelf.h"

#include "core/games/play.h"
#include "core/players/player.h"
#include "core/storage/history_store.h"
#include "core/storage/match_store.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/pages/home/game_card.h"
#include "gui/pages/home/ladder_row.h"
#include "gui/table/game_ui.h"

#include <algorithm>

namespace parlour {

std::vector<const GameType*> gamesOnShelf() {
    std::vector<const GameType*> games = allGames();
    std::ranges::stable_sort(games, {}, [](const GameType* type) { return uiOf(type->id).shelf.place; });
    return games;
}

Shelf::Shelf(std::string databasePath) : m_databasePath(std::move(databasePath)) {
    constexpr int spacing = 12;
    QBoxLayout* large = row({});
    QBoxLayout* small = row({});
    for (const GameType* type : gamesOnShelf()) {
        const bool hasLadder = !type->computers.empty();
        const Place& place = m_places.emplace_back(
            Place{type, new GameCard(*type, hasLadder), hasLadder ? new LadderRow(*type) : nullptr});
        connect(place.card, &GameCard::clicked, this, [this, type] { emit chosen(toText(type->id)); });
        (hasLadder ? large : small)->addWidget(place.card, 1);
        if (!hasLadder)
            continue;
        place.card->addCorner(place.ladder);
        connect(place.ladder, &LadderRow::challenged, this,
                [this, type](Skill skill) { emit challenged(toText(type->id), skill); });
    }
    setLayout(column({{large, 1}, {small, 1}}));
    layout()->setContentsMargins({});
    layout()->setSpacing(spacing);
    setFocusProxy(m_places.front().card);
    connect(&m_reading, &Job::failed, this, &Shelf::failed);
}

void Shelf::read(const Player& player) {
    const auto work = [id = player.getId()](Database& database, const Progress&) {
        std::vector<Standing> all;
        for (const GameType* type : gamesOnShelf())
            all.push_back({MatchStore(database).unfinished(type->id),
                           type->computers.empty() ? std::set<Skill>()
                                                   : HistoryStore(database).computersBeaten(id, type->id)});
        return all;
    };
    m_reading.startInStore(m_databasePath, work,
                           [this, name = player.getName()](const std::vector<Standing>& all) {
                               for (std::size_t at = 0; at < all.size(); ++at)
                                   showStanding(m_places[at], all[at], name);
                           });
}

void Shelf::showStanding(const Place& place, const Standing& standing, const Name& name) {
    const GameType& type = *place.type;
    QString news;
    if (standing.open)
        news = tr("%1’s turn")
                   .arg(toText(standing.open->nameOf(Play(type, *standing.open).turn().value().seat)));
    else if (!standing.beaten.empty())
        news = tr("%1 has beaten %2 of %3")
                   .arg(toText(name.displayFirst()), QString::number(standing.beaten.size()),
                        QString::number(type.computers.size()));
    else if (place.ladder)
        news = tr("Pick a robot to beat");
    place.card->showNews(news, standing.open.has_value());
    if (place.ladder)
        place.ladder->showBeaten(standing.beaten);
}

} // namespace parlour
