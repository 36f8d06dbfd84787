#include "gui/pages/lessons/lesson_form.h"

#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/text/input.h"
#include "core/text/utc_time.h"
#include "gui/common/dealer.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/table/game_ui.h"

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
    addRow(tr("Class"), m_class);
    addRow(tr("Activity"), m_activity);
    listActivities(earlier);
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
    std::vector<const GameType*> games = allGames();
    std::stable_partition(games.begin(), games.end(),
                          [](const GameType* type) { return uiOf(type->id).lessons.readSetup != nullptr; });
    for (const GameType* type : games) {
        const GameUi::Lessons& offers = uiOf(type->id).lessons;
        const Lesson* again = earlier && earlier->game == type->id ? earlier : nullptr;
        if (offers.designs) {
            listDesigns(*type, offers.designs(m_dealer.database()), again ? again->design() : std::nullopt);
            continue;
        }
        QLineEdit* field = nullptr;
        if (offers.readSetup) {
            field =
                addField(toText(offers.setupLabel), toText(again ? again->definition : type->defaultSetup));
            connect(field, &QLineEdit::textChanged, this, &LessonForm::suggest);
        }
        list(toText(type->title), {type->id, type->defaultSetup, field}, again != nullptr);
    }
}

void LessonForm::listDesigns(const GameType& type, std::vector<lab::Design> designs,
                             const std::optional<lab::Design>& again) {
    // A ready mystery has another ID each time that it is set.
    const auto isAgain = [&](const lab::Design& design) {
        return again &&
               (again->id() == design.id() || (!again->family.empty() && again->family == design.family));
    };
    if (again && std::ranges::none_of(designs, isAgain))
        designs.push_back(*again);
    for (const lab::Design& design : designs)
        list(tr("%1: %2").arg(toText(type.title), toText(design.title)), {type.id, lab::writeDesign(design)},
             isAgain(design));
}

void LessonForm::list(const QString& title, const Activity& activity, bool isChosen) {
    m_activities.push_back(activity);
    m_activity->addItem(title);
    if (isChosen)
        m_activity->setCurrentIndex(m_activity->count() - 1);
}

Lesson LessonForm::lesson() const {
    const Activity& activity = m_activities.at(m_activity->currentIndex());
    return {.id = newId(),
            .className = m_class->currentText().toStdString(),
            .question = m_question->text().simplified().toStdString(),
            .game = activity.game,
            .definition = activity.field
                              ? uiOf(activity.game).lessons.readSetup(activity.field->text().toStdString())
                              : activity.definition,
            .asksPrediction = m_predict->isChecked(),
            .setAt = currentTime()};
}

// What the teacher has typed stays.
void LessonForm::suggest() {
    const Activity& chosen = m_activities.at(m_activity->currentIndex());
    for (const Activity& activity : m_activities) {
        if (activity.field)
            showRow(activity.field, &activity == &chosen);
    }
    if (!m_trials->isModified())
        m_trials->setText(gameType(chosen.game).maxSeats == 1 ? "30" : "3"); // the others are long games
    if (m_question->isModified())
        return;
    try {
        const Lesson planned = lesson();
        const std::string own = planned.design() ? planned.design()->question : "";
        m_question->setText(own.empty()
                                ? tr("%1: which result is likeliest?").arg(toText(planned.experiment().title))
                                : toText(own));
    } catch (const Error&) {     // the setup is still being typed
        m_question->setText({}); // clear() would count as typing
    }
}

} // namespace parlour
