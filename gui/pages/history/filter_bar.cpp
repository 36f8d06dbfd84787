#include "gui/pages/history/filter_bar.h"

#include "core/games/game_type.h"
#include "gui/common/roster_view.h"
#include "gui/common/translation.h"
#include "gui/controls/class_box.h"
#include "gui/controls/date_field.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QComboBox>

namespace parlour {
namespace {
enum Period { AnyTime, Today, LastWeek, Between };
}

FilterBar::FilterBar(const Roster& roster)
    : m_classes(roster.classes()), m_view(new RosterView(roster, Classes::History, this)),
      m_game(new QComboBox), m_player(new QComboBox), m_outcome(new QComboBox), m_period(new QComboBox),
      m_from(new DateField(QDate::currentDate().addMonths(-1))), m_to(new DateField(QDate::currentDate())) {
    m_game->addItem(tr("All games"));
    for (const GameType* type : allGames())
        m_game->addItem(toText(type->title), toText(type->id));
    m_player->setModel(&m_players);
    suitLongList(m_player);
    listPlayers();
    connect(m_player, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_playerId = index > 0 ? m_view->playerAt(index - 1).getId() : ""; });
    m_outcome->addItem(tr("Any outcome"));
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss, Outcome::Tie})
        m_outcome->addItem(toText(outcomeText(outcome)), static_cast<int>(outcome));
    m_period->addItems({tr("Any time"), tr("Today"), tr("Last 7 days"), tr("Between two dates")});

    QWidget* dates = panel(row({gap, labelFor(m_from, tr("From")), m_from, labelFor(m_to, tr("To")), m_to}));
    auto* classes = new ClassBox(m_classes, Classes::History);
    setLayout(column({row({classes,
                           labelFor(m_game, tr("Game")),
                           {m_game, 1},
                           labelFor(m_player, tr("Player")),
                           {m_player, 1},
                           labelFor(m_outcome, tr("Outcome")),
                           {m_outcome, 1},
                           labelFor(m_period, tr("Dates")),
                           {m_period, 1}}),
                      dates}));
    layout()->setContentsMargins({});
    dates->hide();

    for (QComboBox* choice : {m_game, m_player, m_outcome, m_period}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(choice, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    }
    for (QDateEdit* date : {m_from, m_to})
        connect(date, &QDateEdit::dateChanged, this, &FilterBar::changed);
    connect(m_period, &QComboBox::currentIndexChanged, dates,
            [dates](int period) { dates->setVisible(period == Between); });
    connect(m_view, &RosterView::modelReset, this, &FilterBar::listPlayers);
    connect(classes, &ClassBox::changed, this, &FilterBar::changed);
}

void FilterBar::listPlayers() {
    const QSignalBlocker quiet(m_player);
    m_players.setRows(1 + m_view->rowCount(), [this](int index) -> QStringList {
        return {index == 0 ? tr("Everyone")
                           : m_view->index(index - 1, Roster::PickerColumn).data().toString()};
    });
    m_player->setCurrentIndex(1 + m_view->rowOf(m_playerId));
    if (m_player->currentIndex() == 0)
        m_playerId.clear();
}

HistoryFilter FilterBar::filter() const {
    HistoryFilter filter = filterForAnyClass();
    if (filter.players.empty())
        filter.players = m_classes.pupils(Classes::History);
    return filter;
}

HistoryFilter FilterBar::filterForAnyClass() const {
    HistoryFilter filter{.game = m_game->currentData().toString().toStdString()};
    if (m_player->currentIndex() > 0)
        filter.players = {m_playerId};
    if (m_outcome->currentIndex() > 0)
        filter.outcome = static_cast<Outcome>(m_outcome->currentData().toInt());
    if (const int period = m_period->currentIndex(); period != AnyTime) {
        const QDate today = QDate::currentDate();
        const QDate first = period == Between ? m_from->date() : today.addDays(period == LastWeek ? -6 : 0);
        const QDate last = period == Between ? m_to->date() : today;
        filter.from = std::min(first, last).startOfDay().toSecsSinceEpoch();
        filter.to = std::max(first, last).endOfDay().toSecsSinceEpoch();
    }
    return filter;
}

bool FilterBar::isNarrowed() const {
    return m_game->currentIndex() + m_player->currentIndex() + m_outcome->currentIndex() +
                   m_period->currentIndex() >
               0 ||
           !m_classes.chosen(Classes::History).isEmpty();
}

} // namespace parlour
