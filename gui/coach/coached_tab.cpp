#include "gui/coach/coached_tab.h"

#include "core/games/rules.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"

#include <QApplication>
#include <QSettings>
#include <QShortcut>

#include <algorithm>

namespace parlour {

using namespace std::chrono_literals;
using Kind = TableButton::Kind;

CoachedTab::CoachedTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(type, dealer, roster, settings), m_advice(new Notice(Qt::AlignCenter)),
      m_playAnyway(new TableButton(tr("Play anyway"), Kind::Plain, [this] { perform(m_pending.value()); })),
      m_thinkAgain(new TableButton(tr("Think again"), Kind::Main, [this] { refresh(); })),
      m_tutorButtons(panel(row({gap, m_thinkAgain, m_playAnyway, gap}))),
      m_adviceArea(panel(column({m_advice, m_tutorButtons}))),
      m_hint(new TableButton(tr("Hint"), Kind::Plain, [this] { hint(); })),
      m_skip(new TableButton(tr("Skip"), Kind::Main, [this] { skip(); })),
      m_playAgain(new TableButton(tr("Play again"), Kind::Main, [this] { rematch(); })),
      m_tutor(new TableButton(tr("Tutor"), Kind::Small, [] {})) {
    m_tutor->setToolTip(tr("Speaks up before a costly choice"));
    m_tutor->setCheckable(true);
    m_tutor->setChecked(settings.value("coach/tutor").toBool() && isFree());
    if (!isFree()) // advice is theory
        m_tutor->hide();
    connect(m_tutor, &QAbstractButton::toggled, this,
            [&settings](bool on) { settings.setValue("coach/tutor", on); });
    m_pace.setSingleShot(true);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget()) // a question or an import pauses play
            pace();
        else
            moveComputer();
    });
    connect(&m_solving, &Job::failed, notice(), &Notice::complain);
}

std::shared_ptr<const Coach> CoachedTab::coach() const {
    const auto found = m_coaches.find(match().setup);
    return found == m_coaches.end() ? nullptr : found->second;
}

void CoachedTab::findCoach() {
    if (coach() || !isFree() || !isVisible() || m_solving.isRunning())
        return;
    m_solving.start([&game = type(), setup = match().setup](
                        const Progress& progress) { return rulesOf(game).coach(setup, progress); },
                    [this, setup = match().setup](std::shared_ptr<const Coach> made) {
                        m_coaches[setup] = std::move(made);
                        findCoach(); // the setup may have changed meanwhile
                        pace();
                        if (coach())
                            emit coachReady();
                    });
}

QLayout* CoachedTab::makeCoachButtons() {
    return row({m_hint, m_skip, m_playAgain});
}

QWidget* CoachedTab::makeTakeBackButton() {
    QAbstractButton* button = makeSmallButton(
        tr("Take back"), [this] { takeBack(); }, [this] { return m_takenBack.has_value(); });
    button->setToolTip(QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText));
    auto* keys = new QShortcut(this);
    keys->setKeys({Qt::Key_Backspace, QKeySequence::Undo});
    connect(keys, &QShortcut::activated, this, &CoachedTab::takeBack);
    return button;
}

QWidget* CoachedTab::tutorSwitch() const {
    return m_tutor;
}

bool CoachedTab::isComputersTurn() const {
    return stage() == Stage::Playing && skillOf(match().seats[m_mover].playerId);
}

bool CoachedTab::mayAct(int action) const {
    return !isComputersTurn() && std::ranges::count(m_actions, action) > 0;
}

void CoachedTab::showMatch() {
    const Play& game = m_play.emplace(type(), match());
    m_takenBack = takenBack(type(), match());
    m_hinted.clear();
    m_mover = game.turn() ? game.turn()->seat : 0;
    m_actions = game.turn() ? game.turn()->actions() : std::vector<int>();
    m_usualButton = showTable();
    m_hint->setVisible(stage() != Stage::Finished && !isComputersTurn() && isFree());
    m_skip->setVisible(isComputersTurn());
    m_playAgain->setVisible(stage() == Stage::Finished);
    advise({});
    findCoach();
    pace();
}

void CoachedTab::showTableAgain() {
    m_usualButton = showTable();
    if (m_pending)
        advise({});
    else
        setMainButton(m_usualButton);
}

void CoachedTab::showEvent(QShowEvent* /*event*/) {
    findCoach();
    pace();
}

void CoachedTab::hideEvent(QHideEvent* /*event*/) {
    m_pace.stop();
}

void CoachedTab::advise(const QString& words, std::optional<int> pending) {
    m_pending = pending;
    m_advice->inform(words);
    m_tutorButtons->setVisible(pending.has_value());
    setMainButton(pending                      ? m_thinkAgain
                  : stage() == Stage::Finished ? m_playAgain
                  : isComputersTurn()          ? m_skip
                                               : m_usualButton);
}

// The mark is saved before the advice is shown, as a move is.
bool CoachedTab::markHelped() {
    return amend([this](Match& next) { next.seats[m_mover].helped = true; });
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
    if (m_actions.size() < 2)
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
    const bool asks = m_tutor->isChecked() && coach() && m_actions.size() > 1 && m_pending != action;
    const double cost = asks ? costOf(*coach(), rankActions(*coach(), position()), action) : 0;
    if (!asks || cost < coach()->scale().costly) {
        perform(action);
    } else if (markHelped()) {
        advise(tr("Are you sure? That choice would cost you %1.").arg(toText(amountText(*coach(), cost))),
               action);
        setFocus();
        waitForPause();
    }
}

void CoachedTab::perform(int action) {
    const std::size_t mover = m_mover;
    const QAbstractButton* button = m_usualButton;
    if (!playOn([&](Play& game) { game.act(action, dealer().random()); }))
        return;
    setFocus();
    // Or a tap too many would be the next seat's move, or a choice where a roll was meant.
    if (m_mover != mover || (m_usualButton != button && m_actions.size() > 1))
        waitForPause();
}

void CoachedTab::takeBack() {
    if (!m_takenBack || !amend([this](Match& next) { next = takenBack(type(), next).value(); }))
        return;
    refresh();
    setFocus();
    announce(tr("Taken back.") + ' ' + announcement());
}

void CoachedTab::pace() {
    if (!isComputersTurn() || !isVisible())
        m_pace.stop();
    else if (!m_pace.isActive())
        m_pace.start(m_takenBack ? 3s : isDramatic() ? 1900ms : 1100ms);
}

bool CoachedTab::moveComputer() {
    m_pace.stop();
    // If it is waiting for the coach, or its move cannot be saved, it is asked again by the coach or by Skip.
    const std::optional<int> action =
        isComputersTurn() ? computerAction(type(), *m_play, coach().get(), dealer().random()) : std::nullopt;
    return action && playOn([&](Play& game) { game.act(*action, dealer().random()); });
}

void CoachedTab::skip() {
    const std::size_t mover = m_mover;
    for (bool moved = true; moved && m_mover == mover;)
        moved = moveComputer();
}

void CoachedTab::rematch() {
    if (stage() == Stage::Playing)
        return;
    if (stage() == Stage::Finished)
        rotateSeats();
    if (!match().seats.empty() && skillOf(match().seats.front().playerId))
        play([](Match&) {});
}

} // namespace parlour
