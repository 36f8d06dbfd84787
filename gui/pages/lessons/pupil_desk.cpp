#include "gui/pages/lessons/pupil_desk.h"

#include "core/inbox/parlour_file.h"
#include "core/lessons/course.h"
#include "gui/common/changes.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/pages/lessons/choice_grid.h"
#include "gui/pages/lessons/own_counts.h"
#include "gui/pages/lessons/step_dots.h"
#include "gui/pages/lessons/trials_page.h"
#include "gui/pages/lessons/watch_mark.h"
#include "gui/questions/badges.h"
#include "gui/questions/experiment_card.h"
#include "gui/questions/question_page.h"

#include <QDir>

#include <algorithm>

namespace parlour {

PupilDesk::PupilDesk(Handout handout, Database& database, Dealer& house, TableMaker makeTable)
    : m_handout(std::move(handout)), m_database(database), m_house(house), m_makeTable(std::move(makeTable)),
      m_notice(new Notice), m_next(button(tr("Next pupil"), this, &PupilDesk::askName)),
      m_takeBack(button(tr("Take the lesson back"), this, &PupilDesk::takeBackRequested)), m_place(new Label),
      m_dots(new StepDots(Course(m_handout.lesson, m_handout.odds->key, {}, 0).size())) {
    setLayout(column({row({{Label::heading(toText(m_handout.lesson.question), 1.6), 1},
                           m_next,
                           m_takeBack,
                           button(tr("Close the lesson"), this, &PupilDesk::closed)}),
                      row({{m_place, 1}, m_dots}), m_notice}));
    layout()->setContentsMargins({});
    connect(&house.changes(), &Changes::playersChanged, this, &PupilDesk::followPlayers);
    connect(m_dots, &StepDots::chosen, this, &PupilDesk::goTo);
    askName();
}

PupilDesk::~PupilDesk() = default;

void PupilDesk::sayOccupied() {
    m_notice->inform(
        tr("%1 is still at work here. Next pupil or Close the lesson makes room for somebody else.")
            .arg(m_name));
}

void PupilDesk::turnTo(QWidget* page) {
    setFocusProxy(nullptr);
    setFocus();
    if (auto* trials = qobject_cast<TrialsPage*>(m_page))
        trials->clearTable();
    if (m_page) { // its button is what has called this
        m_page->hide();
        m_page->deleteLater();
    }
    m_page = page;
    page->setMinimumHeight(360); // less than a table asks for, since the heading and the dots need room too
    static_cast<QBoxLayout*>(layout())->addWidget(page, 1);
    page->show();
    setFocusProxy(page);
    setFocus();
    m_next->setVisible(m_pupil.has_value());
    m_takeBack->setVisible(!m_pupil && m_handout.canBeTakenBack);
    m_notice->inform({});
    showSteps();
}

void PupilDesk::askName() {
    QStringList names;
    for (const Message& label : labelsOf(m_handout.lesson.pupils))
        names << toText(label);
    m_pupil.reset();
    m_step.reset();
    m_drafts.clear();
    turnTo(new ChoiceGrid(tr("Who are you?"), names, [this, names](int index) {
        m_name = names[index];
        begin(index);
    }));
    if (m_handout.canBeTakenBack)
        m_notice->inform(tr(
            "This computer has the class, but has lost this lesson. If you are its teacher, take it back, and the hand-ins will count."));
}

void PupilDesk::begin(int index) {
    const QWidget* const names = m_page;
    m_pupil = m_handout.lesson.pupils.at(index);
    try {
        awaitsPrediction() ? askPrediction() : goTo(course().resumeAt());
    } catch (const Error& error) {
        m_notice->complain(toText(error.reason()));
    }
    if (m_page == names)
        m_pupil.reset();
}

bool PupilDesk::awaitsPrediction() const {
    return m_handout.lesson.asksPrediction && !m_handout.odds->results.empty() && !attempt().vote() &&
           attempt().count() == 0;
}

// A restore may have taken away the pupil's place in the roster, or their prediction.
void PupilDesk::followPlayers() {
    try {
        const auto* trials = qobject_cast<TrialsPage*>(m_page);
        if (!trials || (trials->isSeatValid() && !awaitsPrediction()))
            return;
        askName();
        m_notice->inform(tr("What this computer had stored has changed. Press your name to go on."));
    } catch (const Error& error) {
        m_notice->complain(toText(error.reason()));
    }
}

void PupilDesk::askPrediction() {
    QStringList results;
    for (const std::int64_t result : m_handout.odds->results)
        results << toText(m_handout.odds->experiment.label(result));
    const QString question =
        tr("%1, which will come up most often?").arg(m_name) + '\n' + toText(m_handout.odds->experiment.axis);
    auto* choices = new ChoiceGrid(question, results, [this](int index) {
        m_notice->attempt([&] {
            attempt().setVote(m_handout.odds->results.at(index));
            goTo(course().resumeAt());
        });
    });
    QWidget* page = panel(row({{new ExperimentCard(m_handout.lesson), 30}, {choices, 70}}));
    page->setFocusProxy(choices);
    m_step.reset();
    turnTo(page);
}

Course PupilDesk::course() const {
    return {m_handout.lesson, m_handout.odds->key, attempt().answers(), attempt().count()};
}

void PupilDesk::goTo(std::size_t step) {
    if (const auto* asked = qobject_cast<QuestionPage*>(m_page))
        m_drafts[m_step.value()] = asked->draft();
    try {
        static_cast<void>(attempt().newMatch()); // for the pupil's place in the roster
        const Course now = course();
        while (!now.allows(step))
            ++step;
        const std::optional<std::size_t> question = now.questionAt(step);
        if (!m_step)
            emit m_house.changes().playersChanged();
        if (step == m_step)
            return setFocus();
        QWidget* page = question                   ? makeQuestionPage(step, *question)
                        : step == now.trialsStep() ? makeTrialsPage()
                                                   : makeLastPage();
        m_step = step;
        turnTo(page);
    } catch (const Error& error) {
        m_notice->complain(toText(error.reason()));
    }
}

QWidget* PupilDesk::makeQuestionPage(std::size_t step, std::size_t place) {
    const auto save = [this](const quiz::Answer& answer) {
        attempt().add(answer);
        showSteps();
    };
    auto* page =
        new QuestionPage(m_handout.lesson,
                         {{m_handout.odds, &m_handout.odds->key.tasks.at(place)},
                          static_cast<int>(place),
                          m_pupil.value().getName(),
                          attempt().answers(),
                          m_drafts[step],
                          save,
                          [this] { return new OwnCounts(m_handout, m_pupil.value(), m_database.path()); }},
                         m_house.random().next());
    connect(page, &QuestionPage::finished, this, [this, step] { goTo(step + 1); });
    return page;
}

QWidget* PupilDesk::makeTrialsPage() {
    auto* page = new TrialsPage(m_handout, m_pupil.value(), m_name, m_house, m_makeTable);
    connect(page, &TrialsPage::progressed, this, &PupilDesk::showSteps);
    connect(page, &TrialsPage::failed, m_notice, &Notice::complain);
    connect(page, &TrialsPage::predictionRequested, this, &PupilDesk::askPrediction);
    connect(page, &TrialsPage::finished, this,
            [this, next = course().trialsStep() + 1, steps = course().size()] {
                next == steps ? handIn(m_handout.folder) : goTo(next);
            });
    return page;
}

QWidget* PupilDesk::makeLastPage() {
    const Course now = course();
    const auto answered = std::ranges::count_if(now.records(), &quiz::Record::isBegun);
    const bool isComplete =
        answered == std::ssize(now.records()) && attempt().count() >= m_handout.lesson.trials;
    auto* handing =
        new TableButton(tr("Hand in"), TableButton::Kind::Main, [this] { handIn(m_handout.folder); });
    auto* page = new Table;
    page->setContent(column(
        {gap,
         Label::centred((isComplete ? tr("All done, %1!") : tr("Nearly there, %1.")).arg(m_name), 1.7, true),
         Label::centred(tr("Questions answered: %1 of %2. Trials made: %3 of %4.")
                            .arg(answered)
                            .arg(now.records().size())
                            .arg(attempt().count())
                            .arg(m_handout.lesson.trials),
                        1.1),
         Label::centred(isComplete ? QString()
                                   : tr("The dots above lead back. You can hand in now, and again later.")),
         row({gap, handing, gap}), gap}));
    page->setFocusProxy(handing);
    return page;
}

void PupilDesk::showSteps() {
    const bool isShown = m_step && !m_handout.lesson.questions.empty();
    m_place->setVisible(isShown);
    m_dots->setVisible(isShown);
    if (!isShown)
        return;
    try {
        const Course now = course();
        std::vector<StepDots::Step> steps;
        for (std::size_t step = 0; step < now.size(); ++step) {
            if (const std::optional<std::size_t> place = now.questionAt(step))
                steps.push_back(
                    {tr("Question %1").arg(*place + 1), QString::number(*place + 1),
                     shownGrade(now.records()[*place].grade(),
                                m_handout.lesson.givesFeedback && !now.records()[*place].isWritten)});
            else
                steps.push_back(step == now.trialsStep() ? StepDots::Step{tr("The trials"), "▶"}
                                                         : StepDots::Step{tr("The end"), "★"});
            steps.back().isReachable = now.allows(step);
        }
        m_dots->showSteps(steps, *m_step);
        const std::optional<std::size_t> place = now.questionAt(*m_step);
        m_place->setText(
            place ? tr("%1 · question %2 of %3")
                        .arg(m_name, QString::number(*place + 1), QString::number(now.records().size()))
                  : m_name + " · " + steps[*m_step].name);
    } catch (const Error& error) {
        m_notice->complain(toText(error.reason()));
    }
}

void PupilDesk::handIn(const QString& folder) {
    struct Receipt {
        QString path;
        bool isWatched = false;
        std::optional<Message> failure = {};
    };
    const auto work = [lesson = m_handout.lesson, pupil = m_pupil.value(), folder](Database& database,
                                                                                   const Progress&) {
        const HandIn done = Attempt(database, lesson, pupil).handIn();
        const QString usual = QDir(folder).filePath(toText(lesson.fileNameFor(pupil)));
        Receipt receipt{toText(placeFor(done, usual.toStdString())), isWatched(folder, lesson.id)};
        try {
            saveBytes(receipt.path, QByteArray::fromStdString(writeHandIn(done)));
        } catch (const Error& error) {
            receipt.failure = error.reason();
        }
        return receipt;
    };
    (new JobDialog(tr("Handing in…"), this))
        ->job()
        .startInStore(m_database.path(), work, [this](const Receipt& receipt) {
            if (!receipt.failure) {
                m_notice->inform(receipt.isWatched ? tr("Handed in. Thank you, %1!").arg(m_name)
                                                   : tr("Saved as %1. Give this file to your teacher.")
                                                         .arg(QDir::toNativeSeparators(receipt.path)));
                return;
            }
            m_notice->complain(toText(*receipt.failure));
            // Once the job's dialog has closed, or it would take the focus back.
            QMetaObject::invokeMethod(
                this,
                [this] {
                    askForFolder(this, tr("Choose another folder for your work"), tr("Hand in"), {},
                                 [this](const QString& other) { handIn(other); });
                },
                Qt::QueuedConnection);
        });
}

} // namespace parlour
