#include "gui/pages/lessons/lessons_tab.h"

#include "core/inbox/parlour_file.h"
#include "gui/common/changes.h"
#include "gui/common/roster.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/pages/lessons/lesson_board.h"
#include "gui/pages/lessons/lesson_form.h"
#include "gui/pages/lessons/unit_dialog.h"
#include "gui/pages/lessons/watch_mark.h"
#include "gui/pages/lessons/welcome.h"

#include <QComboBox>
#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace parlour {
namespace {

void stopWatching(Database& database, const std::string& lessonId) {
    if (const std::optional<KeptLesson> kept = LessonStore(database).findWithoutWork(lessonId))
        unmarkAsWatched(toText(kept->folder), lessonId);
}

} // namespace

LessonsTab::LessonsTab(Database& database, const Roster& roster, Dealer& dealer, Exporter& exporter,
                       QSettings& settings, TableMaker makeTable)
    : m_database(database), m_roster(roster), m_dealer(dealer), m_settings(settings),
      m_makeTable(std::move(makeTable)), m_list(new QComboBox), m_notice(new Notice),
      m_board(new LessonBoard(database, dealer.changes(), exporter)),
      m_welcome(makeWelcome([this] { setLesson(nullptr); }, [this] { emit openRequested(); },
                            [this] { offerUnit(); })) {
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_teaching = panel(column({row({labelFor(m_list, tr("Lesson")),
                                    {m_list, 1},
                                    button(tr("Ready lessons…"), this, &LessonsTab::offerUnit),
                                    button(tr("New lesson…"), this, [this] { setLesson(nullptr); }),
                                    button(tr("Set again…"), this, &LessonsTab::setAgain),
                                    button(tr("Delete lesson…"), this, &LessonsTab::removeChosen)}),
                               {m_board, 1}}));
    setLayout(column({{m_welcome, 1}, {m_teaching, 1}, m_notice}));
    connect(m_list, &QComboBox::activated, this, [this] {
        m_notice->inform({});
        showChosen();
    });
    connect(m_board, &LessonBoard::handOutRequested, this, &LessonsTab::handOut);
    connect(m_board, &LessonBoard::namesToggled, this, [this] {
        m_notice->complain(m_board->withoutNames(m_notice->text().isEmpty() ? "" : m_passedOver));
    });
    connect(&m_opening, &Job::failed, this, [this](const QString& reason) {
        m_toOpen.clear();
        m_notice->complain(reason);
        emit m_dealer.changes().historyChanged(); // the hand-ins before the failure are in
    });
    const auto relist = [this] { listLessons(m_settings.value("lessons/shown").toString().toStdString()); };
    connect(&dealer.changes(), &Changes::playersChanged, this, relist); // as after a restore
    relist();
}

void LessonsTab::listLessons(const std::string& chosen) {
    try {
        m_lessons = LessonStore(m_database).headings();
    } catch (const Error& error) {
        m_notice->complain(toText(error.reason()));
    }
    m_list->clear();
    for (const LessonHeading& lesson : m_lessons) {
        const QString day =
            QLocale().toString(QDateTime::fromSecsSinceEpoch(lesson.setAt).date(), QLocale::ShortFormat);
        m_list->addItem(QStringList{toText(lesson.className), day, toText(lesson.question)}.join(" · "),
                        toText(lesson.id));
    }
    m_list->setCurrentIndex(std::max(m_list->findData(toText(chosen)), 0));
    showChosen();
}

void LessonsTab::showChosen() {
    if (m_settings.value("lessons/shown") != m_list->currentData())
        m_settings.setValue("lessons/shown", m_list->currentData());
    m_board->showLesson(m_list->currentData().toString().toStdString());
    m_welcome->setVisible(!m_desk && m_lessons.empty());
    m_teaching->setVisible(!m_desk && !m_lessons.empty());
    setFocusProxy(m_desk ? m_desk : m_lessons.empty() ? m_welcome : m_board);
}

bool LessonsTab::requireClass() {
    if (m_roster.classes().names().isEmpty()) {
        confirm(
            this,
            tr("A lesson is for a class, and there is none yet. Import a class list and name its class, or move some players to a class in the Players tab."),
            tr("Import a class list…"), [this] { emit importRequested(); });
        return false;
    }
    return true;
}

void LessonsTab::offerUnit() {
    if (!requireClass())
        return;
    auto* unit = new UnitDialog(m_roster, m_lessons, m_dealer.random(), this);
    connect(unit, &UnitDialog::designed, this, &LessonsTab::start, Qt::QueuedConnection);
    connect(
        unit, &UnitDialog::changeRequested, this, [this](const Lesson& lesson) { setLesson(&lesson); },
        Qt::QueuedConnection);
}

void LessonsTab::setLesson(const Lesson* earlier) {
    if (requireClass())
        connect(new LessonForm(m_roster, m_dealer, earlier, this), &LessonForm::designed, this,
                &LessonsTab::start, Qt::QueuedConnection);
}

void LessonsTab::setAgain() {
    m_notice->attempt([this] {
        if (const auto kept =
                LessonStore(m_database).findWithoutWork(m_lessons.at(m_list->currentIndex()).id))
            setLesson(&kept->lesson);
    });
}

void LessonsTab::start(const Lesson& lesson, bool isHandedOut) {
    isHandedOut ? handOut(lesson, {}) : keep(lesson, {});
}

void LessonsTab::handOut(const Lesson& lesson, const QString& folder) {
    askForFolder(this, tr("Choose a folder that your pupils can reach"), tr("Hand out"),
                 folder.isEmpty() ? m_settings.value("lessons/folder").toString() : folder,
                 [this, lesson](const QString& chosen) {
                     m_settings.setValue("lessons/folder", chosen);
                     keep(lesson, chosen);
                 });
}

void LessonsTab::keep(const Lesson& lesson, const QString& folder) {
    const QString path = QDir(folder).filePath(toText(lesson.fileName()));
    const auto work = [lesson, folder, path](Database& database, const Progress&) -> std::optional<Message> {
        const Lesson whole = LessonStore(database).enrol(lesson);
        try {
            if (!folder.isEmpty())
                saveBytes(path, QByteArray::fromStdString(writeLesson(whole)));
        } catch (const Error& error) { // the lesson is kept all the same, to be handed out elsewhere
            return error.reason();
        }
        stopWatching(database, lesson.id);
        markAsWatched(folder, lesson.id);
        LessonStore(database).setFolder(lesson.id, folder.toStdString());
        return std::nullopt;
    };
    (new JobDialog(tr("Setting the lesson…"), this))
        ->job()
        .startInStore(m_database.path(), work,
                      [this, id = lesson.id, folder, path](const std::optional<Message>& failure) {
                          listLessons(id);
                          setFocus();
                          failure ? m_notice->complain(toText(*failure)) : m_notice->inform({});
                          if (!failure && !folder.isEmpty())
                              emit news(tr("The file holds the pupils’ names. Handed out as %1")
                                            .arg(QDir::toNativeSeparators(path)));
                      });
}

void LessonsTab::removeChosen() {
    confirm(
        this,
        tr("Delete this lesson, with its votes, tallies and marks? Its matches stay in the history, and its files in their folder."),
        tr("Delete"), [this, id = m_list->currentData().toString().toStdString()] {
            const auto work = [id](Database& database, const Progress&) {
                stopWatching(database, id);
                LessonStore(database).remove(id);
            };
            (new JobDialog(tr("Deleting the lesson…"), this))
                ->job()
                .startInStore(m_database.path(), work, [this] { listLessons({}); });
        });
}

void LessonsTab::openFiles(const std::vector<std::string>& paths) {
    // Starting the job drops the one before, so it is given that one's files too.
    m_toOpen.insert(m_toOpen.end(), paths.begin(), paths.end());
    const auto work = [this, files = m_toOpen](Database& database,
                                               const Progress& progress) -> std::function<void()> {
        if (kindOfFilesAt(files) == FileKind::HandIn)
            return [this, delivery = takeHandIns(database, files, progress)] { showDelivery(delivery); };
        const Lesson lesson = readLessonFile(files.back());
        if (lesson.className.empty())
            return [this, lesson] { openPlan(lesson); };
        const PupilDesk::Handout handout{lesson, std::make_shared<LessonOdds>(lesson, progress),
                                         QFileInfo(toText(files.back())).absolutePath(),
                                         LessonStore(database).canTakeBack(lesson)};
        return [this, handout] { openDesk(handout); };
    };
    m_opening.startInStore(m_database.path(), work, [this](const std::function<void()>& show) {
        m_toOpen.clear();
        show();
    });
}

void LessonsTab::showDelivery(const Delivery& delivery) {
    if (delivery.handIns > 0) {
        if (!isPupilAtWork())
            seat(nullptr);
        listLessons(delivery.lessonId);
        emit m_dealer.changes().historyChanged();
    }
    emit news(tr("%Ln hand-in(s) read.", nullptr, delivery.handIns));
    m_passedOver = InboxWatcher::describePassedOver(delivery.problems);
    m_notice->complain(m_board->withoutNames(m_passedOver));
}

void LessonsTab::openDesk(const PupilDesk::Handout& handout) {
    if (isPupilAtWork())
        return m_desk->sayOccupied();
    seat(new PupilDesk(handout, m_database, m_dealer, m_makeTable));
    connect(m_desk, &PupilDesk::takeBackRequested, this, [this, handout] { takeBack(handout); });
}

void LessonsTab::openPlan(const Lesson& plan) {
    if (isPupilAtWork())
        return m_desk->sayOccupied();
    seat(nullptr);
    setLesson(&plan);
}

void LessonsTab::takeBack(const PupilDesk::Handout& handout) {
    const auto work = [handout](Database& database, const Progress&) {
        LessonStore(database).takeBack(handout.lesson, handout.folder.toStdString());
    };
    (new JobDialog(tr("Setting the lesson…"), this))
        ->job()
        .startInStore(m_database.path(), work, [this, id = handout.lesson.id] {
            seat(nullptr);
            emit m_dealer.changes().playersChanged();
            listLessons(id);
        });
}

void LessonsTab::seat(PupilDesk* desk) {
    setFocusProxy(nullptr);
    delete std::exchange(m_desk, desk);
    if (desk) {
        static_cast<QBoxLayout*>(layout())->insertWidget(0, desk, 1);
        connect(
            desk, &PupilDesk::closed, this, [this] { seat(nullptr); }, Qt::QueuedConnection);
    }
    m_notice->inform({});
    showChosen();
    setFocus();
    emit pupilsWorking(desk != nullptr);
}

} // namespace parlour
