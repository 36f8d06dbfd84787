#include "gui/coach/coached_tab.h"

#include "core/games/rules.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"

#include <QSettings>

#include <algorithm>
#include <utility>

namespace parlour {

using Kind = TableButton::Kind;

CoachedTab::CoachedTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings)
    : TurnTab(type, dealer, roster, settings), m_advice(new Notice(Qt::AlignCenter)),
      m_playAnyway(
          new TableButton(tr("Play anyway"), Kind::Plain, [this] { TurnTab::act(m_pending.value()); })),
      m_thinkAgain(new TableButton(tr("Think again"), Kind::Main, [this] { refresh(); })),
      m_tutorButtons(panel(row({gap, m_thinkAgain, m_playAnyway, gap}))),
      m_adviceArea(panel(column({m_advice, m_tutorButtons}))),
      m_hint(new TableButton(tr("Hint"), Kind::Plain, [this] { hint(); })),
      m_tutor(new TableButton(tr("Tutor"), Kind::Small, [] {})) {
    m_tutor->setToolTip(tr("Speaks up before a costly choice"));
    m_tutor->setCheckable(true);
    m_tutor->setChecked(settings.value("coach/tutor").toBool());
    connect(m_tutor, &QAbstractButton::toggled, this,
            [&settings](bool on) { settings.setValue("coach/tutor", on); });
    connect(&m_solving, &Job::failed, notice(), &Notice::complain);
}

bool CoachedTab::isCoached() const {
    return isFree() && rulesOf(type()).hasCoach(seatCount());
}

std::shared_ptr<const Coach> CoachedTab::coach() const {
    return isCoached() && m_coachedSetup == match().setup ? m_coach : nullptr;
}

void CoachedTab::findCoach() {
    if (coach() || !isCoached() || !isVisible() || m_solving.isRunning())
        return;
    m_solving.start([&rules = rulesOf(type()), setup = match().setup](
                        const Progress& progress) { return rules.coach(setup, progress); },
                    [this, setup = match().setup](std::shared_ptr<const Coach> found) {
                        m_coach = std::move(found);
                        m_coachedSetup = setup;
                        findCoach(); // the setup may have changed meanwhile
                        computerTurns().awaitMove();
                        if (coach())
                            emit coachReady();
                    });
}

QLayout* CoachedTab::makeCoachButtons() {
    QBoxLayout* buttons = makeTurnButtons();
    buttons->insertWidget(0, m_hint);
    return buttons;
}

QWidget* CoachedTab::tutorSwitch() const {
    return m_tutor;
}

void CoachedTab::showMatch() {
    m_hinted.clear();
    TurnTab::showMatch();
    m_hint->setVisible(stage() != Stage::Finished && !isComputersTurn() && isCoached());
    if (std::exchange(m_wasCoached, isCoached()) != isCoached())
        m_tutor->setVisible(isCoached());
    advise({});
    findCoach();
}

void CoachedTab::showTableAgain() {
    TurnTab::showTableAgain();
    if (m_pending)
        advise({});
}

void CoachedTab::showEvent(QShowEvent* /*event*/) {
    findCoach();
}

void CoachedTab::advise(const QString& words, std::optional<int> pending) {
    m_pending = pending;
    m_advice->inform(words);
    m_tutorButtons->setVisible(pending.has_value());
    setMainButton(pending ? m_thinkAgain : nextButton());
}

// The mark is saved before the advice is shown, as a move is.
bool CoachedTab::markHelped() {
    return amend([this](Match& next) { next.seats[mover()].helped = true; });
}

bool CoachedTab::isAdviceFree() const {
    return stage() != Stage::Playing || std::ranges::all_of(match().seats, [](const Seat& seat) {
               return seat.helped || skillOf(seat.playerId);
           });
}

void CoachedTab::helpEverybody() {
    amend([](Match& next) {
        for (Seat& seat : next.seats)
            seat.helped = !skillOf(seat.playerId);
    });
}

void CoachedTab::hint() {
    if (!hasChoice())
        advise(tr("There is nothing to choose yet."));
    else if (!coach())
        advise(tr("The coach is still thinking. Ask again in a moment."));
    else if (markHelped()) {
        m_hinted = rankActions(*coach(), position());
        advise(toText(describeRanking(*coach(), m_hinted)));
        emit hintGiven();
    }
    setFocus();
}

void CoachedTab::act(int action) {
    if (!mayAct(action))
        return;
    const bool asks = m_tutor->isChecked() && coach() && hasChoice() && m_pending != action;
    const double cost = asks ? costOf(*coach(), rankActions(*coach(), position()), action) : 0;
    if (!asks || cost < coach()->scale().costly) {
        TurnTab::act(action);
    } else if (markHelped()) {
        advise(tr("Are you sure? That choice would cost you %1.").arg(toText(amountText(*coach(), cost))),
               action);
        setFocus();
        waitForPause();
    }
}

} // namespace parlour
