#include "gui/games/rock_paper_scissors/rock_paper_scissors_tab.h"

#include "core/exchange/exports.h"
#include "core/games/rock_paper_scissors/habits.h"
#include "core/games/rock_paper_scissors/losing_run.h"
#include "core/games/rock_paper_scissors/rock_paper_scissors.h"
#include "core/games/rules.h"
#include "core/odds/wording.h"
#include "core/text/utc_time.h"
#include "gui/common/changes.h"
#include "gui/common/colours.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/controls/text_view.h"
#include "gui/games/rock_paper_scissors/challenge_track.h"
#include "gui/games/rock_paper_scissors/hands.h"
#include "gui/games/rock_paper_scissors/running_score.h"
#include "gui/table/player_picker.h"

#include <QLineEdit>
#include <QSettings>
#include <QShortcut>

namespace parlour {
namespace {

constexpr const char* learnerKey = "rock-paper-scissors/learner";

} // namespace

RockPaperScissorsTab::RockPaperScissorsTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(rockPaperScissorsType(), dealer, roster, settings),
      m_challenge(new TableButton(tr("Challenge the Learner"), TableButton::Kind::Plain, [] {})),
      m_forget(new TableButton(tr("Forget me"), TableButton::Kind::Small, [this] { forget(); })),
      m_banner(makeBanner(1.3)), m_hands(new Hands(motion())), m_playerPick(Label::centred()),
      m_computerPick(Label::centred()), m_insight(Label::centred({}, 0.88)),
      m_tally(Label::centred({}, 1, true)), m_track(new ChallengeTrack(motion())), m_verdict(makeBanner(1)),
      m_playAgain(new TableButton(tr("Play again"), TableButton::Kind::Main, [this] { playAgain(); })),
      m_showPast(new TableButton(tr("Recent rounds"), TableButton::Kind::Small, [] {})), m_score(new Chart),
      m_recent(new TextView(tr("Recent rounds"))), m_field(new QLineEdit) {
    m_challenge->setToolTip(tr("It learns your habits. Can you stay unpredictable?"));
    m_challenge->setAccessibleName(m_challenge->text());
    m_challenge->setCheckable(true);
    m_challenge->setChecked(
        openingSetup(settings.value(learnerKey).toBool() ? learningOpponent : randomOpponent) ==
        learningOpponent);
    hideUnlessFree({m_challenge});
    for (Label* label : {m_playerPick, m_computerPick, m_insight})
        label->revealWith(motion());
    m_verdict->setPlaque(colours::ivory, colours::ink);
    QBoxLayout* round = column({m_banner, {m_hands, 1}, row({{m_playerPick, 1}, {m_computerPick, 1}})});
    setContent(column({
        row({labelFor(picker(0), tr("Player")), {picker(0), 1}, m_challenge, m_forget}),
        {row({{round, 3}, {makePast(), 2}}), 1},
        row({gap, {m_tally, 2}, {row({gap, m_showPast}), 1}}),
        row({{m_verdict, 1}, m_playAgain}),
        m_track,
        m_insight,
        makeThrows(),
        row({labelFor(m_field, tr("Type in 'rock' 'paper' or 'scissors' to play.")), {m_field, 1}}),
        notice(),
    }));
    connect(m_challenge, &QAbstractButton::toggled, this, [this, &settings](bool learns) {
        settings.setValue(learnerKey, learns);
        readStanding();
        prepare();
        setFocus();
    });
    connect(m_field, &QLineEdit::returnPressed, this, &RockPaperScissorsTab::playTyped);
    connect(&dealer.changes(), &Changes::historyChanged, this, &GameTab::reload);
    connect(&m_counting, &Job::failed, notice(), &Notice::complain);
}

QLayout* RockPaperScissorsTab::makeThrows() {
    QBoxLayout* throws = row({gap, gap});
    const QStringList names{tr("Rock"), tr("Paper"), tr("Scissors")};
    for (const Hand hand : allHands) {
        auto* choice = new TableButton(names[static_cast<int>(hand) - 1], TableButton::Kind::Plain,
                                       [this, hand] { playHand(hand); });
        choice->setPicture([hand](QPainter& painter, const QRectF& box) { paintHand(painter, box, hand); });
        // A text field takes a letter before any shortcut does.
        const Qt::Key letter = std::array{Qt::Key_R, Qt::Key_P, Qt::Key_S}.at(static_cast<int>(hand) - 1);
        (new QShortcut(letter, this, [this, hand] { playHand(hand); }))->setAutoRepeat(false);
        choice->setToolTip(QKeySequence(letter).toString());
        throws->insertWidget(throws->count() - 1, choice);
        if (hand == Hand::Rock)
            setMainButton(choice);
    }
    return throws;
}

QWidget* RockPaperScissorsTab::makePast() {
    setTextScale(m_score, 0.72);
    setTextScale(m_recent, 0.72);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QWidget* past = panel(column({{m_score, 1}, {m_recent, 1}}));
    past->hide();
    m_showPast->setCheckable(true);
    connect(m_showPast, &QAbstractButton::toggled, this, [this, past](bool shows) {
        past->setVisible(shows);
        refresh();
    });
    return past;
}

std::string RockPaperScissorsTab::setup() const {
    return m_challenge->isChecked() ? learningOpponent : randomOpponent;
}

std::string RockPaperScissorsTab::playerId() const {
    return picker(0)->player() ? picker(0)->player()->getId() : "";
}

void RockPaperScissorsTab::seatsChanged() {
    m_rival = {};
    notice()->attempt([this] { m_rival = Rival(dealer().history(), playerId()); });
    readStanding();
}

// The history is counted up to the last second, and later rounds as they come, so play never restarts the
// count.
void RockPaperScissorsTab::readStanding() {
    const HistoryFilter filter{
        .game = type().id, .players = {playerId()}, .to = currentTime() - 1, .setup = setup()};
    m_standing = {};
    m_uncounted.clear();
    for (const Match& round : m_rival.rounds()) {
        if (round.finishedAt > filter.to && round.setup == filter.setup)
            m_uncounted.push_back(round.seats.front().outcome);
    }
    const auto count = [filter](Database& database, const Progress& progress) {
        Standing earlier;
        HistoryStore(database).scan(
            filter, [&](MatchRows rows) { earlier.add(rows.front().outcome); }, progress);
        return earlier;
    };
    m_counting.startInStore(dealer().databasePath(), count, [this](const Standing& earlier) {
        m_standing = earlier;
        for (const Outcome outcome : m_uncounted)
            m_standing.add(outcome);
        if (m_standing.played() > 0)
            m_doneWithVerdict = playerId();
        showStanding();
    });
}

bool RockPaperScissorsTab::playHand(Hand hand) {
    const auto move = [&](Play& round) {
        const Hand reply = m_rival.pick(round.match().setup, dealer().random());
        round.make(static_cast<int>(hand));
        round.make(static_cast<int>(reply));
    };
    const learner::PerThrow given =
        setup() == learningOpponent ? m_rival.learner().chances() : learner::PerThrow();
    return playOn(move, [&] {
        m_chancesGiven = given;
        m_rival.observe(match());
        if (m_counting.isRunning())
            m_uncounted.push_back(match().seats.front().outcome);
        else
            m_standing.add(match().seats.front().outcome);
        if (m_standing.played() == 0)
            m_doneWithVerdict.clear();
    });
}

void RockPaperScissorsTab::playTyped() {
    Hand hand{};
    if (notice()->attempt([&] { hand = parseHand(m_field->text().toStdString(), installedLanguage()); }) &&
        playHand(hand))
        m_field->clear();
    else
        m_field->selectAll();
}

void RockPaperScissorsTab::forget() {
    if (!notice()->attempt([this] { Rival::forget(dealer().history(), playerId()); }))
        return;
    seatsChanged();
    prepare();
    notice()->inform(tr("The Learner has forgotten you. Your history is still there."));
}

void RockPaperScissorsTab::playAgain() {
    m_doneWithVerdict = playerId();
    prepare();
    setFocus();
}

QString RockPaperScissorsTab::announcement() const {
    return GameTab::announcement() + (m_playAgain->isHidden() ? QString() : ' ' + m_verdict->text());
}

void RockPaperScissorsTab::showMatch() {
    const bool played = stage() == Stage::Finished;
    const std::vector<Message> lines = played ? rulesOf(type()).describe(match()) : std::vector<Message>();
    m_hands->setRound(played ? std::optional(roundOf(match())) : std::nullopt);
    m_computerPick->setText(played                     ? toText(lines[0])
                            : m_challenge->isChecked() ? tr("The Learner")
                                                       : tr("The computer"));
    m_playerPick->setText(played ? toText(lines[1]) : tr("You"));
    showResult(m_banner, played ? toText(lines[2]) : tr("Welcome to Rock Paper Scissors!"));

    const bool learns = setup() == learningOpponent;
    m_forget->setVisible(learns);
    m_challenge->setText(learns ? tr("Playing the Learner") : tr("Challenge the Learner"));
    QStringList insights;
    if (learns) {
        const auto percent = [this](int hand) { return toText(percentText(m_chancesGiven.at(hand))); };
        insights << (played ? tr("The Learner expected rock %1, paper %2, scissors %3.")
                                  .arg(percent(0), percent(1), percent(2))
                            : tr("The Learner remembers %Ln round(s) of yours.", nullptr,
                                 static_cast<int>(m_rival.remembered().size())))
                 << toText(describeHabit(m_rival.remembered()));
    }
    if (const std::optional<Message> run = describeLosingRun(m_rival.rounds(), setup()); run && played)
        insights << toText(*run);
    m_insight->setText(insights.join('\n'));
    m_insight->setVisible(!insights.isEmpty() && !m_showPast->isChecked()); // the rounds need its room
    showStanding();
    showPast();
}

void RockPaperScissorsTab::showStanding() {
    // A throw begins the next challenge, so the verdict outlasts a few, or a quick player would never see it.
    constexpr int roundsOfVerdict = 5;
    const bool isCounted = !m_counting.isRunning();
    const bool isChallenge = isCounted && isFree() && setup() == learningOpponent;
    const std::optional<Message> verdict = m_standing.verdict();
    const bool showsVerdict =
        isChallenge && verdict && m_doneWithVerdict != playerId() && m_standing.played() <= roundsOfVerdict;
    const bool isAtFinish = showsVerdict && m_standing.played() == 0;
    if (isCounted)
        m_tally->setText(toText(m_standing.tally()));
    m_verdict->setText(showsVerdict ? toText(*verdict) : QString());
    m_verdict->setVisible(showsVerdict);
    m_playAgain->setVisible(isAtFinish);
    m_track->setStanding(m_standing);
    m_track->setVisible(isChallenge && !isAtFinish);
}

void RockPaperScissorsTab::showPast() {
    constexpr std::size_t roundsListed = 20;
    if (!m_showPast->isChecked())
        return;
    const std::span<const Match> rounds = m_rival.rounds();
    m_score->setFigure(runningScore(m_rival.rounds(), setup()));
    QStringList lines{toText(historyHeading())};
    for (const Match& round : rounds.last(std::min(rounds.size(), roundsListed)))
        lines << toText(type().summarise(round));
    if (rounds.empty())
        lines << tr("Choose Rock, Paper or Scissors to play your first round.");
    m_recent->setPlainText(lines.join('\n'));
    m_recent->moveCursor(QTextCursor::End);
}

} // namespace parlour
