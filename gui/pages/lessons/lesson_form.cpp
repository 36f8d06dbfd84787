#include "gui/pages/lessons/lesson_form.h"

#include "core/chance/formula.h"
#include "core/games/dice/dice_game.h"
#include "core/games/lab/lab_type.h"
#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/storage/experiment_library.h"
#include "core/text/input.h"
#include "core/text/utc_time.h"
#include "gui/common/dealer.h"
#include "gui/common/log_text.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace parlour {

LessonForm::LessonForm(const Roster& roster, Dealer& dealer, const Lesson* earlier, QWidget* parent)
    : FormDialog(tr("Set a lesson"), parent), m_dealer(dealer), m_class(new QComboBox),
      m_activity(new QComboBox), m_predict(new QCheckBox(tr("Ask for a prediction first"))),
      m_handOut(new QCheckBox(tr("Pupils work on their own computers"))) {
    Classes& classes = roster.classes();
    m_class->addItems(classes.names());
    m_class->setCurrentText(classes.chosen(Classes::Lessons));
    if (earlier) // most likely for the next class
        m_class->setCurrentIndex((m_class->findText(toText(earlier->className)) + 1) % m_class->count());
    for (QComboBox* list : {m_class, m_activity})
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_activity->setMaxVisibleItems(20);
    listActivities(earlier);
    addRow(tr("Class"), m_class);
    addRow(tr("Activity"), m_activity);
    m_dice =
        addField(tr("Dice"), toText(earlier && earlier->game == diceType().id ? earlier->definition
                                                                              : diceType().defaultSetup));
    m_question = addField(tr("Question"));
    m_trials = addField(tr("Trials for each pupil"));
    addWide(m_predict);
    addWide(m_handOut);
    addWide(new Label(tr(
        "For that, one file is written to a folder that they can reach. It holds the pupils’ names. Otherwise you type in their tallies.")));
    m_predict->setChecked(!earlier || earlier->asksPrediction);
    m_handOut->setChecked(true);
    suggest();
    if (earlier) {
        m_question->setText(toText(earlier->question));
        m_trials->setText(QString::number(earlier->trials));
    }
    connect(m_activity, &QComboBox::currentIndexChanged, this, &LessonForm::suggest);
    connect(m_dice, &QLineEdit::textChanged, this, &LessonForm::suggest);
    connect(m_handOut, &QCheckBox::toggled, this,
            [this](bool on) { setAction(on ? tr("Hand out…") : tr("Start")); });
    connect(this, &QDialog::accepted, this, [this, &classes] {
        classes.choose(Classes::Lessons, m_class->currentText());
        emit designed(m_finished, m_handOut->isChecked());
    });
    setAction(tr("Hand out…"));
    ask([this] {
        m_finished = lesson();
        m_finished.trials = checkedInteger(m_trials->text().toStdString(),
                                           message("Odds", "The number of trials"), 1, Lesson::trialLimit);
        m_finished.check();
        m_finished.checkPlayable();
        // Each class gets a secret of its own, unless the teacher has made it.
        if (std::optional<lab::Design> design = m_finished.design(); design && design->mystery) {
            design->mystery->isRevealed = false;
            m_finished.definition = lab::writeDesign(
                design->family.empty() ? *design : lab::surprise(*design, m_dealer.random()));
        }
    });
}

void LessonForm::listActivities(const Lesson* earlier) {
    const std::optional<lab::Design> again = earlier ? earlier->design() : std::nullopt;
    const auto add = [&](const QString& title, const std::string& game, const std::string& definition) {
        m_activities.push_back({game, definition});
        m_activity->addItem(title);
        if (earlier && !again && earlier->game == game)
            m_activity->setCurrentIndex(m_activity->count() - 1);
    };
    const auto addDesign = [&](const lab::Design& design) {
        add(tr("%1: %2").arg(toText(labType().title), toText(design.title)), labType().id,
            lab::writeDesign(design));
        // A ready mystery has another ID each time that it is set.
        if (again &&
            (again->id() == design.id() || (!again->family.empty() && again->family == design.family)))
            m_activity->setCurrentIndex(m_activity->count() - 1);
    };
    add(toText(diceType().title), diceType().id, {});
    for (const GameType* type : allGames()) {
        if (type != &diceType() && type != &labType())
            add(toText(type->title), type->id, type->defaultSetup);
    }
    std::ranges::for_each(lab::readyDesigns(installedLanguage()), addDesign);
    try {
        std::ranges::for_each(ExperimentLibrary(m_dealer.database(), labType().id).own(), addDesign);
    } catch (const Error& error) {
        qWarning("The teacher's own experiments are not all on offer: %s", logTextOf(error).c_str());
    }
    if (again && m_activity->currentIndex() == 0)
        addDesign(*again);
}

Lesson LessonForm::lesson() const {
    const Activity& activity = m_activities.at(m_activity->currentIndex());
    return {.id = newId(),
            .className = m_class->currentText().toStdString(),
            .question = m_question->text().simplified().toStdString(),
            .game = activity.game,
            .definition = activity.game == diceType().id ? parseFormula(m_dice->text().toStdString()).text
                                                         : activity.definition,
            .asksPrediction = m_predict->isChecked(),
            .setAt = currentTime()};
}

// What the teacher has typed stays.
void LessonForm::suggest() {
    const GameType& type = gameType(m_activities.at(m_activity->currentIndex()).game);
    showRow(m_dice, &type == &diceType());
    if (!m_trials->isModified())
        m_trials->setText(type.maxSeats == 1 ? "30" : "3"); // the others are long games
    if (m_question->isModified())
        return;
    try {
        const Lesson planned = lesson();
        const std::string own = planned.design() ? planned.design()->question : "";
        m_question->setText(own.empty()
                                ? tr("%1: which result is likeliest?").arg(toText(planned.experiment().title))
                                : toText(own));
    } catch (const Error&) {     // the dice are still being typed
        m_question->setText({}); // clear() would count as typing
    }
}

} // namespace parlour
