#include "gui/table/game_tab.h"

#include "core/games/rules.h"
#include "core/text/error.h"
#include "gui/common/changes.h"
#include "gui/common/colours.h"
#include "gui/common/dealer.h"
#include "gui/common/log_text.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/accessibility.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/key_guard.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSettings>

#include <algorithm>

namespace parlour {

GameTab::GameTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings)
    : m_type(type), m_dealer(dealer), m_roster(roster), m_settings(settings),
      m_assigned(dealer.assignment() ? &dealer.assignment()->match : nullptr),
      m_seating(type, roster, settings, m_assigned), m_notice(new Notice(Qt::AlignCenter)),
      m_announcer(new Announcer(this)), m_keys(new KeyGuard(this)), m_celebration(type, this) {
    connect(&m_seating, &Seating::changed, this, [this] {
        seatsChanged();
        prepare();
    });
    connect(&m_seating, &Seating::newcomerSeated, this, qOverload<>(&QWidget::setFocus));
    connect(&dealer.changes(), &Changes::playersChanged, this, &GameTab::reload);
    connect(&roster, &Roster::chosenChanged, this, [this] {
        if (stage() != Stage::Playing && isFree())
            prepare();
    });
}

GameTab::Stage GameTab::stage() const {
    return m_match.id.empty() ? Stage::Ready : m_match.finishedAt == 0 ? Stage::Playing : Stage::Finished;
}

void GameTab::reload() {
    std::optional<Match> unfinished = stage() == Stage::Playing ? std::optional(m_match) : std::nullopt;
    QString problem;
    try {
        unfinished = m_dealer.matches().unfinished(m_type.id);
    } catch (const Error& error) {
        problem = toText(error.reason());
    }
    if (unfinished) {
        m_match = *unfinished;
        m_seating.follow(m_match);
    }
    bool stays = unfinished || stage() == Stage::Finished;
    for (Seat& seat : m_match.seats) {
        if (const Player* player = m_roster.find(seat.playerId)) {
            seat.name = player->getName();
            seat.portrait = player->getPortrait();
        } else if (!skillOf(seat.playerId)) {
            stays = false;
        }
    }
    m_seating.fillEmptySeats();
    seatsChanged();
    if (stays)
        refresh();
    else
        prepare();
    if (!problem.isEmpty())
        m_notice->complain(problem);
}

void GameTab::newGame() {
    leaveMatch([this] { prepare(); });
}

void GameTab::seatChosen() {
    if (stage() == Stage::Playing)
        return;
    if (!m_roster.chosen().empty()) {
        m_seating.seatChosen();
        seatsChanged();
    }
    prepare();
}

void GameTab::challenge(Skill skill, std::vector<std::string> people) {
    people.push_back(computerId(skill));
    leaveMatch([this, people] { m_seating.seat(people); });
}

void GameTab::leaveMatch(const std::function<void()>& then) {
    if (stage() != Stage::Playing)
        return then();
    confirm(this, tr("Abandon this game? It will not be kept in the history."), tr("Abandon"), [this, then] {
        if (m_notice->attempt([this] { m_dealer.matches().abandon(m_type.id); }))
            then();
    });
}

void GameTab::rematch() {
    if (stage() != Stage::Playing)
        prepare();
}

bool GameTab::play(const std::function<void(Match&)>& move, const std::function<void()>& saved) {
    return playMany(1, move, saved);
}

bool GameTab::playMany(int count, const std::function<void(Match&)>& move,
                       const std::function<void()>& saved) {
    const bool wasPlaying = stage() == Stage::Playing;
    std::int64_t record = 0;
    const bool played = m_notice->attempt([&] {
        std::vector<Match> next(count, wasPlaying ? m_match : newMatch());
        std::ranges::for_each(next, move);
        record = m_dealer.history().record(m_type.id).value_or(Record()).score;
        m_match = m_dealer.commitAll(std::move(next)).back();
    });
    if (played) {
        if (saved)
            saved();
        // Where one key is a whole match, quick taps are meant.
        if (wasPlaying && stage() == Stage::Finished)
            m_keys->waitAtResult();
        else
            m_keys->waitForPause(false);
        m_motion.play();
        refresh();
        m_announcer->announce(announcement());
        const Celebration::Cheer cheer = m_celebration.follow(m_match, record);
        if (!cheer.news.isEmpty())
            m_notice->inform(cheer.news);
        if (m_match.moveCount() > 0)
            emit sounded(cheer.sound.value_or(soundOfMove()));
    }
    return played;
}

bool GameTab::playOn(const std::function<void(Play&)>& moves, const std::function<void()>& saved) {
    return play(
        [&](Match& next) {
            Play rules(m_type, next);
            moves(rules);
            next = rules.match();
        },
        saved);
}

bool GameTab::amend(const std::function<void(Match&)>& change) {
    return m_notice->attempt([&] {
        Match next = m_match;
        change(next);
        if (next != m_match)
            m_match = m_dealer.commit(std::move(next));
    });
}

void GameTab::showUnsaved(Match match) {
    m_match = std::move(match);
    refresh();
}

void GameTab::waitForPause(bool waits) {
    m_keys->waitForPause(waits);
}

void GameTab::announce(const QString& text) {
    m_announcer->announce(text);
}

QString GameTab::announcement() const {
    return stage() == Stage::Finished ? toText(Message::join(rulesOf(m_type).describe(m_match), ". "))
                                      : QString();
}

void GameTab::prepare() {
    if (m_seating.lagsBehindChosen()) {
        m_seating.seatChosen();
        seatsChanged();
    }
    m_keys->waitForPause(false);
    m_motion.stop();
    m_announcer->announce({});
    m_notice->inform({});
    // A mistake is shown when somebody tries to play; until then the last good setup stands.
    m_match = m_type.newMatch(m_match.game.empty() ? m_type.defaultSetup : m_match.setup);
    m_hasSetup = false;
    try {
        m_match.setup = setup();
        m_hasSetup = true;
        m_match = newMatch();
    } catch (const Error& error) {
        qDebug("Not ready to play: %s", logTextOf(error).c_str());
    }
    refresh();
}

void GameTab::refresh() {
    const QWidget* focused = window()->focusWidget();
    const bool wasOurs = focused && isAncestorOf(focused);
    showMatch();
    if (wasOurs && !(focused->isVisibleTo(this) && focused->isEnabled()))
        setFocus();
    emit matchShown(m_match);
}

void GameTab::hideUnlessFree(std::initializer_list<QWidget*> controls) const {
    for (QWidget* control : controls) {
        if (!isFree())
            control->hide();
    }
}

void GameTab::setMainButton(QAbstractButton* button) {
    m_mainButton = button;
    setFocusProxy(button);
}

QAbstractButton* GameTab::makeSmallButton(const QString& text, const std::function<void()>& action,
                                          std::function<bool()> shows) {
    auto* button = new TableButton(text, TableButton::Kind::Small, action);
    connect(this, &GameTab::matchShown, button, [this, button, shows = std::move(shows)] {
        if (button->hasFocus() && !shows())
            setFocus();
        button->setVisible(shows());
    });
    return button;
}

QAbstractButton* GameTab::makeAbandonButton() {
    return makeSmallButton(
        tr("Abandon game"), [this] { newGame(); }, [this] { return stage() == Stage::Playing && isFree(); });
}

QAbstractButton* GameTab::makeAddSeatButton() {
    return makeSmallButton(
        tr("Add a seat"), [this] { setSeatCount(seatCount() + 1); },
        [this] { return stage() != Stage::Playing && seatCount() < m_type.maxSeats && isFree(); });
}

QAbstractButton* GameTab::makeRemoveSeatButton() {
    return makeSmallButton(
        tr("Remove a seat"), [this] { setSeatCount(seatCount() - 1); },
        [this] { return stage() != Stage::Playing && seatCount() > m_type.minSeats; });
}

Label* GameTab::makeBanner(double textScale) const {
    Label* banner = Label::centred({}, textScale, true);
    banner->revealWith(m_motion);
    return banner;
}

void GameTab::showResult(Label* banner, const QString& text) const {
    const bool won = std::any_of(m_match.seats.begin(), m_match.seats.end(), [](const Seat& seat) {
        return (seat.outcome == Outcome::Win || seat.outcome == Outcome::None) && seat.score >= 0;
    });
    if (stage() == Stage::Finished)
        banner->setPlaque(won ? colours::gold : colours::ivory, colours::ink);
    else
        banner->setPlaque({}, colours::chalk);
    banner->setText(text);
}

void GameTab::keyPressEvent(QKeyEvent* event) {
    const bool isMainKey =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // A text field passes Enter on after it has acted on it.
    if (isMainKey && m_mainButton && !qobject_cast<QLineEdit*>(focusWidget()))
        m_mainButton->click();
    else
        Table::keyPressEvent(event);
}

Match GameTab::newMatch() const {
    if (m_assigned)
        return *m_assigned;
    Match next = m_type.newMatch(setup());
    m_seating.seatEverybody(next);
    return next;
}

} // namespace parlour
