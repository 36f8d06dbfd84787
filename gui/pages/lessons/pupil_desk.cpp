#include "gui/pages/lessons/pupil_desk.h"

#include "core/inbox/parlour_file.h"
#include "core/storage/player_store.h"
#include "gui/common/changes.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/pages/lessons/choice_grid.h"
#include "gui/pages/lessons/lesson_figure.h"
#include "gui/pages/lessons/watch_mark.h"
#include "gui/table/game_tab.h"

#include <QDir>

namespace parlour {

PupilDesk::PupilDesk(Handout handout, Database& database, Dealer& house, TableMaker makeTable)
    : m_handout(std::move(handout)), m_database(database), m_house(house), m_makeTable(std::move(makeTable)),
      m_notice(new Notice), m_next(button(tr("Next pupil"), this, &PupilDesk::askName)),
      m_takeBack(button(tr("Take the lesson back"), this, &PupilDesk::takeBackRequested)) {
    setLayout(column({row({{Label::heading(toText(m_handout.lesson.question), 1.6), 1},
                           m_next,
                           m_takeBack,
                           button(tr("Close the lesson"), this, &PupilDesk::closed)}),
                      m_notice}));
    layout()->setContentsMargins({});
    connect(&house.changes(), &Changes::playersChanged, this, &PupilDesk::followPlayers);
    connect(&house.changes(), &Changes::matchFinished, this, &PupilDesk::showProgress);
    connect(&house.changes(), &Changes::historyChanged, this, &PupilDesk::showProgress);
    connect(&m_counting, &Job::failed, m_notice, &Notice::complain);
    askName();
}

PupilDesk::~PupilDesk() {
    delete m_playing.table; // before its dealer
}

void PupilDesk::sayOccupied() {
    m_notice->inform(
        tr("%1 is still at work here. Next pupil or Close the lesson makes room for somebody else.")
            .arg(m_name));
}

void PupilDesk::turnTo(QWidget* page) {
    setFocusProxy(nullptr);
    setFocus();
    // The old page's button is what has called this, so only a table, which is never the caller, goes at
    // once.
    delete std::exchange(m_playing.table, nullptr);
    m_counting.discard();
    if (m_page) {
        m_page->hide();
        m_page->deleteLater();
    }
    m_page = page;
    static_cast<QBoxLayout*>(layout())->addWidget(page, 1);
    page->show();
    setFocusProxy(page);
    setFocus();
    m_next->setVisible(m_pupil.has_value());
    m_takeBack->setVisible(!m_pupil && m_handout.canBeTakenBack);
    m_notice->inform({});
}

void PupilDesk::askName() {
    QStringList names;
    for (const Message& label : labelsOf(m_handout.lesson.pupils))
        names << toText(label);
    m_pupil.reset();
    turnTo(new ChoiceGrid(tr("Who are you?"), names, [this, names](int index) {
        m_name = names[index];
        if (!m_notice->attempt([&] { begin(index); }) && !m_playing.table)
            m_pupil.reset();
    }));
    if (m_handout.canBeTakenBack)
        m_notice->inform(tr(
            "This computer has the class, but has lost this lesson. If you are its teacher, take it back, and the hand-ins will count."));
}

void PupilDesk::begin(int index) {
    m_pupil = m_handout.lesson.pupils.at(index);
    awaitsPrediction() ? askPrediction() : play();
}

bool PupilDesk::awaitsPrediction() const {
    return m_handout.lesson.asksPrediction && !m_handout.odds->results.empty() && !attempt().vote() &&
           attempt().count() == 0;
}

// A restore may have taken away the pupil's place in the roster, or their prediction.
void PupilDesk::followPlayers() {
    try {
        if (!m_playing.table ||
            (PlayerStore(m_database).contains(m_dealer->assignment()->match.seats.front().playerId) &&
             !awaitsPrediction()))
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
    turnTo(new ChoiceGrid(question, results, [this](int index) {
        m_notice->attempt([&] {
            attempt().setVote(m_handout.odds->results.at(index));
            play();
        });
    }));
}

void PupilDesk::play() {
    Assignment assignment{attempt().key(), attempt().newMatch(), m_handout.lesson.definition};
    emit m_house.changes().playersChanged();
    turnTo(panel(row({})));
    m_dealer = std::make_unique<Dealer>(m_database, m_house.changes(), m_house.random().next(),
                                        std::move(assignment));
    m_playing.table = m_makeTable(m_handout.lesson.game, *m_dealer);
    auto* both = static_cast<QBoxLayout*>(m_page->layout());
    both->setSpacing(14);
    both->addWidget(m_playing.table, 62);
    both->addWidget(makeSide(), 38);
    m_playing.table->show();
    setFocusProxy(m_playing.table);
    setFocus();
    showProgress();
}

QWidget* PupilDesk::makeSide() {
    m_playing.progress = Label::heading({}, 1.3);
    m_playing.prediction = new Label;
    m_playing.chart = new Chart;
    m_playing.predictAgain = button(tr("Change my prediction"), this, &PupilDesk::askPrediction);
    m_playing.playRest = button(tr("Play them all"), this, &PupilDesk::playRest);
    m_playing.handIn = button(tr("Hand in"), this, [this] { handIn(m_handout.folder); });
    setTextScale(m_playing.playRest, 1.2);
    setTextScale(m_playing.handIn, 1.2, true);
    auto* side = new ScalingPanel({400, 560}, 14, 0);
    side->setContent(column({m_playing.progress,
                             row({{m_playing.prediction, 1}, m_playing.predictAgain}),
                             {m_playing.chart, 1},
                             row({m_playing.playRest, m_playing.handIn})}));
    if (!m_handout.lesson.autoplay())
        m_playing.playRest->hide();
    return side;
}

void PupilDesk::showProgress() {
    if (!m_playing.table)
        return;
    try {
        const std::int64_t count = attempt().count();
        const std::optional<std::int64_t> vote = attempt().vote();
        const bool isDone = count >= m_handout.lesson.trials;
        m_playing.progress->setText(
            tr("%1: %2 of %3").arg(m_name, QString::number(count), QString::number(m_handout.lesson.trials)));
        m_playing.prediction->setText(
            vote ? tr("You predicted “%1”.").arg(toText(m_handout.odds->experiment.label(*vote)))
                 : QString());
        m_playing.predictAgain->setVisible(vote && count == 0);
        m_playing.handIn->setEnabled(count > 0);
        if (isDone && m_playing.table->isEnabled())
            m_playing.handIn->setFocus();
        setFocusProxy(isDone ? static_cast<QWidget*>(m_playing.handIn) : m_playing.table);
        m_playing.table->setEnabled(!isDone);
        m_playing.playRest->setEnabled(!isDone);
    } catch (const Error& error) {
        m_notice->complain(toText(error.reason()));
    }
    const auto count = [handout = m_handout, pupil = m_pupil.value()](Database& database, const Progress&) {
        PupilWork work{
            .pupil = pupil,
            .tally = tallyOf(handout.odds->experiment, Attempt(database, handout.lesson, pupil).matches())};
        return std::make_shared<const LessonResults>(KeptLesson{.lesson = handout.lesson, .work = {work}},
                                                     handout.odds);
    };
    m_counting.startInStore(m_database.path(), count,
                            [this](const std::shared_ptr<const LessonResults>& own) {
                                m_playing.chart->setFigure(lessonFigure(own, false));
                            });
}

void PupilDesk::playRest() {
    const auto work = [lesson = m_handout.lesson, pupil = m_pupil.value(),
                       seed = m_dealer->random().next()](Database& database, const Progress& progress) {
        Attempt(database, lesson, pupil).playRest(Random(seed), progress);
    };
    (new JobDialog(tr("Playing…"), this))->job().startInStore(m_database.path(), work, [this] {
        if (m_playing.table)
            m_playing.table->reload();
        emit m_house.changes().historyChanged();
    });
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
