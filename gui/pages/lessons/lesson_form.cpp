#include "gui/pages/lessons/lesson_form.h"

#include "core/lab/design_json.h"
#include "core/text/input.h"
#include "gui/common/dealer.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/look.h"
#include "gui/questions/question_list.h"
#include "gui/table/game_ui.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace parlour {

LessonForm::LessonForm(const Roster& roster, Dealer& dealer, const Lesson* earlier, QWidget* parent)
    : FormDialog(tr("Set a lesson"), parent), m_dealer(dealer), m_class(new QComboBox),
      m_activity(new QComboBox), m_predict(new QCheckBox(tr("Ask for a prediction first"))),
      m_feedback(new QCheckBox(tr("Tell pupils at once how they did"))),
      m_handOut(new QCheckBox(tr("Pupils work on their own computers"))),
      m_questions(new QuestionList(Random::systemSeed())) {
    Classes& classes = roster.classes();
    m_class->addItems(classes.names());
    m_class->setCurrentText(classes.chosen(Classes::Lessons));
    if (earlier && !earlier->className.empty()) // most likely for the next class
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
    addWide(m_feedback);
    addWide(m_handOut);
    addWide(new Label(tr(
        "For that, one file is written to a folder that they can reach. It holds the pupils’ names. Otherwise you type in their tallies.")));
    m_predict->setChecked(!earlier || earlier->asksPrediction);
    m_feedback->setChecked(!earlier || earlier->givesFeedback);
    m_handOut->setChecked(true);
    addBeside(m_questions);
    changeActivity();
    if (earlier) {
        m_question->setText(toText(earlier->question));
        m_trials->setText(QString::number(earlier->trials));
    }
    connect(m_activity, &QComboBox::currentIndexChanged, this, &LessonForm::changeActivity);
    connect(m_questions, &QuestionList::changed, this, &LessonForm::showOptions);
    connect(m_questions, &QuestionList::settled, this, [this] {
        if (std::exchange(m_isAcceptAwaited, false) && isVisible())
            accept();
    });
    connect(m_handOut, &QCheckBox::toggled, this,
            [this](bool on) { setAction(on ? tr("Hand out…") : tr("Start")); });
    connect(this, &QDialog::accepted, this, [this, &classes] {
        classes.choose(Classes::Lessons, m_class->currentText());
        emit designed(m_finished, m_handOut->isChecked());
    });
    setAction(tr("Hand out…"));
    resize(zoomed({940, 440}));
    ask([this] {
        m_finished = lesson().setFor(m_class->currentText().toStdString(), m_dealer.random());
        m_finished.trials = checkedInteger(m_trials->text().toStdString(),
                                           message("Odds", "The number of trials"), 1, Lesson::trialLimit);
        m_questions->check();
        m_finished.check();
        m_finished.checkPlayable();
    });
}

void LessonForm::accept() {
    m_isAcceptAwaited = m_questions->isBusy();
    if (!m_isAcceptAwaited)
        FormDialog::accept();
}

void LessonForm::listActivities(const Lesson* earlier) {
    std::vector<const GameType*> games = allGames();
    std::stable_partition(games.begin(), games.end(),
                          [](const GameType* type) { return uiOf(type->id).lessons.readSetup != nullptr; });
    for (const GameType* type : games) {
        const GameUi::Lessons& offers = uiOf(type->id).lessons;
        const Lesson* again = earlier && earlier->game == type->id ? earlier : nullptr;
        if (offers.designs) {
            listDesigns(*type, offers.designs(m_dealer.database()), again);
            continue;
        }
        QLineEdit* field = nullptr;
        if (offers.readSetup) {
            field =
                addField(toText(offers.setupLabel), toText(again ? again->definition : type->defaultSetup));
            connect(field, &QLineEdit::textChanged, this, &LessonForm::suggest);
        }
        list(toText(type->title),
             again ? Activity{type->id, again->definition, field, again->questions}
                   : Activity{type->id, type->defaultSetup, field},
             again != nullptr);
    }
}

void LessonForm::listDesigns(const GameType& type, std::vector<lab::Design> designs, const Lesson* again) {
    auto chosen = designs.end();
    if (const std::optional<lab::Design> own = again ? again->design() : std::nullopt) {
        // A ready mystery has another ID each time that it is set.
        chosen = std::ranges::find_if(designs, [&](const lab::Design& each) {
            return own->id() == each.id() || (!own->family.empty() && own->family == each.family);
        });
        if (chosen == designs.end())
            chosen = designs.insert(chosen, *own);
        else if (!again->questions.empty()) // they speak of its words, which may be in another language
            *chosen = *own;
    }
    for (auto design = designs.begin(); design != designs.end(); ++design) {
        Activity activity{type.id, lab::writeDesign(*design)};
        if (design == chosen || design->family.empty())
            activity.questions = design == chosen ? again->questions : design->questions;
        list(tr("%1: %2").arg(toText(type.title), toText(design->title)), activity, design == chosen);
    }
}

void LessonForm::list(const QString& title, const Activity& activity, bool isChosen) {
    m_activities.push_back(activity);
    m_activity->addItem(title);
    if (isChosen)
        m_activity->setCurrentIndex(m_activity->count() - 1);
}

Lesson LessonForm::lesson() const {
    const Activity& activity = m_activities.at(m_activity->currentIndex());
    return {.id = {},
            .className = {},
            .question = m_question->text().simplified().toStdString(),
            .game = activity.game,
            .definition = activity.field
                              ? uiOf(activity.game).lessons.readSetup(activity.field->text().toStdString())
                              : activity.definition,
            .asksPrediction = m_predict->isChecked() && m_predict->isEnabled(),
            .questions = m_questions->questions(),
            .givesFeedback = m_feedback->isChecked()};
}

void LessonForm::changeActivity() {
    if (m_shownActivity >= 0)
        m_activities.at(m_shownActivity).questions = m_questions->questions();
    m_shownActivity = m_activity->currentIndex();
    m_questions->setQuestions({});
    suggest();
    m_questions->setQuestions(m_activities.at(m_shownActivity).questions);
    showOptions();
}

void LessonForm::showOptions() {
    const std::vector<lab::SetQuestion> questions = m_questions->questions();
    m_predict->setEnabled(std::ranges::none_of(questions, &lab::SetQuestion::isPrediction));
    m_feedback->setEnabled(!questions.empty());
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
    QString question;
    try {
        const Lesson planned = lesson();
        m_questions->setSubject(planned);
        const std::string own = planned.design() ? planned.design()->question : "";
        question = !own.empty() ? toText(own)
                   : rulesOf(planned.type()).hasCoach(planned.type().minSeats)
                       ? tr("%1: was it luck or skill?").arg(toText(planned.type().title))
                       : tr("%1: which result is likeliest?").arg(toText(planned.experiment().title));
    } catch (const Error&) { // the setup is still being typed
    }
    if (!m_question->isModified())
        m_question->setText(question);
}

} // namespace parlour
