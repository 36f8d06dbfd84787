#include "gui/pages/lessons/trials_page.h"

#include "core/lessons/course.h"
#include "core/storage/player_store.h"
#include "gui/common/changes.h"
#include "gui/common/translation.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/pages/lessons/lesson_figure.h"
#include "gui/pages/lessons/own_counts.h"
#include "gui/table/game_tab.h"

namespace parlour {

TrialsPage::TrialsPage(const PupilDesk::Handout& handout, const Player& pupil, QString name, Dealer& house,
                       const TableMaker& makeTable)
    : m_handout(handout), m_pupil(pupil), m_name(std::move(name)), m_house(house),
      m_isLast(handout.lesson.questionsBefore() == handout.lesson.questions.size()),
      m_dealer(std::make_unique<Dealer>(
          house.database(), house.changes(), house.random().next(),
          Assignment{attempt().key(), attempt().newMatch(), handout.lesson.definition})),
      m_table(makeTable(handout.lesson.game, *m_dealer)) {
    setLayout(row({{m_table, 62}, {makeSide(), 38}}));
    layout()->setContentsMargins({});
    layout()->setSpacing(14);
    setFocusProxy(m_table);
    connect(&house.changes(), &Changes::matchFinished, this, &TrialsPage::showProgress);
    connect(&house.changes(), &Changes::historyChanged, this, &TrialsPage::showProgress);
    connect(&m_counting, &Job::failed, this, &TrialsPage::failed);
    showProgress();
}

TrialsPage::~TrialsPage() {
    clearTable(); // before its dealer
}

bool TrialsPage::isSeatValid() const {
    return PlayerStore(m_house.database()).contains(m_dealer->assignment()->match.seats.front().playerId);
}

void TrialsPage::clearTable() {
    setFocusProxy(nullptr);
    delete std::exchange(m_table, nullptr);
    m_counting.discard();
}

QWidget* TrialsPage::makeSide() {
    m_progress = Label::heading({}, 1.3);
    m_prediction = new Label;
    m_chart = new Chart;
    m_predictAgain = button(tr("Change my prediction"), this, &TrialsPage::predictionRequested);
    m_playRest = button(tr("Play them all"), this, &TrialsPage::playRest);
    m_finish = button(m_isLast ? tr("Hand in") : tr("Next question"), this, &TrialsPage::finished);
    setTextScale(m_playRest, 1.2);
    setTextScale(m_finish, 1.2, true);
    auto* side = new ScalingPanel({400, 560}, 14, 0);
    side->setContent(column(
        {m_progress, row({{m_prediction, 1}, m_predictAgain}), {m_chart, 1}, row({m_playRest, m_finish})}));
    if (!m_handout.lesson.autoplay())
        m_playRest->hide();
    return side;
}

void TrialsPage::showProgress() {
    if (!m_table)
        return;
    try {
        const Lesson& lesson = m_handout.lesson;
        const std::int64_t count = attempt().count();
        const std::optional<std::int64_t> vote = attempt().vote();
        const bool isDone = count >= lesson.trials;
        m_progress->setText(
            tr("%1: %2 of %3").arg(m_name, QString::number(count), QString::number(lesson.trials)));
        m_prediction->setText(
            vote ? tr("You predicted “%1”.").arg(toText(m_handout.odds->experiment.label(*vote)))
                 : QString());
        m_predictAgain->setVisible(vote && count == 0);
        m_finish->setEnabled(
            m_isLast ? count > 0 || !attempt().answers().empty()
                     : Course(lesson, m_handout.odds->key, {}, count).allows(lesson.questionsBefore() + 1));
        if (isDone && m_table->isEnabled())
            m_finish->setFocus();
        setFocusProxy(isDone ? static_cast<QWidget*>(m_finish) : m_table);
        m_table->setEnabled(!isDone);
        m_playRest->setEnabled(!isDone);
    } catch (const Error& error) {
        emit failed(toText(error.reason()));
    }
    emit progressed();
    const auto count = [handout = m_handout, pupil = m_pupil](Database& database, const Progress&) {
        return OwnCounts::read(database, handout, pupil);
    };
    m_counting.startInStore(m_house.databasePath(), count,
                            [this](const std::shared_ptr<const LessonResults>& own) {
                                m_chart->setFigure(lessonFigure(own, false));
                            });
}

void TrialsPage::playRest() {
    const auto work = [lesson = m_handout.lesson, pupil = m_pupil,
                       seed = m_dealer->random().next()](Database& database, const Progress& progress) {
        Attempt(database, lesson, pupil).playRest(Random(seed), progress);
    };
    (new JobDialog(tr("Playing…"), this))->job().startInStore(m_house.databasePath(), work, [this] {
        if (m_table)
            m_table->reload();
        emit m_house.changes().historyChanged();
    });
}

} // namespace parlour
