#include "gui/questions/question_list.h"

#include "core/lessons/lesson_key.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/questions/question_form.h"

#include <QListWidget>

#include <algorithm>

namespace parlour {

QuestionList::QuestionList(std::uint64_t seed)
    : m_seed(seed), m_list(new QListWidget), m_notice(new Notice),
      m_suggest(button(tr("Suggest questions"), this, [this] { workOut([this] { suggest(); }); })),
      m_add(button(tr("Add…"), this, [this] { workOut([this] { add(); }); })),
      m_edit(button(tr("Change…"), this, [this] { workOut([this] { edit(); }); })),
      m_replace(button(tr("Another"), this, [this] { workOut([this] { replace(); }); })),
      m_up(button("↑", this, [this] { move(-1); })), m_down(button("↓", this, [this] { move(1); })),
      m_remove(button(tr("Remove"), this, &QuestionList::remove)) {
    m_list->setAccessibleName(tr("Questions"));
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_up->setAccessibleName(tr("Move up"));
    m_down->setAccessibleName(tr("Move down"));
    for (QPushButton* arrow : {m_up, m_down}) {
        arrow->setFixedWidth(fontMetrics().height() * 2);
        arrow->setToolTip(arrow->accessibleName());
    }
    m_replace->setToolTip(tr("Replace it with another suggestion"));
    setLayout(column({row({Label::heading(tr("Questions"), 1.1), gap, m_suggest, m_add}),
                      {m_list, 1},
                      m_notice,
                      row({m_edit, m_replace, m_remove, gap, m_up, m_down})}));
    layout()->setContentsMargins({});
    connect(m_list, &QListWidget::currentRowChanged, this, &QuestionList::showButtons);
    connect(m_list, &QListWidget::itemDoubleClicked, m_edit, &QPushButton::click);
    connect(&m_job, &Job::failed, m_notice, &Notice::complain);
    connect(&m_job, &Job::ended, this, [this] {
        if (!isBusy())
            emit settled();
    });
    showRows();
}

void QuestionList::setSubject(const Lesson& lesson) {
    if (lesson.game == m_lesson.game && lesson.definition == m_lesson.definition)
        return;
    m_lesson = lesson;
    m_subject = {};
    m_findings.clear();
    m_job.discard();
    if (m_isAsSuggested)
        workOut([this] {
            m_order = quiz::RunningOrder();
            suggest();
        });
    else if (m_order.size() > 1)
        workOut();
}

void QuestionList::setQuestions(const std::vector<quiz::Question>& questions) {
    m_order = quiz::RunningOrder(questions);
    m_job.discard();
    afterChange(0);
}

void QuestionList::check() const {
    for (std::int64_t number = 0; const quiz::Question& question : questions()) {
        ++number;
        if (const Finding* finding = findingOf(question); finding && finding->problem)
            throw Error(message("Games", "%1: %2")
                            .arg(message("Lab", "Question %1").arg(number))
                            .arg(*finding->problem));
    }
}

const QuestionList::Finding* QuestionList::findingOf(const quiz::Question& question) const {
    const auto found = std::ranges::find_if(
        m_findings, [&](const Finding& each) { return each.question.isSameAs(question); });
    return found == m_findings.end() ? nullptr : &*found;
}

// Suggestions can take a while, so they are made only once they are asked for.
void QuestionList::workOut(const std::function<void()>& withSuggestions) {
    m_notice->inform({});
    if (withSuggestions && m_subject.suggestions)
        return withSuggestions();
    std::vector<quiz::Question> unknown = questions();
    std::erase_if(unknown, [this](const quiz::Question& each) { return findingOf(each); });
    if (!withSuggestions && unknown.empty())
        return;
    const auto work = [lesson = m_lesson, subject = m_subject, unknown, seed = m_seed,
                       suggests = bool(withSuggestions)](const Progress& progress) {
        Subject known = subject;
        if (!known.scenario)
            known.scenario = scenarioOf(lesson, progress);
        if (suggests)
            known.suggestions = std::make_shared<quiz::Suggestions>(known.scenario, lesson.type(),
                                                                    lesson.definition, seed, progress);
        std::vector<Finding> findings;
        for (const quiz::Question& question : unknown) {
            Finding& finding =
                findings.emplace_back(Finding{question, Message::verbatim(question.text), {}, {}});
            try {
                question.check(known.scenario->design());
                finding.wording = quiz::wordingOf(question, known.scenario->design());
                const quiz::Task task = quiz::solve(question, known.scenario, progress);
                finding.wording = Message::join({task.wording, task.situation}, " ");
                finding.answer = task.answer;
                finding.isBeyondDoubt =
                    task.hasAnswer && task.blanks.size() == 1 && task.blanks[0].isBeyondDoubt();
            } catch (const Error& error) {
                finding.problem = error.reason();
            }
        }
        return std::pair(known, findings);
    };
    m_job.start(work, [this, withSuggestions](const std::pair<Subject, std::vector<Finding>>& found) {
        m_subject = found.first;
        m_findings.insert(m_findings.end(), found.second.begin(), found.second.end());
        showRows();
        if (withSuggestions)
            withSuggestions();
    });
}

void QuestionList::suggest() {
    const int before = m_order.size();
    for (const quiz::Question& question : m_subject.suggestions->lesson)
        m_order.offer(question);
    afterChange(0);
    m_isAsSuggested = before == 1;
    if (m_order.size() == before)
        m_notice->inform(tr("The suggestions are all there. Add… and Another offer more."));
}

void QuestionList::add() {
    const quiz::Question start =
        m_subject.suggestions->another({quiz::Kind::Chance}, questions()).value_or(quiz::Question());
    const int row = m_order.size() == 1 ? 0 : m_list->currentRow() + 1;
    connect(new QuestionForm(start, m_subject.scenario, *m_subject.suggestions, this), &QuestionForm::made,
            this, [this, row](const quiz::Question& question) {
                if (m_notice->attempt([&] { m_order.insert(row, question); }))
                    afterChange(row);
            });
}

void QuestionList::edit() {
    const int row = m_list->currentRow();
    if (const std::optional<quiz::Question>& old = m_order.at(row))
        connect(new QuestionForm(*old, m_subject.scenario, *m_subject.suggestions, this), &QuestionForm::made,
                this, [this, row](const quiz::Question& question) {
                    m_order.replace(row, question);
                    afterChange(row);
                });
}

void QuestionList::replace() {
    const int row = m_list->currentRow();
    const std::optional<quiz::Question>& old = m_order.at(row);
    const std::optional<quiz::Question> other =
        old ? m_subject.suggestions->another(*old, questions()) : std::nullopt;
    if (!other)
        return m_notice->inform(tr("There is no other suggestion."));
    m_order.replace(row, *other);
    afterChange(row);
}

void QuestionList::move(int by) {
    const int row = m_list->currentRow();
    m_order.swap(row, row + by);
    afterChange(row + by);
}

void QuestionList::remove() {
    const int row = m_list->currentRow();
    m_order.remove(row);
    afterChange(std::min(row, m_order.size() - 1));
}

void QuestionList::afterChange(int row) {
    m_isAsSuggested = false;
    showRows();
    m_list->setCurrentRow(row);
    if (!m_lesson.game.empty())
        workOut();
    emit changed();
}

void QuestionList::showRows() {
    const QSignalBlocker quiet(m_list);
    const int current = std::clamp(m_list->currentRow(), 0, m_order.size() - 1);
    m_list->clear();
    for (int row = 0, number = 0; row < m_order.size(); ++row) {
        const std::optional<quiz::Question>& question = m_order.at(row);
        const Finding* finding = question ? findingOf(*question) : nullptr;
        auto* item = new QListWidgetItem(m_list);
        if (!question) {
            item->setText(m_order.size() > 1 ? tr("▶ The trials")
                                             : tr("▶ The trials, with no questions yet"));
            item->setBackground(palette().alternateBase());
            QFont bold = font();
            bold.setBold(true);
            item->setFont(bold);
            continue;
        }
        item->setText(
            QString::number(++number) + ". " + (finding ? toText(finding->wording).simplified() : "…") +
            (finding && finding->problem         ? "\n⚠ " + toText(*finding->problem)
             : finding && finding->isBeyondDoubt ? "\n⚠ " + tr("Here that is certain or impossible.")
                                                 : QString()));
        if (const QString answer = finding ? toText(finding->answer) : QString(); !answer.isEmpty())
            item->setToolTip(Qt::convertFromPlainText(tr("The answer: %1").arg(answer)));
    }
    m_list->setCurrentRow(current);
    showButtons();
}

void QuestionList::showButtons() {
    const int row = std::max(m_list->currentRow(), 0);
    const bool isQuestion = row < m_order.size() && m_order.at(row);
    for (const auto& [control, isOn] : {std::pair(m_edit, isQuestion),
                                        {m_replace, isQuestion},
                                        {m_remove, isQuestion},
                                        {m_up, row > 0},
                                        {m_down, row + 1 < m_order.size()}}) {
        if (!isOn && control->hasFocus())
            m_list->setFocus();
        control->setEnabled(isOn);
    }
}

} // namespace parlour
