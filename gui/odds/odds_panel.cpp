#include "gui/odds/odds_panel.h"

#include "core/games/chances.h"
#include "core/games/rules.h"
#include "core/odds/simulation.h"
#include "gui/common/translation.h"
#include "gui/controls/accessibility.h"
#include "gui/controls/class_box.h"
#include "gui/controls/job_bar.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/odds/chances_bar.h"
#include "gui/odds/odds_charts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QLocale>
#include <QSettings>

namespace parlour {
namespace {

using Source = OddsQuestion::Source;

/// The rows of the list of sources; each seated player's games follow them.
enum SourceRow { EveryoneRow, SimulationRow, RealDiceRow, FirstSeatRow };

/// Replaces the items, keeping the choice where it still exists.
void relist(QComboBox* list, const QStringList& items) {
    const QSignalBlocker quiet(list);
    while (list->count() > items.size())
        list->removeItem(list->count() - 1);
    for (int index = 0; index < items.size(); ++index) {
        if (index < list->count())
            list->setItemText(index, items[index]);
        else
            list->addItem(items[index]);
    }
}

} // namespace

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
      m_fill(new QPushButton(tr("Fill the window"))), m_experiment(new QComboBox), m_source(new QComboBox),
      m_charts(new OddsCharts(exporter)), m_notice(new Notice), m_announcer(new Announcer(this)),
      m_tallies(new QLineEdit),
      m_talliesRow(panel(row({labelFor(m_tallies, tr("Tallies")), {m_tallies, 1}}))),
      m_simulator(makeSimulator()), m_whyNoOdds(Label::centred()) {
    m_experiment->setAccessibleName(tr("What to count"));
    m_source->setAccessibleName(tr("Seen in"));
    for (QComboBox* list : {m_experiment, m_source}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(list, &QComboBox::currentIndexChanged, this, &OddsPanel::ask);
    }
    m_tallies->setPlaceholderText(tr("A count for each bar, such as 4 7 5…"));
    setTextScale(m_rarity, 1, true);
    m_choices = panel(column({row({{m_experiment, 1}, {m_source, 1}})}));
    m_fill->setCheckable(true);
    m_fill->setAutoDefault(true);
    m_fill->setFocusPolicy(Qt::TabFocus); // Space goes on playing after a click
    connect(m_fill, &QPushButton::toggled, this, &OddsPanel::fillRequested);
    m_odds =
        panel(column({m_chances, m_rarity, m_subject, m_choices, {m_charts, 1}, m_talliesRow, m_simulator}));
    for (const QWidget* rows : {m_odds, m_choices})
        rows->layout()->setSpacing(
            4); // the style's own gaps would leave a small screen no room for the chart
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
    connect(m_tallies, &QLineEdit::textChanged, this, &OddsPanel::readTallies);
    connect(&m_model, &OddsModel::answered, this, &OddsPanel::showAnswer);
    connect(&m_model.job(), &Job::failed, m_notice, &Notice::complain);
    setUnfolded(true);
}

// What is the Lab's whole point must not be folded away with the details of a game.
QString OddsPanel::foldKey() const {
    return m_hasOwnPages ? "view/details/" + toText(m_type.id) : "view/details/games";
}

void OddsPanel::setUnfolded(bool unfolded) {
    m_isUnfolded = unfolded;
    m_unfold->setText(unfolded ? tr("Less") : tr("More"));
    for (QWidget* detail : std::initializer_list<QWidget*>{m_fill, m_choices, m_anyNumber})
        detail->setHidden(!unfolded);
    m_subject->setHidden(unfolded);
    m_charts->setUnfolded(unfolded);
    showRarity();
    if (unfolded)
        return;
    m_fill->setChecked(false);
    if (m_source->currentIndex() == RealDiceRow)
        m_source->setCurrentIndex(EveryoneRow);
}

void OddsPanel::showFilling(bool fills) {
    const QSignalBlocker quiet(m_fill);
    m_fill->setChecked(fills);
}

QWidget* OddsPanel::makeSimulator() {
    QBoxLayout* steps = row({});
    steps->setSpacing(3);
    const auto add = [](QBoxLayout* line, QPushButton* control, int share) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // narrower than the style's minimum
        line->addWidget(control, share);
    };
    for (const int trials : {1, 10, 100, 10'000, 1'000'000}) {
        const QString text = trials == 1'000'000 ? tr("+1 million") : '+' + QLocale().toString(trials);
        add(steps, button(text, this, [this, trials] { simulate(trials); }),
            static_cast<int>(text.size()) + 3);
    }
    auto* number = new QLineEdit;
    number->setPlaceholderText(tr("any number"));
    const auto run = [this, number] {
        m_notice->attempt([&] { simulate(Simulation::parseTrials(number->text().toStdString())); });
    };
    const auto reset = [this] {
        m_source->setCurrentIndex(SimulationRow);
        m_model.resetSimulation();
    };
    connect(number, &QLineEdit::returnPressed, this, run);
    m_anyNumber = panel(row({{number, 1}, button(tr("Run"), this, run), button(tr("Reset"), this, reset)}));
    QBoxLayout* both = column({row({labelFor(number, tr("Simulate")), {m_anyNumber, 1}}), steps});
    both->setSpacing(3);
    return panel(both);
}

void OddsPanel::showEvent(QShowEvent* /*event*/) {
    if (m_settings)
        setUnfolded(m_settings->value(foldKey(), m_hasOwnPages).toBool());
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
    m_classes = &classes;
    m_classBox = new ClassBox(classes, Classes::Odds);
    m_choices->layout()->addWidget(m_classBox);
    connect(m_classBox, &ClassBox::changed, this, [this] {
        if (m_followsMatch)
            showMatch(m_match);
    });
}

void OddsPanel::keepTalliesIn(QSettings& settings) {
    m_settings = &settings;
    m_typedTallies = settings.value("tallies/" + toText(m_type.id)).toMap();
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
    if (hasMoved && m_source->currentIndex() == SimulationRow) {
        const QSignalBlocker quiet(m_source);
        m_source->setCurrentIndex(m_gamesRow < m_source->count() ? m_gamesRow : EveryoneRow);
    }
    if (!isVisible())
        return;
    const bool isRace = !m_type.scoreDie.empty() && match.seats.size() >= m_type.minSeats;
    if (isRace)
        m_chances->showMatch(m_type, match);
    m_chances->setVisible(isRace && !hidesTheory());
    listChoices();
    ask();
    showOdds({});
    if (!m_model.job().isRunning())
        hideStaleOdds();
}

void OddsPanel::listChoices() {
    QStringList experiments;
    if (std::exchange(m_listedSetup, setup()) != setup() || m_experiments.empty())
        m_experiments = rulesOf(m_type).experiments(setup());
    for (const Experiment& experiment : m_experiments)
        experiments << toText(experiment.title);
    relist(m_experiment, experiments);
    m_experiment->setVisible(m_definition.setup.empty());
    const QString className = m_classes ? m_classes->chosen(Classes::Odds) : QString();
    QStringList sources{className.isEmpty() ? tr("Everyone’s games") : tr("%1’s games").arg(className),
                        tr("Simulation"), tr("Real dice (typed in)")};
    for (const Seat& seat : m_match.seats)
        sources << tr("%1’s games").arg(toText(seat.name.display()));
    if (m_source->currentIndex() >= sources.size())
        m_source->setCurrentIndex(EveryoneRow);
    relist(m_source, sources);
}

OddsQuestion OddsPanel::question() const {
    const int source = m_source->currentIndex();
    return {setup(),
            static_cast<std::size_t>(m_experiment->currentIndex()),
            source == SimulationRow ? Source::Simulation
            : source == RealDiceRow ? Source::RealDice
                                    : Source::Games,
            source >= FirstSeatRow ? m_match.seats.at(source - FirstSeatRow).playerId : "",
            m_definition.hypothesis,
            hidesTheory(),
            m_classes && source == EveryoneRow ? m_classes->pupils(Classes::Odds) : std::set<std::string>()};
}

void OddsPanel::ask() {
    const bool typed = question().source == Source::RealDice;
    if (question().source == Source::Games)
        m_gamesRow = m_source->currentIndex();
    if (m_classBox)
        m_classBox->setWanted(m_source->currentIndex() == EveryoneRow);
    m_talliesRow->setVisible(typed);
    m_simulator->setVisible(!typed);
    m_notice->inform({});
    const QSignalBlocker quiet(m_tallies);
    m_tallies->setText(m_typedTallies.value(experimentId()).toString());
    m_model.ask(question());
}

void OddsPanel::simulate(std::int64_t trials) {
    m_source->setCurrentIndex(SimulationRow);
    m_model.simulate(trials);
}

QString OddsPanel::experimentId() const {
    return toText(m_experiments.at(question().experiment).key());
}

void OddsPanel::readTallies() {
    m_typedTallies[experimentId()] = m_tallies->text();
    m_typedTallies.removeIf([](const auto& entry) { return entry.value().toString().isEmpty(); });
    if (m_settings)
        m_settings->setValue("tallies/" + toText(m_type.id), m_typedTallies);
    const auto answer = m_model.answer();
    if (!answer || toText(answer->experiment.key()) != experimentId())
        return; // its totals are not known yet
    m_talliesRead = answer->experiment.key() + m_tallies->text().toStdString();
    Tally tally;
    m_notice->attempt([&] {
        const auto& exact = answer->odds;
        tally = parseTallies(m_tallies->text().toStdString(),
                             exact ? exact->totals : std::vector<std::int64_t>());
    });
    m_model.setTallies(tally);
}

void OddsPanel::showAnswer() {
    if (m_model.answer()->question.source == Source::RealDice &&
        m_talliesRead != m_model.answer()->experiment.key() + m_tallies->text().toStdString())
        readTallies(); // they were kept from before, or typed before the totals were known
    m_charts->showAnswer(m_model.answer(), m_source->currentText());
    const QString title = toText(m_model.answer()->experiment.title);
    const bool isUsual = m_source->currentIndex() == EveryoneRow && m_model.answer()->question.pupils.empty();
    m_subject->setText(isUsual ? title : title + " · " + m_source->currentText());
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
