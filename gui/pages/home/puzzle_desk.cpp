#include "gui/pages/home/puzzle_desk.h"

#include "core/games/play.h"
#include "core/puzzles/difficulty.h"
#include "gui/coach/choice_page.h"
#include "gui/common/translation.h"
#include "gui/controls/key_guard.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/pages/home/daily_puzzles.h"
#include "gui/pages/home/puzzle_progress.h"
#include "gui/questions/question_page.h"
#include "gui/table/game_ui.h"

#include <QKeyEvent>

#include <algorithm>

namespace parlour {

PuzzleDesk::PuzzleDesk(DailyPuzzles& puzzles, std::uint64_t seed)
    : m_puzzles(puzzles), m_seed(seed), m_page(Label::centred(tr("Let me think…"), 1.35)),
      m_notice(new Notice(Qt::AlignCenter)),
      m_leave(new TableButton(tr("Leave the puzzles"), TableButton::Kind::Plain, [this] { emit left(); })),
      m_next(new TableButton(tr("Next puzzle"), TableButton::Kind::Main, [this] { poseNext(); })),
      m_keys(new KeyGuard(this)) {
    auto* progress = new PuzzleProgress(puzzles);
    QBoxLayout* below = row({progress, {m_notice, 100}, gap, m_leave, m_next});
    m_layout = column({{m_page, 1}, panel(below)});
    m_layout->setContentsMargins({});
    setLayout(m_layout);
    setTextScale(below->parentWidget(), 1.25);
    rescaleText(below->parentWidget());
    QSizePolicy keepsPlace = m_next->sizePolicy(); // or Leave would slide under the pointer
    keepsPlace.setRetainSizeWhenHidden(true);
    m_next->setSizePolicy(keepsPlace);
    connect(&puzzles, &DailyPuzzles::failed, this, [this](const QString& reason) {
        m_notice->complain(reason);
        m_next->setVisible(!m_untried);
    });
    connect(&puzzles, &DailyPuzzles::changed, this, [this] {
        if (m_isWaiting)
            poseNext();
    });
    poseNext();
}

void PuzzleDesk::poseNext() {
    if (m_untried) // a screen reader's press comes a moment late
        return;
    m_isWaiting = !m_puzzles.next();
    setFocusProxy(m_leave);
    setFocus();
    m_next->hide();
    if (m_isWaiting)
        return m_puzzles.retry();
    m_untried = m_puzzles.next();
    m_notice->inform({});
    m_leave->setLook(TableButton::Look::Usual);
    delete m_page;
    m_page = std::visit([this](const auto& puzzle) { return makePage(puzzle); }, *m_untried);
    m_layout->insertWidget(0, m_page, 1);
    m_page->show();
    setFocusProxy(m_page);
    setFocus();
    m_keys->waitForPause();
}

QWidget* PuzzleDesk::makePage(const ChoicePuzzle& puzzle) {
    const bool isOwn = !puzzle.own.matchId.empty();
    const GameType& type = gameType(puzzle.match.game);
    auto* page = new ChoicePage(puzzle.coach, puzzle.match,
                                isOwn ? tr("From one of your own games") : toText(type.title),
                                toText(uiOf(type.id).shelf.blurb));
    const QString afterwards =
        isOwn
            ? tr("In the game:") + '\n' +
                  toText(puzzle.coach.coach()->recount(Play(type, puzzle.match).position(), puzzle.tempting))
            : QString();
    connect(page, &ChoicePage::tried, this, [this, page, afterwards](int action) {
        const bool isRight = solves(page->advice(), action);
        if (m_untried && !m_notice->attempt([&] { saveFirstGo(isRight); }))
            return;
        page->judge(action, isRight, afterwards);
        // Queued, since the table takes the focus back after a try.
        QMetaObject::invokeMethod(this, &PuzzleDesk::offerWayOn, Qt::QueuedConnection);
    });
    return page;
}

QWidget* PuzzleDesk::makePage(const QuestionPuzzle& puzzle) {
    const auto save = [this, task = puzzle.task](const quiz::Answer& answer) {
        if (m_untried)
            saveFirstGo(quiz::Record(*task, 0, {&answer, 1}).grade() == quiz::Grade::Right);
    };
    auto* page = new QuestionPage(
        puzzle.lesson,
        {.task = puzzle.task, .pupil = {}, .answers = {}, .draft = {}, .save = save, .isPuzzle = true},
        m_seed);
    connect(page, &QuestionPage::settled, this, &PuzzleDesk::offerWayOn);
    return page;
}

void PuzzleDesk::saveFirstGo(bool isSolved) {
    m_puzzles.save(m_untried.value(), isSolved);
    m_untried.reset();
    const std::vector<bool> results = m_puzzles.results();
    if (results.size() == PuzzleRecord::inADay)
        m_notice->inform(
            tr("That was today’s five, and you solved %1.").arg(std::ranges::count(results, true)));
    m_next->setLook(TableButton::Look::Quiet); // a question may still be open for another go
    m_next->show();
}

void PuzzleDesk::offerWayOn() {
    if (m_untried)
        return;
    TableButton* wayOn = m_puzzles.results().size() == PuzzleRecord::inADay ? m_leave : m_next;
    wayOn->setLook(TableButton::Look::Gold);
    setFocusProxy(wayOn);
    setFocus();
    m_keys->waitForPause(); // or a tap too many would skip the reason
}

void PuzzleDesk::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel))
        emit left();
    else
        QWidget::keyPressEvent(event);
}

} // namespace parlour
