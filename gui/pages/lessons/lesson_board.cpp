#include "gui/pages/lessons/lesson_board.h"

#include "gui/common/changes.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/odds/mystery_word.h"
#include "gui/pages/lessons/answers_page.h"
#include "gui/pages/lessons/lesson_figure.h"
#include "gui/pages/lessons/markbook_page.h"
#include "gui/pages/lessons/print_dialog.h"
#include "gui/pages/lessons/results_page.h"

#include <QTabBar>

namespace parlour {

LessonBoard::LessonBoard(Database& database, Changes& changes, Exporter& exporter)
    : ScalingPanel({1100, 560}, 15, 0), m_database(database), m_question(Label::heading({}, 1.6)),
      m_details(new Label), m_titles(new QTabBar), m_trials(new ResultsPage(database)),
      m_answers(new AnswersPage(database)), m_markbook(new MarkbookPage(database, exporter)),
      m_passedOver(new Notice), m_notice(new Notice), m_hideNames(new QPushButton(tr("Hide names"))),
      m_reveal(button(tr("Reveal"), this, &LessonBoard::toggleReveal)), m_inbox(database.path()) {
    m_titles->setAccessibleName(tr("Views of the lesson"));
    m_titles->setDrawBase(false);
    m_titles->setExpanding(false);
    m_titles->setUsesScrollButtons(false);
    for (const QString& title : {tr("Results"), tr("Answers"), tr("Markbook")})
        m_titles->addTab(title);
    m_hideNames->setCheckable(true);
    setTextScale(m_details, 0.92);
    setTextScale(m_passedOver, 0.8);
    setTextScale(m_reveal, 1, true);
    m_actions = panel(row(
        {m_hideNames,
         button(tr("Hand out…"), this,
                [this] { emit handOutRequested(m_results->kept.lesson, toText(m_results->kept.folder)); }),
         button(tr("Print…"), this, [this, &exporter] { new PrintDialog(m_results, exporter, window()); }),
         m_reveal}));
    setContent(column({m_question,
                       m_details,
                       row({m_titles, gap, m_actions}),
                       m_notice,
                       {m_trials, 1},
                       {m_answers, 1},
                       {m_markbook, 1},
                       m_passedOver}));

    connect(m_hideNames, &QPushButton::toggled, this, &LessonBoard::showResults);
    connect(m_hideNames, &QPushButton::toggled, this, &LessonBoard::namesToggled);
    connect(m_titles, &QTabBar::currentChanged, this, &LessonBoard::showPage);
    connect(&m_inbox, &InboxWatcher::arrived, this, &LessonBoard::readResults);
    connect(&m_inbox, &InboxWatcher::arrived, &changes, &Changes::historyChanged);
    connect(&m_inbox, &InboxWatcher::failed, m_passedOver, &Notice::complain);
    connect(&m_inbox, &InboxWatcher::looked, this, [this](const QString& problems) {
        m_problems = problems;
        showPassedOver();
    });
    connect(&m_reading, &Job::failed, m_notice, &Notice::complain);
    connect(m_trials, &ResultsPage::changed, this, &LessonBoard::readResults);
    connect(m_trials, &ResultsPage::changed, &changes, &Changes::historyChanged);
    connect(m_answers, &AnswersPage::changed, this, &LessonBoard::readResults);
    connect(m_markbook, &MarkbookPage::changed, this, &LessonBoard::readResults);
    connect(m_markbook, &MarkbookPage::collected, this, &LessonBoard::readResults);
    connect(m_markbook, &MarkbookPage::collected, &changes, &Changes::historyChanged);
    connect(m_markbook, &MarkbookPage::failed, m_notice, &Notice::complain);
    connect(&changes, &Changes::playersChanged, this, &LessonBoard::reload);
    showPage();
    showResults();
}

void LessonBoard::showLesson(const std::string& id) {
    if (std::exchange(m_id, id) != id) {
        m_results.reset();
        m_problems.clear();
        m_notice->inform({});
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
        m_results = std::move(results);
        showResults();
    });
}

void LessonBoard::showResults() {
    std::shared_ptr<const LessonResults> shown = m_results;
    if (m_results && m_hideNames->isChecked()) {
        const auto nameless = std::make_shared<LessonResults>(*m_results);
        nameless->hideNames();
        shown = nameless;
    }
    m_actions->setEnabled(m_results != nullptr);
    m_trials->showResults(shown);
    m_answers->showResults(shown);
    m_markbook->showClassOf(m_id, m_hideNames->isChecked());
    showPassedOver();
    m_question->setText(m_results ? toText(m_results->kept.lesson.question) : " ");
    m_details->setText(
        m_results
            ? describeLesson(m_results->kept.lesson) + " · " +
                  tr("%1 of %2 have handed in").arg(m_results->handedIn()).arg(m_results->kept.work.size())
            : " ");
    m_reveal->setText(m_results && m_results->kept.isRevealed ? tr("Hide the odds") : tr("Reveal"));
}

void LessonBoard::showPage() {
    const std::array<QWidget*, 3> pages{m_trials, m_answers, m_markbook};
    QWidget* const chosen = pages.at(m_titles->currentIndex());
    for (QWidget* page : pages) {
        if (page != chosen && page->isAncestorOf(window()->focusWidget()))
            m_titles->setFocus();
        page->setVisible(page == chosen);
    }
    setFocusProxy(chosen == m_trials ? chosen : m_titles); // the others may be empty
}

// A file's name starts with its pupil's.
QString LessonBoard::withoutNames(const QString& problems) const {
    return m_hideNames->isChecked() && !problems.isEmpty()
               ? tr("Some files could not be used. Show the names to see which.")
               : problems;
}

void LessonBoard::showPassedOver() {
    const QString text = withoutNames(m_problems);
    if (text != m_passedOver->text()) // or a screen reader would say it again
        m_passedOver->inform(text);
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
