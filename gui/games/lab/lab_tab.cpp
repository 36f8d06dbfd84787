#include "gui/games/lab/lab_tab.h"

#include "core/games/lab/lab_type.h"
#include "core/games/rules.h"
#include "core/lab/design_json.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "gui/common/colours.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/games/lab/design_editor.h"
#include "gui/games/lab/design_shelf.h"
#include "gui/games/lab/device_view.h"
#include "gui/games/lab/guess_form.h"
#include "gui/games/lab/lab_pages.h"
#include "gui/games/lab/prediction_line.h"
#include "gui/odds/mystery_word.h"
#include "gui/odds/odds_panel.h"
#include "gui/table/player_picker.h"

#include <QSettings>

#include <algorithm>

namespace parlour {

using namespace lab;
using Kind = TableButton::Kind;
using Origin = ExperimentLibrary::Origin;

namespace {

constexpr int manyTrials = 30;

} // namespace

LabTab::LabTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(labType(), dealer, roster, settings), m_question(Label::centred({}, 1.25, true)),
      m_devices(new DeviceView(m_spin)), m_contents(Label::centred({}, 0.95)),
      m_result(Label::centred({}, 1.6, true)),
      m_predicted(new PredictionLine(isFree() ? &settings : nullptr)) {
    setUsualWidth(540);
    m_spin.setDuration(1000);
    m_result->revealWith(m_spin);
    m_result->setPlaque({}, colours::paleGold);
    m_predicted->revealWith(m_spin);
    const auto change = [this] {
        connect(new DesignEditor(design(), this->dealer().random().next(), window()), &DesignEditor::designed,
                this, [this, before = design()](const Design& edited) { useEdited(before, edited); });
    };
    const auto isVeiled = [this] { return design().isVeiled(); };
    const auto awaitsComparing = [this] { return m_predicted->awaitsComparing(); };
    auto* drawOne = new TableButton(tr("Draw"), Kind::Main, [this] { draw(1); });
    auto* drawMany =
        new TableButton(tr("Draw %1").arg(manyTrials), Kind::Plain, [this] { draw(manyTrials); });
    m_shelf = new DesignShelf(dealer.database(), *notice(),
                              makeSmallButton(tr("Change…"), change, std::not_fn(isVeiled)));
    QWidget* thinking =
        panel(row({{picker(0), 1},
                   makeSmallButton(
                       tr("Predict…"), [this] { notice()->attempt([this] { m_predicted->predict(); }); },
                       std::not_fn(awaitsComparing)),
                   makeSmallButton(
                       tr("Compare"), [this] { m_predicted->compare(); }, awaitsComparing),
                   makeSmallButton(
                       tr("Guess…"), [this] { guess(); }, isVeiled),
                   makeSmallButton(
                       tr("Reveal"), [this] { reveal(); }, isVeiled)}));
    setContent(column({m_shelf,
                       m_question,
                       {m_devices, 1},
                       m_contents,
                       m_result,
                       m_predicted,
                       notice(),
                       row({gap, drawOne, drawMany, gap}),
                       thinking}));
    hideUnlessFree({m_shelf, m_question, drawMany, thinking});
    setMainButton(drawOne);
    connect(m_predicted, &PredictionLine::changed, this, &LabTab::refresh);
    connect(m_shelf, &DesignShelf::chosen, this, [this](const Design& chosen) {
        use(chosen.mystery == Mystery() ? surprise(chosen, this->dealer().random()) : chosen);
    });
    connect(m_shelf, &DesignShelf::opened, this, [this](const Design& read) {
        m_guesses.erase(read.id());
        use(read);
    });

    Design first =
        isFree() ? readyDesigns(installedLanguage()).front() : parseDesign(dealer.assignment()->definition);
    if (isFree())
        notice()->attempt([&] {
            first = m_shelf->library().resume(settings.value("lab/experiment").toString().toStdString());
        });
    take(first);
}

void LabTab::openFile(const QString& path) {
    m_shelf->openFile(path);
}

void LabTab::take(const Design& next) {
    m_recorder.emplace(next);
    m_definition = writeDesign(next);
    m_predicted->setAnswer(nullptr);
    m_spin.stop();
    m_devices->setDesign(next);
    m_question->setText(toText(next.question.empty() ? next.title : next.question));
    m_shelf->showDesign(design());
}

void LabTab::use(const Design& next) {
    take(next);
    settings().setValue("lab/experiment", toText(m_definition));
    prepare();
    notice()->attempt([this] { m_shelf->library().replace(design(), Origin::Own); });
    if (!m_shelf->isBeingBrowsed())
        setFocus();
}

void LabTab::useEdited(const Design& before, const Design& edited) {
    // The draft of a mystery would give it away.
    if (edited.mystery && !before.mystery)
        notice()->attempt([&] { m_shelf->library().remove(before); });
    use(edited);
}

std::string LabTab::setup() const {
    return labSetup(design());
}

void LabTab::draw(int trials) {
    const auto move = [&](Match& next) {
        m_shelf->library().add(design(), isFree() ? Origin::Own : Origin::Lesson);
        drawByHand(*m_recorder, next, dealer().random());
    };
    playMany(trials, move, [this] { m_spin.play(); });
}

void LabTab::showMatch() {
    const Draws draws = stage() == Stage::Finished ? drawsOf(match().seats.front()) : Draws();
    const QString result =
        draws.empty() ? QString() : toText(m_recorder->nameOf(m_recorder->resultOf(draws)));
    m_devices->setDraws(draws);
    m_result->setText(draws.empty() ? " "
                      : design().measure == Measure::Sequence
                          ? result
                          : tr("%1: %2").arg(toText(describeMeasure(design().measure, design().of)), result));
    QStringList lines{DeviceView::contentsOf(design())};
    if (design().wager && !draws.empty())
        lines << tr("You paid %L1 and won %L2.")
                     .arg(design().wager->stake)
                     .arg(design().wager->stake + gainOf(*m_recorder, m_recorder->resultOf(draws)));
    if (const Design* guessed = lastGuess())
        lines << tr("Your guess – %1").arg(DeviceView::contentsOf(*guessed));
    m_contents->setText(lines.join('\n'));
    m_predicted->follow(*m_recorder, picker(0)->chosenId());
}

QString LabTab::announcement() const {
    return toText(rulesOf(type()).describe(match()).at(1)) +
           (design().measure == Measure::Sequence ? QString() : ". " + m_result->text());
}

void LabTab::furnish(OddsPanel& panel) {
    const auto define = [this, &panel] {
        panel.define({m_definition, lastGuess() && design().isVeiled() ? writeDesign(*lastGuess()) : "",
                      m_predicted->hidesTheory()});
    };
    panel.addPages(new LabPages);
    define();
    connect(this, &GameTab::matchShown, &panel, define);
    connect(&panel, &OddsPanel::answered, this, [this](const std::shared_ptr<const OddsAnswer>& answer) {
        m_predicted->setAnswer(answer->question.setup == m_definition ? answer : nullptr);
    });
}

const Design* LabTab::lastGuess() const {
    const auto found = m_guesses.find(design().id());
    return found == m_guesses.end() ? nullptr : &found->second;
}

void LabTab::guess() {
    notice()->attempt([this] {
        askForGuess(design(), lastGuess(), window(), [this, id = design().id()](const Design& guessed) {
            m_guesses[id] = guessed;
            refresh();
        });
    });
}

void LabTab::reveal() {
    Design revealed = design();
    revealed.mystery->isRevealed = true;
    const auto lift = [this, revealed] {
        if (revealed.id() == design().id())
            return use(revealed);
        // Another has been opened behind the dialog.
        if (notice()->attempt([&] { m_shelf->library().replace(revealed, Origin::Own); }))
            m_shelf->showDesign(design());
    };
    if (design().mystery->opensTo(""))
        return confirm(window(), tr("Show what is really inside?"), tr("Reveal"), lift);
    askForWord(window(), *design().mystery, lift);
}

} // namespace parlour
