#include "gui/coach/coached_tab.h"

#include "core/games/rules.h"
#include "gui/coach/tutor_switch.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"

#include <QShortcut>

#include <algorithm>
#include <utility>

namespace parlour {

CoachedTab::CoachedTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings)
    : TurnTab(type, dealer, roster, settings), m_card(new AdviceCard),
      m_hint(new TableButton(tr("Hint"), TableButton::Kind::Plain, [this] { hint(); })),
      m_tutor(new TutorSwitch(roster, settings, *notice())) {
    m_hint->setToolTip(QKeySequence(Qt::Key_Question).toString());
    (new QShortcut(Qt::Key_Question, m_hint, m_hint, &QAbstractButton::click))->setAutoRepeat(false);
    connect(&m_solving, &Job::failed, notice(), &Notice::complain);
}

bool CoachedTab::isCoached() const {
    return isFree() && rulesOf(type()).hasCoach(seatCount());
}

std::shared_ptr<const Coach> CoachedTab::coach() const {
    return isCoached() && m_coach && m_coachedSetup == match().setup ? m_coach->coach() : nullptr;
}

const MatchCoach* CoachedTab::matchCoach() const {
    return coach() && m_coach->knows(type(), match()) ? &*m_coach : nullptr;
}

// Before the ending, advice need not wait for the chances.
const MatchCoach* CoachedTab::adviser() const {
    const bool needsChances = coach() && coach()->stageOf(position()) == Coach::Stage::Ending;
    return needsChances ? matchCoach() : coach() ? &*m_coach : nullptr;
}

void CoachedTab::findCoach() {
    if (!isCoached() || !isVisible() || m_solving.isRunning() || matchCoach())
        return;
    m_solving.start(
        [&type = type(), match = match(),
         known = coach() ? m_coach : std::nullopt](const Progress& progress) {
            MatchCoach found = known ? *known : MatchCoach(rulesOf(type).coach(match.setup, progress));
            found.learn(type, match, progress);
            return found;
        },
        [this, setup = match().setup](MatchCoach found) { welcome(std::move(found), setup); });
}

void CoachedTab::welcome(MatchCoach found, const std::string& setup) {
    const std::shared_ptr<const Coach> before = coach();
    m_coach = std::move(found);
    m_coachedSetup = setup;
    findCoach(); // the table may have changed meanwhile
    if (coach() && coach() != before)
        emit coachReady();
    if (matchCoach())
        emit chancesReady();
    if (m_isHintAwaited)
        hint();
    computerTurns().awaitMove();
}

QLayout* CoachedTab::makeCoachButtons() {
    QBoxLayout* buttons = makeTurnButtons();
    buttons->insertWidget(0, m_hint);
    return buttons;
}

QWidget* CoachedTab::tutorSwitch() const {
    return m_tutor;
}

const std::vector<RankedAction>& CoachedTab::hinted() const {
    static const std::vector<RankedAction> none;
    return m_isPuzzle ? none : m_advice.ranking;
}

std::optional<int> CoachedTab::advised() const {
    return m_advice.ranking.empty() ? std::nullopt : std::optional(m_advice.ranking.front().action);
}

TableButton::Look CoachedTab::lookOf(int action) const {
    using Look = TableButton::Look;
    return advised() == action                               ? Look::Gold
           : advised() || m_isPuzzle || m_card->mainButton() ? Look::Quiet
                                                             : Look::Usual;
}

void CoachedTab::showMatch() {
    m_advice = {};
    m_pending.reset();
    m_isHintAwaited = false;
    m_card->say({});
    TurnTab::showMatch();
    m_hint->setVisible(stage() != Stage::Finished && !isComputersTurn() && isCoached());
    if (std::exchange(m_wasCoached, isCoached()) != isCoached())
        m_tutor->setVisible(isCoached());
    m_tutor->follow(match(), mover());
    findCoach();
}

void CoachedTab::showTableAgain() {
    if (m_pending)
        tell({});
    TurnTab::showTableAgain();
}

void CoachedTab::showEvent(QShowEvent* /*event*/) {
    findCoach();
}

void CoachedTab::pose(const Match& match) {
    m_isPuzzle = true;
    showUnsaved(match);
    waitForPause(); // or a tap too many on the way here would be the answer
}

void CoachedTab::tell(AdviceCard::Words words, Advice advice) {
    m_advice = std::move(advice);
    m_pending.reset();
    m_isHintAwaited = false;
    announce((words.headline + ' ' + words.reason).trimmed());
    m_card->say(std::move(words));
    TurnTab::showTableAgain();
    QAbstractButton* lit = advised() ? buttonFor(m_advice.ranking.front().action) : nullptr;
    setMainButton(m_card->mainButton() ? m_card->mainButton() : lit ? lit : nextButton());
    emit adviceChanged();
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
    if (stage() == Stage::Finished || isComputersTurn()) // a screen reader's press comes a moment late
        return;
    if (!hasChoice() && mayAct(leaveToChance)) {
        tell({tr("There is nothing to choose yet."), tr("Roll first.")});
    } else if (!adviser()) {
        tell({tr("Let me think…")});
        m_isHintAwaited = true;
    } else if (!hasChoice() || markHelped()) { // to be shown the only move is no help
        const Advice advice = m_coach->advise(position());
        const Coach::Explanation why = m_coach->explain(position(), advice);
        const int best = advice.ranking.front().action;
        AdviceCard::Words words{toText(why.advice), toText(why.reason)};
        if (!buttonFor(best))
            words.offers << AdviceCard::Offer{toText(why.button), [this, best] { act(best); }};
        tell(std::move(words), advice);
        // Lights cannot be heard.
        announce(toText(coach()->nameIn(position(), best)) + ". " + toText(why.reason));
        emit hintGiven();
    }
    setFocus();
}

void CoachedTab::act(int action) {
    if (!mayAct(action))
        return;
    if (m_isPuzzle) {
        emit tried(action);
        setFocus();
        return waitForPause();
    }
    if (m_tutor->isChecked() && hasChoice() && m_pending != action && adviser()) {
        if (const Advice advice = m_coach->advise(position()); advice.isCostly(action))
            return askFirst(action, advice);
    }
    TurnTab::act(action);
}

void CoachedTab::askFirst(int action, const Advice& advice) {
    if (!markHelped())
        return;
    tell(
        {tr("Are you sure?"),
         advice.losesLastChance(action)
             ? tr("That choice would give up your last chance of winning.")
             : tr("That choice would cost you %1.").arg(toText(countText(advice.scale, advice.cost(action)))),
         {{tr("Think again"),
           [this] {
               showTableAgain();
               setFocus();
           }},
          {tr("Play anyway"), [this, action] { TurnTab::act(action); }}}});
    m_pending = action;
    setFocus();
    waitForPause();
}

} // namespace parlour
