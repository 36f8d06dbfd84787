#include "gui/pages/lessons/lesson_board.h"

#include "gui/common/changes.h"
#include "gui/common/face.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/notice.h"
#include "gui/odds/mystery_word.h"
#include "gui/pages/lessons/lesson_figure.h"
#include "gui/pages/lessons/print_dialog.h"
#include "gui/pages/lessons/work_forms.h"

#include <QHeaderView>
#include <QProgressBar>

#include <algorithm>

namespace parlour {

using Source = PupilWork::Source;

LessonBoard::LessonBoard(Database& database, Changes& changes, Exporter& exporter)
    : ScalingPanel({1100, 560}, 15, 0), m_database(database), m_changes(changes),
      m_pupils({tr("Pupil"), tr("Work")}), m_question(Label::heading({}, 1.6)), m_details(new Label),
      m_count(Label::heading({}, 1.15)), m_progress(new QProgressBar),
      m_table(new ListTable(tr("Pupils"), &m_pupils)), m_pooled(Label::heading({}, 1.25)), m_chart(new Chart),
      m_answer(new Label), m_passedOver(new Notice), m_notice(new Notice), m_doubt(new Notice),
      m_choose(button(tr("Choose which counts…"), this,
                      [this] { formsFor(pupilToChooseFor().value()).chooseHandIn(window()); })),
      m_reveal(button(tr("Reveal"), this, &LessonBoard::toggleReveal)), m_inbox(database.path()) {
    const auto typeTallies = [this] {
        if (m_results && !m_results->order.empty())
            formsFor(selectedPupil()).typeTallies(window());
    };
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(10);
    m_progress->setAccessibleName(tr("Handed in"));
    m_pupils.setIcons(0, [this](int index) {
        const Player& pupil = m_results->kept.work.at(m_results->order.at(index)).pupil;
        return Face(pupil.getId(), pupil.getName()).icon();
    });
    m_table->setRowLines(1.7);
    m_table->horizontalHeader()->hide();
    m_table->setColumnShares({11, 9});
    m_answer->setPlaque(ChartInks::verdictPlaque, {});
    setTextScale(m_table, 0.92);
    setTextScale(m_chart, 1.25);
    setTextScale(m_answer, 1.15);
    setTextScale(m_passedOver, 0.8);
    setTextScale(m_doubt, 0.8);
    setTextScale(m_choose, 0.92);
    setTextScale(m_reveal, 1, true);
    m_actions = panel(row(
        {button(tr("Type in tallies…"), this, typeTallies),
         button(tr("Hand out…"), this,
                [this] { emit handOutRequested(m_results->kept.lesson, toText(m_results->kept.folder)); }),
         button(tr("Print…"), this, [this, &exporter] { new PrintDialog(m_results, exporter, window()); }),
         m_reveal}));
    QBoxLayout* pupils = column({m_count, m_progress, {m_table, 1}, m_doubt, m_choose});
    QBoxLayout* pooled = column({m_pooled, {m_chart, 1}, m_answer});
    pooled->setContentsMargins(16, 0, 0, 0);
    setContent(column({m_question,
                       row({{m_details, 1}, m_actions}),
                       m_notice,
                       {row({{pupils, 3}, {pooled, 7}}), 1},
                       m_passedOver}));
    setFocusProxy(m_table);

    connect(&m_inbox, &InboxWatcher::arrived, this, &LessonBoard::readResults);
    connect(&m_inbox, &InboxWatcher::arrived, &changes, &Changes::historyChanged);
    connect(&m_inbox, &InboxWatcher::failed, m_passedOver, &Notice::complain);
    connect(&m_inbox, &InboxWatcher::looked, this, [this](const QString& problems) {
        if (problems != m_passedOver->text()) // or a screen reader would say it again
            m_passedOver->inform(problems);
    });
    connect(&m_reading, &Job::failed, m_notice, &Notice::complain);
    connect(m_table, &ListTable::activated, this, [this, typeTallies] {
        m_results->kept.work.at(selectedPupil()).isInQuestion() ? m_choose->click() : typeTallies();
    });
    connect(m_table, &ListTable::selected, this, &LessonBoard::showDoubt);
    connect(&changes, &Changes::playersChanged, this, &LessonBoard::reload);
    showResults();
}

void LessonBoard::showLesson(const std::string& id) {
    if (std::exchange(m_id, id) != id) {
        m_results.reset();
        m_notice->inform({});
        m_passedOver->inform({});
        showResults();
    }
    reload();
}

void LessonBoard::showEvent(QShowEvent* /*event*/) {
    reload();
}

void LessonBoard::hideEvent(QHideEvent* /*event*/) {
    m_inbox.watch({});
}

void LessonBoard::reload() {
    m_inbox.watch(isVisible() ? m_id : "");
    readResults();
}

void LessonBoard::readResults() {
    if (!isVisible())
        return m_reading.discard();
    const auto work = [id = m_id, odds = m_results ? m_results->odds : nullptr](Database& database,
                                                                                const Progress& progress) {
        std::optional<KeptLesson> kept = LessonStore(database).find(id);
        return kept ? std::make_shared<const LessonResults>(std::move(*kept), odds, progress) : nullptr;
    };
    m_reading.startInStore(m_database.path(), work, [this](std::shared_ptr<const LessonResults> results) {
        // The rows may move, and the selection follows its pupil.
        const std::string selected = m_results && m_table->selectedRow() >= 0
                                         ? m_results->kept.work[selectedPupil()].pupil.getId()
                                         : "";
        m_table->clearSelection();
        m_results = std::move(results);
        showResults();
        for (int index = 0; index < m_pupils.rowCount(); ++index) {
            if (m_results->kept.work[m_results->order[index]].pupil.getId() == selected)
                m_table->selectRow(index);
        }
    });
}

void LessonBoard::showResults() {
    m_actions->setEnabled(m_results != nullptr);
    showDoubt();
    m_answer->setVisible(m_results && m_results->kept.isRevealed);
    if (!m_results) {
        for (Label* label : {m_question, m_details, m_count, m_pooled})
            label->setText(" ");
        m_pupils.setRows(0, {});
        m_chart->setFigure({});
        return;
    }
    const KeptLesson& kept = m_results->kept;
    const auto pupils = static_cast<int>(kept.work.size());
    m_question->setText(toText(kept.lesson.question));
    m_details->setText(describeLesson(kept.lesson));
    m_count->setText(tr("%1 of %2 have handed in").arg(m_results->handedIn()).arg(pupils));
    m_progress->setRange(0, std::max(pupils, 1));
    m_progress->setValue(m_results->handedIn());
    m_pupils.setRows(pupils, [this](int index) -> QStringList {
        const std::size_t at = m_results->order.at(index);
        return {toText(m_results->names[at]), statusOf(m_results->kept.work[at])};
    });
    m_pooled->setText(tr("The class’s tries: %L1").arg(m_results->comparison.seen.now().trials()));
    m_chart->setFigure(lessonFigure(m_results, kept.isRevealed));
    m_answer->setText(kept.isRevealed ? toText(m_results->answer()) : QString());
    m_reveal->setText(kept.isRevealed ? tr("Hide the odds") : tr("Reveal"));
}

void LessonBoard::showDoubt() {
    const std::optional<std::size_t> pupil = pupilToChooseFor();
    if (!pupil && m_choose->hasFocus())
        m_table->setFocus();
    m_choose->setVisible(pupil.has_value());
    const QString doubt = pupil && m_results->kept.work[*pupil].isInQuestion()
                              ? tr("%1 has handed in other work too. It counts only if you choose it.")
                                    .arg(toText(m_results->names[*pupil]))
                              : QString();
    if (doubt != m_doubt->text())
        m_doubt->complain(doubt);
}

QString LessonBoard::statusOf(const PupilWork& work) const {
    if (work.source == Source::Waiting)
        return tr("waiting");
    const QString done = (work.isInQuestion() ? "⚠ " : "✓ ") + QLocale().toString(qlonglong{work.trials});
    return work.vote ? tr("%1 · said %2").arg(done, toText(m_results->odds->experiment.label(*work.vote)))
                     : done;
}

/// A place in KeptLesson::work. The first row stands in if none is selected.
std::size_t LessonBoard::selectedPupil() const {
    return m_results->order.at(std::max(m_table->selectedRow(), 0));
}

/// The selected pupil if they have several hand-ins, and otherwise the first who is in question.
std::optional<std::size_t> LessonBoard::pupilToChooseFor() const {
    if (!m_results || m_results->order.empty())
        return std::nullopt;
    const std::vector<PupilWork>& work = m_results->kept.work;
    if (m_table->selectedRow() >= 0 && work[selectedPupil()].handIns.size() > 1)
        return selectedPupil();
    return work[m_results->order.front()].isInQuestion() ? std::optional(m_results->order.front())
                                                         : std::nullopt;
}

WorkForms LessonBoard::formsFor(std::size_t pupil) {
    return {m_database, m_results, pupil, [this] {
                m_table->clearSelection(); // so that the next form is for the next pupil
                readResults();
                emit m_changes.historyChanged();
            }};
}

void LessonBoard::toggleReveal() {
    const auto toggle = [this, id = m_id, isRevealed = m_results->kept.isRevealed] {
        LessonStore(m_database).reveal(id, !isRevealed);
        readResults();
    };
    const std::optional<lab::Design> design = m_results->kept.lesson.design();
    if (m_results->kept.isRevealed || !design || !design->mystery || design->mystery->opensTo("")) {
        m_notice->attempt(toggle);
        return;
    }
    // Or a pupil could set a lesson of their own to see inside.
    askForWord(window(), *design->mystery, toggle);
}

} // namespace parlour
