#include "gui/odds/odds_panel.h"

#include "core/games/chances.h"
#include "core/games/rules.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/accessibility.h"
#include "gui/controls/job_bar.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/odds/chances_bar.h"
#include "gui/odds/odds_charts.h"
#include "gui/odds/odds_chooser.h"
#include "gui/odds/simulator_bar.h"
#include "gui/odds/tally_field.h"

#include <QSettings>

namespace parlour {

using Source = OddsQuestion::Source;

OddsPanel::OddsPanel(const GameType& type, const std::string& databasePath, const Changes& changes,
                     Exporter& exporter, std::uint64_t seed)
    : ScalingPanel({380, 600}, 13, 0), m_type(type), m_model(type, databasePath, changes, seed),
      m_chances(new ChancesBar), m_rarity(new Label), m_subject(Label::heading({}, 1.1)),
      m_unfold(button({}, this,
                      [this] {
                          if (m_settings)
                              m_settings->setValue(foldKey(), !m_isUnfolded);
                          setUnfolded(!m_isUnfolded);
                      })),
      m_fill(new QPushButton(tr("Fill the window"))), m_chooser(new OddsChooser),
      m_charts(new OddsCharts(exporter)), m_notice(new Notice), m_announcer(new Announcer(this)),
      m_tallies(new TallyField), m_simulator(new SimulatorBar(*m_notice)), m_whyNoOdds(Label::centred()) {
    setTextScale(m_rarity, 1, true);
    m_fill->setCheckable(true);
    m_fill->setAutoDefault(true);
    m_fill->setFocusPolicy(Qt::TabFocus); // Space goes on playing after a click
    connect(m_fill, &QPushButton::toggled, this, &OddsPanel::fillRequested);
    m_odds =
        panel(column({m_chances, m_rarity, m_subject, m_chooser, {m_charts, 1}, m_tallies, m_simulator}));
    m_odds->layout()->setSpacing(4); // the style's own gaps would leave a small screen no room for the chart
    m_whyNoOdds->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_whyNoOdds->hide();
    setContent(column({row({{Label::heading(tr("Odds"), 1.45), 1}, m_fill, m_unfold}),
                       {m_odds, 1},
                       {m_whyNoOdds, 1},
                       m_notice,
                       new JobBar(&m_model.job())}));
    connect(&m_model.job(), &Job::progressed, this, &OddsPanel::hideStaleOdds);
    connect(&m_model.job(), &Job::cancelled, this, &OddsPanel::hideStaleOdds);
    connect(&m_model.job(), &Job::failed, this, &OddsPanel::hideStaleOdds);
    connect(m_chooser, &OddsChooser::changed, this, [this] {
        if (m_followsMatch)
            showMatch(m_match);
    });
    connect(m_tallies, &TallyField::edited, this, &OddsPanel::readTallies);
    connect(m_simulator, &SimulatorBar::trialsRequested, this, [this](std::int64_t trials) {
        turnTo(Source::Simulation);
        m_model.simulate(trials);
    });
    connect(m_simulator, &SimulatorBar::resetRequested, this, [this] {
        turnTo(Source::Simulation);
        m_model.resetSimulation();
    });
    connect(&m_model, &OddsModel::answered, this, &OddsPanel::showAnswer);
    connect(&m_model.job(), &Job::failed, m_notice, &Notice::complain);
    setUnfolded(true);
}

OddsPanel::OddsPanel(const GameType& type, const Dealer& dealer, Exporter& exporter, std::uint64_t seed,
                     QSettings& settings, Classes& classes)
    : OddsPanel(type, dealer.databasePath(), dealer.changes(), exporter, seed) {
    keepTalliesIn(settings);
    offerClasses(classes);
}

// The Lab has its own, so that a teacher's trees do not unfold the games too.
QString OddsPanel::foldKey() const {
    return m_hasOwnPages ? "view/details/" + toText(m_type.id) : "view/details/games";
}

void OddsPanel::setUnfolded(bool unfolded) {
    m_isUnfolded = unfolded;
    m_unfold->setText(unfolded ? tr("Less") : tr("More"));
    m_fill->setHidden(!unfolded);
    m_chooser->setHidden(!unfolded);
    m_simulator->setUnfolded(unfolded);
    m_subject->setHidden(unfolded);
    m_charts->setUnfolded(unfolded);
    showRarity();
    if (unfolded)
        return;
    m_fill->setChecked(false);
    if (m_chooser->choice().source == Source::RealDice) {
        m_chooser->chooseEveryone();
        ask();
    }
}

void OddsPanel::showFilling(bool fills) {
    const QSignalBlocker quiet(m_fill);
    m_fill->setChecked(fills);
}

void OddsPanel::showEvent(QShowEvent* /*event*/) {
    if (m_settings)
        setUnfolded(m_settings->value(foldKey(), false).toBool());
    if (m_followsMatch)
        showMatch(m_match);
}

void OddsPanel::showNothing() {
    m_followsMatch = false;
    showOdds(tr("The odds will be here once the mistake on the table is put right."));
}

void OddsPanel::showTheory(bool shown) {
    m_showsTheory = shown;
    if (m_followsMatch)
        showMatch(m_match);
}

void OddsPanel::addPages(OddsPages* pages) {
    m_hasOwnPages = true;
    m_charts->addPages(pages);
}

void OddsPanel::offerClasses(Classes& classes) {
    m_chooser->offerClasses(classes);
}

void OddsPanel::keepTalliesIn(QSettings& settings) {
    m_settings = &settings;
    m_tallies->keepIn(settings, "tallies/" + toText(m_type.id));
}

void OddsPanel::showOdds(const QString& whyNot) {
    m_odds->setVisible(whyNot.isEmpty());
    m_whyNoOdds->setVisible(!whyNot.isEmpty());
    m_whyNoOdds->setText(whyNot);
    showRarity();
}

// The last answer may stand for a moment, but not while the next one is slow or has been cancelled.
void OddsPanel::hideStaleOdds() {
    const auto answer = m_model.answer();
    if (m_followsMatch && answer && answer->question.setup != setup())
        showOdds(tr("These odds have not been worked out yet."));
}

void OddsPanel::showMatch(const Match& match) {
    const bool hasMoved = match.moveCount() > 0 && match != m_match;
    m_match = match;
    m_followsMatch = true;
    if (hasMoved && m_chooser->choice().source == Source::Simulation)
        m_chooser->choose(Source::Games);
    if (!isVisible())
        return;
    // At the end the chances would only repeat the result.
    const bool isRace =
        !m_type.scoreDie.empty() && match.finishedAt == 0 && match.seats.size() >= m_type.minSeats;
    if (isRace)
        m_chances->showMatch(m_type, match);
    m_chances->setVisible(isRace && !hidesTheory());
    if (std::exchange(m_listedSetup, setup()) != setup() || m_experiments.empty())
        m_experiments = rulesOf(m_type).experiments(setup());
    m_chooser->offer(m_experiments, !m_definition.setup.empty(), m_match.seats);
    ask();
    showOdds({});
    if (!m_model.job().isRunning())
        hideStaleOdds();
}

void OddsPanel::ask() {
    OddsQuestion question = m_chooser->question(setup());
    question.hypothesis = m_definition.hypothesis;
    question.hidesTheory = hidesTheory();
    m_tallies->setVisible(question.source == Source::RealDice);
    m_simulator->setVisible(question.source != Source::RealDice);
    m_notice->inform({});
    m_tallies->follow(m_experiments.at(question.experiment).key());
    m_model.ask(question);
}

void OddsPanel::turnTo(Source source) {
    m_chooser->choose(source);
    ask();
}

void OddsPanel::readTallies() {
    const auto answer = m_model.answer();
    if (!answer || !m_tallies->hasNewsFor(*answer))
        return;
    Tally tally;
    m_notice->attempt([&] { tally = m_tallies->read(*answer); });
    m_model.setTallies(tally);
}

void OddsPanel::showAnswer() {
    if (m_model.answer()->question.source == Source::RealDice)
        readTallies(); // they may have been kept from before, or typed before the totals were known
    m_charts->showAnswer(m_model.answer(), m_chooser->sourceName());
    const QString title = toText(m_model.answer()->experiment.title);
    const bool isUsual = m_chooser->choice().isEveryone() && m_model.answer()->question.pupils.empty();
    m_subject->setText(isUsual ? title : title + " · " + m_chooser->sourceName());
    // After a move it is the table's turn to speak.
    const bool wasAskedFor = m_model.answer()->question.source != Source::Games;
    m_announcer->announce(wasAskedFor ? OddsView(m_model.answer()).verdict().join(' ') : QString());
    if (m_followsMatch)
        showOdds({});
    emit answered(m_model.answer());
}

void OddsPanel::showRarity() {
    const auto answer = m_model.answer();
    const bool known =
        m_match.finishedAt != 0 && !hidesTheory() && answer && answer->question.setup == m_match.setup;
    m_rarity->setText(known ? toText(rarity(m_type, m_match, answer->results.get())) : QString());
    m_rarity->setHidden(m_rarity->text().isEmpty() || !m_isUnfolded);
}

} // namespace parlour
