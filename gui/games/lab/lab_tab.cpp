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
#include "gui/experiments/device_view.h"
#include "gui/felt/confetti.h"
#include "gui/games/lab/design_editor.h"
#include "gui/games/lab/design_shelf.h"
#include "gui/games/lab/guess_form.h"
#include "gui/games/lab/lab_pages.h"
#include "gui/games/lab/prediction_line.h"
#include "gui/games/lab/row_dialog.h"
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
      m_predicted(new PredictionLine(isFree() ? &settings : nullptr)),
      m_drawOne(new TableButton({}, Kind::Main, [this] { draw(1); })),
      m_drawMany(new TableButton({}, Kind::Plain, [this] { draw(manyTrials); })),
      m_confetti(new Confetti(this)) {
    setUsualWidth(540);
    m_spin.setDuration(1000);
    m_result->revealWith(m_spin);
    m_result->setPlaque({}, colours::paleGold);
    m_predicted->revealWith(m_spin);
    m_drawOne->setAccessibleName(tr("Draw"));
    m_drawMany->setAccessibleName(tr("Draw %1").arg(manyTrials));
    m_shelf =
        new DesignShelf(dealer.database(), *notice(),
                        makeSmallButton(
                            tr("Change…"), [this] { notice()->attempt([this] { edit(design(), false); }); },
                            [this] { return !design().isVeiled(); }));
    QWidget* thinking = makeThinkingRow();
    setContent(column({m_shelf,
                       m_question,
                       {m_devices, 1},
                       m_contents,
                       m_result,
                       m_predicted,
                       notice(),
                       row({gap, m_drawOne, m_drawMany, gap}),
                       thinking}));
    hideUnlessFree({m_shelf, m_question, m_drawMany, thinking});
    setMainButton(m_drawOne);
    connect(m_predicted, &PredictionLine::changed, this, &LabTab::refresh);
    connect(m_shelf, &DesignShelf::started, this, [this](const Design& start) { edit(start, true); });
    connect(m_shelf, &DesignShelf::chosen, this, [this](const Design& chosen) {
        useWithKeptEvents(chosen.mystery == Mystery() ? surprise(chosen, this->dealer().random()) : chosen);
    });
    connect(m_shelf, &DesignShelf::opened, this, [this](const Design& read) {
        m_guesses.erase(read.id());
        useWithKeptEvents(read);
    });

    Design first =
        isFree() ? readyDesigns(installedLanguage()).front() : parseDesign(dealer.assignment()->definition);
    if (isFree())
        notice()->attempt([&] {
            first = m_shelf->library().resume(settings.value("lab/experiment").toString().toStdString());
        });
    take(first);
}

QWidget* LabTab::makeThinkingRow() {
    const auto isVeiled = [this] { return design().isVeiled(); };
    const auto isRevealed = [this] { return design().mystery && !design().isVeiled(); };
    const auto awaitsComparing = [this] { return m_predicted->awaitsComparing(); };
    const auto takesRow = [this] { return !design().isVeiled() && RowDialog::suits(design()); };
    return panel(row(
        {{picker(0), 1},
         makeSmallButton(
             tr("Make up a row…"), [this] { new RowDialog(design(), window()); }, takesRow),
         makeSmallButton(
             tr("Predict…"), [this] { notice()->attempt([this] { m_predicted->predict(); }); },
             std::not_fn(awaitsComparing)),
         makeSmallButton(
             tr("Compare"), [this] { m_predicted->compare(); }, awaitsComparing),
         makeSmallButton(
             tr("Guess…"), [this] { guess(); }, isVeiled),
         makeSmallButton(
             tr("Reveal"), [this] { reveal(); }, isVeiled),
         makeSmallButton(
             tr("Another mystery"), [this] { use(surprise(design(), dealer().random())); }, isRevealed)}));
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
    nameDrawButtons();
}

// Their accessible names stay, since scripts rely on them.
void LabTab::nameDrawButtons() {
    const Device device = design().steps.front().device;
    const bool isOfOneKind =
        std::ranges::count(design().steps, device, &Step::device) == std::ssize(design().steps);
    const auto kind = static_cast<int>(isOfOneKind ? device : Device::Bag);
    m_drawOne->setText(QStringList{tr("Flip"), tr("Roll"), tr("Spin"), tr("Draw")}[kind]);
    m_drawMany->setText(
        QStringList{tr("Flip %1"), tr("Roll %1"), tr("Spin %1"), tr("Draw %1")}[kind].arg(manyTrials));
}

void LabTab::use(const Design& next) {
    take(next);
    settings().setValue("lab/experiment", toText(m_definition));
    prepare();
    notice()->attempt([this] { m_shelf->library().replace(design(), Origin::Own); });
    if (!m_shelf->isBeingBrowsed())
        setFocus();
}

void LabTab::useWithKeptEvents(Design next) {
    notice()->attempt([&] { next = m_shelf->library().withKeptEvents(next); });
    use(next);
}

void LabTab::edit(const Design& start, bool isNew) {
    auto* editor = new DesignEditor(start, dealer().random().next(), window());
    if (isNew)
        editor->setWindowTitle(tr("New experiment"));
    connect(editor, &DesignEditor::designed, this,
            std::bind_front(&LabTab::useEdited, this, isNew ? std::nullopt : std::optional(start)));
}

void LabTab::useEdited(const std::optional<Design>& before, Design edited) {
    const auto countAsked = [](const Design& each) {
        return static_cast<int>(each.events.size() + each.questions.size());
    };
    const int dropped = before ? countAsked(*before) - countAsked(edited) : 0;
    const std::string wanted = edited.title;
    notice()->attempt(
        [&] { edited = m_shelf->library().revise(before, m_shelf->library().withKeptEvents(edited)); });
    use(edited);
    QStringList news;
    if (edited.title != wanted)
        news << tr("Another experiment has that title and keeps its tries, so this one is called “%1”.")
                    .arg(toText(edited.title));
    if (dropped > 0)
        news << tr("Left out, since what it spoke of is gone: %n event(s) or question(s).", nullptr, dropped);
    if (!news.isEmpty())
        notice()->inform(news.join(' '));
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
    auto* pages = new LabPages;
    panel.addPages(pages);
    connect(pages, &LabPages::eventsEdited, this,
            [this](const std::string& id, const std::vector<Condition>& events) {
                if (Design next = design(); next.id() == id) { // else another has been opened behind the form
                    next.events = events;
                    use(next);
                }
            });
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
        if (revealed.id() == design().id()) {
            use(revealed);
            return judgeGuess();
        }
        // Another has been opened behind the dialog.
        if (notice()->attempt([&] { m_shelf->library().replace(revealed, Origin::Own); }))
            m_shelf->showDesign(design());
    };
    if (design().mystery->opensTo(""))
        return confirm(window(), tr("Show what is really inside?"), tr("Reveal"), lift);
    askForWord(window(), *design().mystery, lift);
}

void LabTab::judgeGuess() {
    if (!lastGuess())
        return;
    if (!isRightGuess(design(), *lastGuess()))
        return notice()->inform(tr("Not quite. Would more tries have helped?"));
    notice()->inform(tr("You guessed it! Try another mystery?"));
    m_confetti->play();
    emit sounded(Sounds::Win);
}

} // namespace parlour
