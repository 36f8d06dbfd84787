#include "gui/coach/puzzle_page.h"

#include "gui/coach/choice_page.h"
#include "gui/controls/layouts.h"

#include <QKeyEvent>

namespace parlour {

PuzzlePage::PuzzlePage(MatchCoach coach, std::vector<Puzzle> puzzles, std::size_t first, QWidget* parent)
    : QWidget(parent, Qt::Dialog), m_coach(std::move(coach)), m_puzzles(std::move(puzzles)) {
    setWindowTitle(tr("Try again"));
    setAttribute(Qt::WA_DeleteOnClose);
    setLayout(row({}));
    pose(first);
}

bool PuzzlePage::hasTable() const {
    return m_choice->hasTable();
}

// Each gets a table of its own, so that nothing of the last try is left lying on it.
void PuzzlePage::pose(std::size_t number) {
    delete m_choice;
    m_choice = new ChoicePage(m_coach, m_puzzles.at(m_number = number).match,
                              tr("Try again: %1 of %2").arg(number + 1).arg(m_puzzles.size()),
                              tr("Make your choice on the table. This is only a try, and nothing is saved."),
                              row({gap, button(tr("Close"), this, &QWidget::close)}));
    connect(m_choice, &ChoicePage::tried, this, &PuzzlePage::judge);
    layout()->addWidget(m_choice);
    setFocusProxy(m_choice);
    m_choice->show();
    if (isVisible())
        setFocus();
}

void PuzzlePage::judge(int action) {
    // The button that asks for the next is on the table that will go.
    const auto next = [this] {
        QMetaObject::invokeMethod(
            this, [this, next = m_number + 1] { pose(next); }, Qt::QueuedConnection);
    };
    const AdviceCard::Offer onwards = m_number + 1 < m_puzzles.size()
                                          ? AdviceCard::Offer{tr("Next"), next}
                                          : AdviceCard::Offer{tr("Done"), [this] { close(); }};
    m_choice->judge(action, m_choice->advice().cost(action) == 0, m_puzzles[m_number].afterwards, {onwards});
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
