#include "gui/table/turn_tab.h"

#include "core/games/ladder.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/table_button.h"

#include <QShortcut>

#include <algorithm>

namespace parlour {

using namespace std::chrono_literals;

TurnTab::TurnTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(type, dealer, roster, settings),
      m_skip(new TableButton(tr("Skip"), TableButton::Kind::Main, [this] { m_computers.skip(); })),
      m_playAgain(new TableButton(tr("Play again"), TableButton::Kind::Main, [this] { rematch(); })),
      m_climb(new TableButton({}, TableButton::Kind::Plain, [this] { climb(); })),
      m_computers(*this, dealer.random(),
                  {.act = [this](int action) { return perform(action); },
                   .pause = [this] { return m_takenBack    ? 3000ms
                                            : isDramatic() ? 1900ms
                                                           : 1100ms; },
                   .coach = [this] { return computersCoach(); }}) {}

QBoxLayout* TurnTab::makeTurnButtons() {
    return row({m_skip, m_playAgain, m_climb});
}

QWidget* TurnTab::makeTakeBackButton() {
    QAbstractButton* button = makeSmallButton(
        tr("Take back"), [this] { takeBack(); }, [this] { return m_takenBack.has_value(); });
    button->setToolTip(QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText));
    auto* keys = new QShortcut(this);
    keys->setKeys({Qt::Key_Backspace, QKeySequence::Undo});
    connect(keys, &QShortcut::activated, this, &TurnTab::takeBack);
    return button;
}

bool TurnTab::isComputersTurn() const {
    return stage() == Stage::Playing && skillOf(match().seats[mover()].playerId);
}

bool TurnTab::mayAct(int action) const {
    return !isComputersTurn() && std::ranges::count(m_actions, action) > 0;
}

QAbstractButton* TurnTab::nextButton() const {
    return stage() == Stage::Finished ? m_playAgain : isComputersTurn() ? m_skip : m_usualButton;
}

void TurnTab::showMatch() {
    const Play& game = m_play.emplace(type(), match());
    m_takenBack = takenBack(type(), match());
    m_actions = game.turn() ? game.turn()->actions() : std::vector<int>();
    m_usualButton = showTable();
    m_skip->setVisible(isComputersTurn());
    m_playAgain->setVisible(stage() == Stage::Finished);
    const std::optional<Skill> next = nextChallenge();
    m_climb->setText(next ? tr("Challenge %1").arg(toText(computerName(*next).display())) : QString());
    m_climb->setVisible(next.has_value());
    setMainButton(nextButton());
}

std::optional<Skill> TurnTab::nextChallenge() const {
    const std::set<Skill> beaten = computersBeatenIn(match());
    const std::optional<Skill> next = beaten.empty() ? std::nullopt : nextOnLadder(type(), beaten);
    return next && canSeat(*next) ? next : std::nullopt;
}

void TurnTab::climb() {
    std::vector<std::string> people;
    for (const Seat& seat : match().seats) {
        if (!skillOf(seat.playerId))
            people.push_back(seat.playerId);
    }
    if (const std::optional<Skill> next = nextChallenge())
        challenge(*next, people);
}

void TurnTab::showTableAgain() {
    m_usualButton = showTable();
    setMainButton(m_usualButton);
}

void TurnTab::act(int action) {
    const std::size_t seat = mover();
    const QAbstractButton* button = m_usualButton;
    if (!mayAct(action) || !perform(action))
        return;
    setFocus();
    // Or a tap too many would be the next seat's move, or a choice where a roll was meant.
    if (mover() != seat || (m_usualButton != button && hasChoice()))
        waitForPause();
}

bool TurnTab::perform(int action) {
    return playOn([&](Play& game) { game.act(action, dealer().random()); });
}

void TurnTab::takeBack() {
    if (!m_takenBack || !amend([this](Match& next) { next = takenBack(type(), next).value(); }))
        return;
    refresh();
    setFocus();
    announce(tr("Taken back.") + ' ' + announcement());
}

void TurnTab::rematch() {
    if (stage() == Stage::Playing)
        return;
    if (stage() == Stage::Finished)
        rotateSeats();
    if (!match().seats.empty() && skillOf(match().seats.front().playerId))
        play([](Match&) {});
}

} // namespace parlour
