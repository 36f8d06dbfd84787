#include "gui/lessons/lesson_board.h"

#include "gui/common/changes.h"
#include "gui/common/face.h"
#include "gui/common/translation.h"
#include "gui/lessons/lesson_figure.h"
#include "gui/lessons/print_dialog.h"
#include "gui/odds/mystery_word.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/list_table.h"
#include "gui/widgets/notice.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>

#include <algorithm>

namespace parlour {

using namespace std::chrono_literals;
using Source = PupilWork::Source;

LessonBoard::LessonBoard(Database& database, Changes& changes, Exporter& exporter)
    : ScalingPanel({1100, 560}, 15, 0), m_database(database), m_changes(changes),
      m_pupils({tr("Pupil"), tr("Work")}), m_question(Label::heading({}, 1.6)), m_details(new Label),
      m_count(Label::heading({}, 1.15)), m_progress(new QProgressBar),
      m_table(new ListTable(tr("Pupils"), &m_pupils)), m_pooled(Label::heading({}, 1.25)), m_chart(new Chart),
      m_answer(new Label), m_passedOver(new Notice), m_notice(new Notice),
      m_reveal(button(tr("Reveal"), this, &LessonBoard::toggleReveal)) {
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
    setTextScale(m_reveal, 1, true);
    m_actions = panel(row(
        {button(tr("Type in tallies…"), this, &LessonBoard::typeTallies),
         button(tr("Hand out…"), this,
                [this] { emit handOutRequested(m_results->kept.lesson, toText(m_results->kept.folder)); }),
         button(tr("Print…"), this, [this, &exporter] { new PrintDialog(m_results, exporter, window()); }),
         m_reveal}));
    QBoxLayout* pupils = column({m_count, m_progress, {m_table, 1}});
    QBoxLayout* pooled = column({m_pooled, {m_chart, 1}, m_answer});
    pooled->setContentsMargins(16, 0, 0, 0);
    setContent(column({m_question,
                       row({{m_details, 1}, m_actions}),
                       m_notice,
                       {row({{pupils, 3}, {pooled, 7}}), 1},
                       m_passedOver}));
    setFocusProxy(m_table);

    // A watcher is prompt, but misses what other computers write to a network share.
    m_nextLook.setInterval(3s);
    connect(&m_nextLook, &QTimer::timeout, this, &LessonBoard::look);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &LessonBoard::look);
    connect(&m_looking, &Job::failed, this, [this](const QString& reason) {
        m_isStale = true;
        m_passedOver->complain(reason);
        if (isVisible())
            m_nextLook.start();
    });
    connect(m_table, &ListTable::activated, this, &LessonBoard::typeTallies);
    connect(&changes, &Changes::playersChanged, this, &LessonBoard::reload);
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
    look();
}

void LessonBoard::hideEvent(QHideEvent* /*event*/) {
    stopWatching();
}

void LessonBoard::stopWatching() {
    m_nextLook.stop();
    if (!m_watcher.directories().isEmpty()) // or the stick could not be taken out
        m_watcher.removePaths(m_watcher.directories());
}

void LessonBoard::reload() {
    m_isStale = true;
    m_inbox = {};
    m_looking.discard();
    stopWatching();
    look();
}

void LessonBoard::look() {
    struct Sight {
        Inbox inbox;
        bool hasNews = false;
        std::shared_ptr<const LessonResults> results = {};
    };
    if (!isVisible() || m_looking.isRunning() || m_id.empty())
        return;
    const auto work = [id = m_id, inbox = m_inbox, isStale = m_isStale,
                       odds = m_results ? m_results->odds : nullptr](Database& database,
                                                                     const Progress& progress) {
        Sight sight{inbox};
        sight.hasNews = sight.inbox.look(database, id, progress);
        if (std::optional<KeptLesson> kept =
                sight.hasNews || isStale ? LessonStore(database).find(id) : std::nullopt)
            sight.results = std::make_shared<LessonResults>(std::move(*kept), odds, progress);
        return sight;
    };
    m_looking.startInStore(m_database.path(), work, [this](Sight sight) {
        constexpr std::size_t mostNamed = 3;
        m_inbox = std::move(sight.inbox);
        if (std::exchange(m_isStale, false) || sight.hasNews) {
            m_results = sight.results;
            showResults();
        }
        std::vector<Message> problems = m_inbox.problems();
        const auto more = static_cast<int>(problems.size() - std::min(problems.size(), mostNamed));
        problems.resize(problems.size() - more);
        const QString named = toText(Message::join(problems, "  ")) +
                              (more > 0 ? "  " + tr("And %Ln more.", nullptr, more) : QString());
        if (const QString text =
                problems.empty() || !m_inbox.isReachable() ? named : tr("Passed over – %1").arg(named);
            text != m_passedOver->text())
            m_passedOver->inform(text);
        if (sight.hasNews)
            emit m_changes.historyChanged();
        if (!isVisible() || !m_results || m_results->kept.folder.empty())
            return;
        m_nextLook.start();
        if (m_inbox.isReachable() && m_watcher.directories().isEmpty())
            m_watcher.addPath(toText(m_results->kept.folder));
    });
}

void LessonBoard::showResults() {
    m_actions->setEnabled(m_results != nullptr);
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
    m_table->clearSelection(); // the rows may have moved
    m_pupils.setRows(pupils, [this](int index) -> QStringList {
        const std::size_t at = m_results->order.at(index);
        return {toText(m_results->names[at]), statusOf(m_results->kept.work[at])};
    });
    m_pooled->setText(tr("The class’s tries: %L1").arg(m_results->comparison.seen.now().trials()));
    m_chart->setFigure(lessonFigure(m_results, kept.isRevealed));
    m_answer->setText(kept.isRevealed ? toText(m_results->answer()) : QString());
    m_reveal->setText(kept.isRevealed ? tr("Hide the odds") : tr("Reveal"));
}

QString LessonBoard::statusOf(const PupilWork& work) const {
    if (work.source == Source::Waiting)
        return tr("waiting");
    const QString done = "✓ " + QLocale().toString(qlonglong{work.trials});
    return work.vote ? tr("%1 · said %2").arg(done, toText(m_results->odds->experiment.label(*work.vote)))
                     : done;
}

void LessonBoard::toggleReveal() {
    const auto set = [this](bool isRevealed) {
        LessonStore(m_database).reveal(m_id, isRevealed);
        reload();
    };
    const std::optional<lab::Design> design = m_results->kept.lesson.design();
    if (m_results->kept.isRevealed || !design || !design->mystery || design->mystery->opensTo("")) {
        m_notice->attempt([&] { set(!m_results->kept.isRevealed); });
        return;
    }
    // Or a pupil could set a lesson of their own to see inside.
    askForWord(window(), *design->mystery, [set] { set(true); });
}

void LessonBoard::typeTallies() {
    if (!m_results || m_results->kept.work.empty())
        return;
    const std::vector<PupilWork>& all = m_results->kept.work;
    const std::size_t index = m_results->order.at(std::max(m_table->selectedRow(), 0));
    const auto odds = m_results->odds;
    auto* form = new FormDialog(tr("Type in tallies"), window());
    auto* vote = new QComboBox;
    QStringList results;
    for (const std::int64_t result : odds->results)
        results << toText(odds->experiment.label(result));
    vote->addItems(QStringList{tr("None")} + results);
    vote->setCurrentIndex(
        all[index].vote
            ? 1 + static_cast<int>(std::ranges::find(odds->results, *all[index].vote) - odds->results.begin())
            : 0);
    form->addWide(Label::heading(toText(m_results->names[index])));
    form->addWide(new Label(
        results.isEmpty() ? tr("Type each result with its count, as in 7:12 8:9.")
                          : tr("Type a count for each of these, in order: %1").arg(results.join(" · "))));
    const QLineEdit* counts = form->addField(tr("Tallies"), toText(odds->writeTallies(all[index].tally)));
    form->addRow(tr("Prediction"), vote);
    form->showRow(vote, m_results->kept.lesson.asksPrediction);
    form->ask([this, odds, counts, vote, before = all[index]] {
        const PupilWork work = before.retyped(odds->readTallies(counts->text().toStdString()),
                                              vote->currentIndex() > 0
                                                  ? std::optional(odds->results.at(vote->currentIndex() - 1))
                                                  : std::nullopt);
        if (work.tally != before.tally || work.vote != before.vote)
            LessonStore(m_database).record(m_id, work);
        reload();
    });
}

} // namespace parlour
