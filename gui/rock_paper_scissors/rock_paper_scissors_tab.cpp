#include "gui/rock_paper_scissors/rock_paper_scissors_tab.h"

#include "core/exchange/exports.h"
#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "core/storage/database.h"
#include "core/text/utc_time.h"
#include "gui/common/changes.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/rock_paper_scissors/hands.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/player_picker.h"
#include "gui/widgets/table_button.h"
#include "gui/widgets/text_view.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace parlour {
namespace {
constexpr int recentRounds = 50;
}

RockPaperScissorsTab::RockPaperScissorsTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(rockPaperScissorsType(), dealer, roster, settings), m_banner(makeBanner(1.5)),
      m_hands(new Hands(motion())), m_playerPick(Label::centred()), m_computerPick(Label::centred()),
      m_tally(Label::centred({}, 0.9, true)), m_recent(new TextView(tr("Recent rounds"))),
      m_field(new QLineEdit) {
    m_playerPick->revealWith(motion());
    m_computerPick->revealWith(motion());
    setTextScale(m_recent, 0.75);
    m_recent->setFrameShape(QFrame::NoFrame);
    QBoxLayout* throws = row({gap, gap});
    const QStringList names{tr("Rock"), tr("Paper"), tr("Scissors")};
    for (const Hand hand : allHands) {
        auto* choice = new TableButton(names[static_cast<int>(hand) - 1], TableButton::Kind::Plain,
                                       [this, hand] { playHand(hand); });
        choice->setPicture([hand](QPainter& painter, const QRectF& box) { paintHand(painter, box, hand); });
        throws->insertWidget(throws->count() - 1, choice);
        if (hand == Hand::Rock)
            setMainButton(choice);
    }
    setContent(column({
        row({labelFor(picker(0), tr("Player")), {picker(0), 1}, gap}),
        m_banner,
        {row({{column({{m_hands, 1}, row({{m_playerPick, 1}, {m_computerPick, 1}})}), 3},
              {column({m_tally, {m_recent, 1}}), 2}}),
         1},
        throws,
        row({labelFor(m_field, tr("Type in 'rock' 'paper' or 'scissors' to play.")), {m_field, 1}}),
        notice(),
    }));
    connect(m_field, &QLineEdit::returnPressed, this, &RockPaperScissorsTab::playTyped);
    connect(&dealer.changes(), &Changes::historyChanged, this, &RockPaperScissorsTab::seatsChanged);
    connect(&m_reading, &Job::failed, notice(), &Notice::complain);
}

RockPaperScissorsTab::Past RockPaperScissorsTab::readPast(const std::string& databasePath,
                                                          const std::string& playerId,
                                                          const Progress& progress) {
    Database database(databasePath);
    const HistoryStore history(database);
    const std::string& game = rockPaperScissorsType().id;
    const HistoryListing listing =
        listHistory(history, {.game = game, .players = {playerId}}, {}, {}, progress);
    Past past{listing.totals.empty() ? PlayerTotals() : listing.totals.front(), {}};
    for (auto index = std::min<std::size_t>(listing.keys.size(), recentRounds); index-- > 0;) {
        if (std::optional<Match> round = history.find(listing.keys[index]))
            past.rounds.push_back(std::move(*round));
    }
    return past;
}

void RockPaperScissorsTab::seatsChanged() {
    const Player* player = picker(0)->player();
    m_reading.start([path = dealer().databasePath(), id = player ? player->getId() : ""](
                        const Progress& progress) { return readPast(path, id, progress); },
                    [this](Past past) {
                        m_past = std::move(past);
                        showPast();
                    });
}

bool RockPaperScissorsTab::playHand(Hand hand) {
    if (!play([&](Match& next) { playRound(next, {hand, randomHand(dealer().random())}); }))
        return false;
    if (m_reading.isRunning()) {
        seatsChanged(); // the read under way may or may not have seen this round
        return true;
    }
    m_past.tally.count(match().seats.front().outcome);
    m_past.rounds.push_back(match());
    if (m_past.rounds.size() > recentRounds)
        m_past.rounds.erase(m_past.rounds.begin());
    showPast();
    return true;
}

void RockPaperScissorsTab::playTyped() {
    Hand hand{};
    if (notice()->attempt([&] { hand = parseHand(m_field->text().toStdString(), installedLanguage()); }) &&
        playHand(hand))
        m_field->clear();
    else
        m_field->selectAll();
}

void RockPaperScissorsTab::keyPressEvent(QKeyEvent* event) {
    const qsizetype index = QList<int>{Qt::Key_R, Qt::Key_P, Qt::Key_S}.indexOf(event->key());
    if (index >= 0 && !(event->modifiers() & ~Qt::ShiftModifier))
        playHand(allHands[index]);
    else
        GameTab::keyPressEvent(event);
}

void RockPaperScissorsTab::showMatch() {
    const bool played = stage() == Stage::Finished;
    const std::vector<Message> lines = played ? type().describe(match()) : std::vector<Message>();
    m_hands->setRound(played ? std::optional(roundOf(match())) : std::nullopt);
    m_computerPick->setText(played ? toText(lines[0]) : tr("The computer"));
    m_playerPick->setText(played ? toText(lines[1]) : tr("You"));
    showResult(m_banner, played ? toText(lines[2]) : tr("Welcome to Rock Paper Scissors!"));
}

void RockPaperScissorsTab::showPast() {
    const PlayerTotals& tally = m_past.tally;
    m_tally->setText(tr("Won %L1 · Lost %L2 · Tied %L3").arg(tally.won).arg(tally.lost).arg(tally.tied));
    QStringList lines{toText(historyHeading())};
    for (const Match& round : m_past.rounds)
        lines << toText(type().summarise(round));
    if (m_past.rounds.empty())
        lines << tr("Choose Rock, Paper or Scissors to play your first round.");
    m_recent->setPlainText(lines.join('\n'));
    m_recent->moveCursor(QTextCursor::End);
}

} // namespace parlour
