#include "gui/pages/home/home_tab.h"

#include "gui/common/changes.h"
#include "gui/common/roster.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/felt/table.h"
#include "gui/pages/home/month_figure.h"
#include "gui/pages/home/puzzle_card.h"
#include "gui/pages/home/puzzle_desk.h"
#include "gui/pages/home/shelf.h"
#include "gui/pages/home/who_is_playing.h"

#include <QDateTime>
#include <QEvent>

namespace parlour {

HomeTab::HomeTab(Database& database, Roster& roster, std::uint64_t seed)
    : m_databasePath(database.path()), m_roster(roster), m_seed(seed), m_puzzles(database),
      m_who(new WhoIsPlaying(roster)), m_shelf(new Shelf(database.path())),
      m_notice(new Notice(Qt::AlignCenter)), m_card(new PuzzleCard(m_puzzles)), m_month(new Chart) {
    auto* felt = new Table;
    auto* teaching = new TableButton(tr("Teaching a class?"), TableButton::Kind::Small,
                                     [this] { emit lessonsRequested(); });
    felt->setContent(column({m_who, {m_shelf, 1}, row({teaching, {m_notice, 100}, gap})}));
    auto* side = new ScalingPanel({310, 610}, 14, 0);
    side->setContent(column({m_card, Label::heading(tr("This month"), 1.55), {m_month, 1}}));
    m_front = panel(row({{felt, 71}, {side, 29}}));
    m_front->layout()->setSpacing(14);
    setLayout(row({m_front}));
    setFocusProxy(m_shelf);

    connect(m_shelf, &Shelf::chosen, this, &HomeTab::playRequested);
    connect(m_shelf, &Shelf::challenged, this, [this](const QString& game, Skill skill) {
        emit challengeRequested(game, m_puzzles.player().getId(), skill);
    });
    connect(m_card, &PuzzleCard::picked, this, &HomeTab::readPlayer);
    connect(m_card, &PuzzleCard::opened, this, &HomeTab::openPuzzles);
    connect(&roster, &Roster::modelReset, this, &HomeTab::read);
    connect(&roster, &Roster::chosenChanged, this, &HomeTab::read);
    connect(&roster.changes(), &Changes::historyChanged, this, &HomeTab::read);
    connect(m_shelf, &Shelf::failed, m_notice, &Notice::complain);
    connect(&m_puzzles, &DailyPuzzles::failed, m_notice, &Notice::complain);
    connect(&m_readingMonth, &Job::failed, m_notice, &Notice::complain);
}

HomeTab::~HomeTab() {
    delete m_desk; // before the puzzles that they show
    delete m_front;
}

bool HomeTab::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Hide) {
        m_readOn = {};
        m_readingMonth.discard();
    }
    // The page is painted before it is read, and again after a night in an open window.
    if (type == QEvent::Paint && std::exchange(m_readOn, QDate::currentDate()) != QDate::currentDate())
        QMetaObject::invokeMethod(this, &HomeTab::read, Qt::QueuedConnection);
    return QWidget::event(event);
}

void HomeTab::read() {
    if (!isVisible())
        return;
    m_readOn = QDate::currentDate();
    m_notice->inform({});
    m_card->offer(m_roster, m_roster.chosen().empty() ? std::vector{m_roster.firstId()} : m_roster.chosen());
    readPlayer();
    readMonth();
}

void HomeTab::readPlayer() {
    const Player* picked = m_roster.find(m_card->pickedId());
    const Player player = picked ? *picked : Player();
    if (m_desk && player.getId() != m_puzzles.player().getId())
        leavePuzzles();
    m_puzzles.read(player);
    m_shelf->read(player);
}

void HomeTab::readMonth() {
    const QDate first(m_readOn.year(), m_readOn.month(), 1);
    HistoryFilter month{.players = {m_who->shown().begin(), m_who->shown().end()},
                        .from = first.startOfDay().toSecsSinceEpoch(),
                        .to = first.addMonths(1).startOfDay().toSecsSinceEpoch() - 1};
    // The starters have no faces here, but they play until somebody has given a name.
    for (const Player& player : m_roster.players()) {
        if (player.getName().isStarter() && month.players.size() < WhoIsPlaying::mostFaces)
            month.players.insert(player.getId());
    }
    m_readingMonth.startInStore(
        m_databasePath,
        [month](Database& database, const Progress& progress) {
            return MonthTable(HistoryStore(database), month, progress);
        },
        [this](const MonthTable& table) { m_month->setFigure(monthFigure(table, m_roster)); });
}

void HomeTab::openPuzzles() {
    if (m_desk)
        return;
    m_desk = new PuzzleDesk(m_puzzles, m_seed);
    connect(m_desk, &PuzzleDesk::left, this, &HomeTab::leavePuzzles);
    layout()->addWidget(m_desk);
    m_front->hide();
    m_desk->show();
    setFocusProxy(m_desk);
    setFocus();
}

void HomeTab::leavePuzzles() {
    if (!m_desk)
        return;
    setFocusProxy(m_shelf);
    m_puzzles.disconnect(m_desk);
    m_desk->hide();
    std::exchange(m_desk, nullptr)->deleteLater();
    m_front->show();
    m_card->setFocus();
}

} // namespace parlour
