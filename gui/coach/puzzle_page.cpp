#include "gui/coach/puzzle_page.h"

#include "gui/coach/coached_tab.h"
#include "gui/coach/posed_table.h"
#include "gui/coach/ranking_list.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QKeyEvent>

namespace parlour {

PuzzlePage::PuzzlePage(MatchCoach coach, std::vector<Puzzle> puzzles, std::size_t first, QWidget* parent)
    : QWidget(parent, Qt::Dialog), m_coach(std::move(coach)), m_puzzles(std::move(puzzles)),
      m_heading(Label::heading({}, 1.45)), m_note(new Label), m_ranking(new RankingList), m_layout(row({})) {
    setWindowTitle(tr("Try again"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* side = new ScalingPanel({400, 600}, 13, 0);
    side->setContent(
        column({m_heading, m_note, m_ranking, gap, row({gap, button(tr("Close"), this, &QWidget::close)})}));
    m_layout->addWidget(side);
    m_layout->setSpacing(14);
    setLayout(m_layout);
    pose(first);
}

PuzzlePage::~PuzzlePage() = default;

// Each gets a table of its own, so that nothing of the last try is left lying on it.
void PuzzlePage::pose(std::size_t number) {
    m_posed = std::make_unique<PosedTable>(m_puzzles.at(m_number = number).match);
    m_table = m_posed->table();
    if (!m_table)
        return;
    m_layout->insertWidget(0, m_table, m_table->percentOfWidth());
    m_layout->setStretch(1, 100 - m_table->percentOfWidth());
    m_table->tell({tr("What would you do?")});
    connect(m_table, &CoachedTab::tried, this, &PuzzlePage::judge);
    m_heading->setText(tr("Try again: %1 of %2").arg(number + 1).arg(m_puzzles.size()));
    m_note->setText(tr("Make your choice on the table. This is only a try, and nothing is saved."));
    m_ranking->hide();
    setFocusProxy(m_table);
    m_table->show();
    if (isVisible())
        setFocus();
}

void PuzzlePage::judge(int action) {
    const Advice advice = m_coach.advise(m_table->position());
    const Coach::Explanation why = m_coach.explain(m_table->position(), advice);
    const bool isBest = advice.cost(action) == 0;
    const QString verdict = !isBest                                   ? tr("There is a better choice.")
                            : action == advice.ranking.front().action ? tr("Yes, that is the best choice.")
                                                                      : tr("Yes, that is as good as this.");
    // The button that asks for the next is on the table that will go.
    const auto next = [this] {
        QMetaObject::invokeMethod(
            this, [this, next = m_number + 1] { pose(next); }, Qt::QueuedConnection);
    };
    const AdviceCard::Offer onwards = m_number + 1 < m_puzzles.size()
                                          ? AdviceCard::Offer{tr("Next"), next}
                                          : AdviceCard::Offer{tr("Done"), [this] { close(); }};
    m_table->tell({verdict, toText(why.advice) + ' ' + toText(why.reason), {onwards}}, advice);
    const QString tried = tr("Your try, “%1”, costs %2.")
                              .arg(toText(m_coach.coach()->nameIn(m_table->position(), action)),
                                   toText(countText(advice.scale, advice.cost(action))));
    m_note->setText((isBest ? QString() : tried + "\n\n") + m_puzzles[m_number].afterwards);
    m_ranking->showAdvice(*m_coach.coach(), *m_table);
}

void PuzzlePage::closeEvent(QCloseEvent* /*event*/) {
    emit closed();
}

void PuzzlePage::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel))
        close();
    else
        QWidget::keyPressEvent(event);
}

} // namespace parlour
