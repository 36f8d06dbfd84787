#include "gui/coach/puzzle_page.h"

#include "core/storage/schema.h"
#include "gui/coach/coached_tab.h"
#include "gui/coach/ranking_list.h"
#include "gui/common/dealer.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/table/game_list.h"

#include <QKeyEvent>

namespace parlour {
namespace {

/// A computer's choice is tried by a person, who sits in for it.
Match withPersonToMove(Match match) {
    const std::size_t mover = Play(gameType(match.game), match).turn().value().seat;
    if (Seat& seat = match.seats[mover]; skillOf(seat.playerId))
        seat.playerId = newId();
    return match;
}

} // namespace

PuzzlePage::PuzzlePage(MatchCoach coach, std::vector<Puzzle> puzzles, std::size_t first, QWidget* parent)
    : QWidget(parent, Qt::Dialog), m_coach(std::move(coach)), m_puzzles(std::move(puzzles)),
      m_database(":memory:", Database::Role::Scratch), m_settings(QString(), QSettings::IniFormat),
      m_heading(Label::heading({}, 1.45)), m_note(new Label), m_ranking(new RankingList), m_layout(row({})) {
    setWindowTitle(tr("Try again"));
    setAttribute(Qt::WA_DeleteOnClose);
    migrate(m_database, schemaSteps());
    m_roster = std::make_unique<Roster>(PlayerStore(m_database), m_changes);
    Match seated = m_puzzles.front().match;
    for (Seat& seat : seated.seats)
        seat.moves.clear();
    m_dealer = std::make_unique<Dealer>(m_database, m_changes, 0, Assignment{{}, seated, {}});
    auto* side = new ScalingPanel({400, 600}, 13, 0);
    side->setContent(
        column({m_heading, m_note, m_ranking, gap, row({gap, button(tr("Close"), this, &QWidget::close)})}));
    m_layout->addWidget(side);
    m_layout->setSpacing(14);
    setLayout(m_layout);
    pose(first);
}

PuzzlePage::~PuzzlePage() = default;

// Each gets a table of its own, so that nothing of the last try is left lying on it.
void PuzzlePage::pose(std::size_t number) {
    const Match& match = m_puzzles.at(m_number = number).match;
    std::unique_ptr<GameTab> table(makeGameTab(match.game, *m_dealer, *m_roster, m_settings));
    if (!qobject_cast<CoachedTab*>(table.get()))
        return;
    m_table.reset(static_cast<CoachedTab*>(table.release()));
    m_layout->insertWidget(0, m_table.get(), m_table->percentOfWidth());
    m_layout->setStretch(1, 100 - m_table->percentOfWidth());
    m_table->pose(withPersonToMove(match));
    m_table->tell({tr("What would you do?")});
    connect(m_table.get(), &CoachedTab::tried, this, &PuzzlePage::judge);
    m_heading->setText(tr("Try again: %1 of %2").arg(number + 1).arg(m_puzzles.size()));
    m_note->setText(tr("Make your choice on the table. This is only a try, and nothing is saved."));
    m_ranking->hide();
    setFocusProxy(m_table.get());
    m_table->show();
    if (isVisible())
        setFocus();
}

void PuzzlePage::judge(int action) {
    const Advice advice = m_coach.advise(m_table->position());
    const Coach::Explanation why = m_coach.explain(m_table->position(), advice);
    const bool isBest = advice.cost(action) == 0;
    const QString verdict = !isBest                                   ? tr("There is a better choice.")
                            : action == advice.ranking.front().action ? tr("Yes, that is the best choice.")
                                                                      : tr("Yes, that is as good as this.");
    // The button that asks for the next is on the table that will go.
    const auto next = [this] {
        QMetaObject::invokeMethod(
            this, [this, next = m_number + 1] { pose(next); }, Qt::QueuedConnection);
    };
    const AdviceCard::Offer onwards = m_number + 1 < m_puzzles.size()
                                          ? AdviceCard::Offer{tr("Next"), next}
                                          : AdviceCard::Offer{tr("Done"), [this] { close(); }};
    m_table->tell({verdict, toText(why.advice) + ' ' + toText(why.reason), {onwards}}, advice);
    const QString tried = tr("Your try, “%1”, costs %2.")
                              .arg(toText(m_coach.coach()->nameIn(m_table->position(), action)),
                                   toText(countText(advice.scale, advice.cost(action))));
    m_note->setText((isBest ? QString() : tried + "\n\n") + m_puzzles[m_number].afterwards);
    m_ranking->showAdvice(*m_coach.coach(), *m_table);
}

void PuzzlePage::closeEvent(QCloseEvent* /*event*/) {
    emit closed();
}

void PuzzlePage::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel))
        close();
    else
        QWidget::keyPressEvent(event);
}

} // namespace parlour
