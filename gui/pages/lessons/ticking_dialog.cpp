#include "gui/pages/lessons/ticking_dialog.h"

#include "core/storage/mark_store.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"
#include "gui/controls/text_view.h"
#include "gui/questions/badges.h"

#include <algorithm>

namespace parlour {

TickingDialog::TickingDialog(Database& database, std::shared_ptr<const Markbook> book, QWidget* parent)
    : QDialog(parent), m_database(database), m_book(std::move(book)), m_lesson(new Label),
      m_question(Label::heading({}, 1.15)), m_model(new Label), m_pupil(Label::heading({}, 1.05)),
      m_words(new TextView(tr("Their answer"))), m_notice(new Notice) {
    setWindowTitle(tr("Written answers"));
    setAttribute(Qt::WA_DeleteOnClose);
    std::ranges::transform(m_book->written, std::back_inserter(m_ticks), &Markbook::Written::tick);
    setTextScale(m_words, 1.2);
    QPushButton* right = button(tr("Right"), this, [this] { tick(true); });
    QPushButton* wrong = button(tr("Wrong"), this, [this] { tick(false); });
    for (QPushButton* mark : {right, wrong})
        setTextScale(mark, 1.15, true);
    setLayout(column({m_lesson,
                      m_question,
                      m_model,
                      m_pupil,
                      {m_words, 1},
                      m_notice,
                      row({button(tr("Previous"), this, [this] { turnTo(m_place + m_ticks.size() - 1); }),
                           button(tr("Next"), this, [this] { turnTo(m_place + 1); }), gap, right, wrong, gap,
                           button(tr("Close"), this, &QDialog::accept)})}));
    turnTo(std::ranges::find(m_ticks, std::optional<bool>()) - m_ticks.begin());
    right->setFocus();
    resize(zoomed({720, 420}));
    open();
}

void TickingDialog::turnTo(std::size_t place) {
    m_place = place % m_ticks.size();
    const Markbook::Written& answer = m_book->written[m_place];
    m_lesson->setText(tr("%1 of %2").arg(m_place + 1).arg(m_ticks.size()) + " · " +
                      toText(m_book->lessons[answer.lesson].question));
    m_question->setText(toText(answer.wording));
    m_model->setText(tr("One good answer: %1").arg(toText(answer.model)));
    m_model->setVisible(!answer.model.empty());
    const std::optional<bool> mark = m_ticks[m_place];
    m_pupil->setText(
        toText(m_book->names[answer.row]) +
        (!mark ? QString() : " · " + nameOfGrade(*mark ? quiz::Grade::Right : quiz::Grade::Wrong)));
    m_words->setPlainText(toText(answer.words));
}

void TickingDialog::tick(bool isRight) {
    const Markbook::Written& answer = m_book->written[m_place];
    const auto store = [&] {
        MarkStore(m_database)
            .tick(m_book->lessons[answer.lesson].id, m_book->rows[answer.row].pupil.getId(), answer.question,
                  answer.words, isRight);
    };
    if (!m_notice->attempt(store))
        return;
    m_ticks[m_place] = isRight;
    std::size_t next = m_place + 1;
    while (next < m_place + m_ticks.size() && m_ticks[next % m_ticks.size()])
        ++next;
    if (next == m_place + m_ticks.size())
        m_notice->inform(tr("Every written answer has its mark."));
    turnTo(next);
}

} // namespace parlour
