#include "gui/pages/lessons/answers_page.h"

#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/text_view.h"
#include "gui/pages/lessons/answer_figures.h"
#include "gui/pages/lessons/hands_form.h"
#include "gui/pages/lessons/mark_table.h"
#include "gui/questions/badges.h"
#include "gui/questions/diagram.h"
#include "gui/questions/experiment_card.h"
#include "gui/questions/feedback_plaque.h"

namespace parlour {

AnswersPage::AnswersPage(Database& database)
    : m_table(new MarkTable(tr("Answers"), 1.9)), m_own(new Label), m_question(Label::heading({}, 1.3)),
      m_details(new Label), m_groups(new Chart), m_lower(new Chart),
      m_written(new TextView(tr("Written answers"), tr("Written answers will be here."))),
      m_working(new Label), m_hands(button(tr("Count hands…"), this,
                                           [this, &database] {
                                               askForHands(database, m_results, m_table->column(), window(),
                                                           [this] { emit changed(); });
                                           })),
      m_side(column({m_question, m_details, {m_groups, 5}, {m_lower, 5}, {m_written, 10}, m_working})),
      m_content(panel(row({column({{m_table, 1}, m_own, m_hands}), {m_side, 1}}))),
      m_advice(Label::centred(tr("This lesson has no questions. Set again… can add some."))) {
    m_side->setContentsMargins(16, 0, 0, 0);
    m_table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_own->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QWidget* part : std::initializer_list<QWidget*>{m_groups, m_lower})
        part->setMinimumHeight(40);
    m_working->setPlaque(ChartInks::verdictPlaque, {});
    for (QWidget* small : std::initializer_list<QWidget*>{m_table, m_own, m_working, m_hands})
        setTextScale(small, 0.92);
    setLayout(column({m_content, m_advice}));
    layout()->setContentsMargins({});
    setFocusProxy(m_table);
    connect(m_table, &MarkTable::moved, this, &AnswersPage::showQuestion);
}

void AnswersPage::showResults(std::shared_ptr<const LessonResults> results) {
    if (!results || !m_results || results->odds != m_results->odds)
        delete std::exchange(m_card, nullptr);
    m_results = std::move(results);
    const bool hasQuestions = m_results && !m_results->odds->key.tasks.empty();
    m_content->setVisible(hasQuestions);
    m_advice->setVisible(m_results && !hasQuestions);
    if (!hasQuestions)
        return m_table->showMarks({}, {}, {});
    QStringList names;
    for (const std::size_t at : m_results->answers.order)
        names << toText(m_results->names[at]);
    if (m_results->kept.isRevealed)
        names << tr("Right");
    QStringList numbers;
    while (numbers.size() < std::ssize(m_results->answers.questions))
        numbers << QString::number(numbers.size() + 1);
    m_table->setMaximumWidth(window()->width() * 9 / 20);
    m_table->showMarks(names, numbers, [shown = m_results](int row, int column) -> MarkTable::Entry {
        const AnswerSheet& sheet = shown->answers;
        const quiz::Task& task = shown->odds->key.tasks.at(column);
        if (row == std::ssize(sheet.order)) {
            const int right = sheet.questions[column].right;
            return {.text = task.hasAnswer || right > 0 ? QString::number(right) : QString(), .isBold = true};
        }
        const quiz::Grade grade =
            shownGrade(sheet.records[sheet.order.at(row)][column].grade(), shown->kept.isRevealed);
        return {nameOfGrade(grade), grade};
    });
    showQuestion();
}

void AnswersPage::showQuestion() {
    constexpr std::size_t mostLines = 5;
    const std::size_t place = m_table->column();
    if (!m_results || place >= m_results->odds->key.tasks.size())
        return;
    const quiz::Task& task = m_results->odds->key.tasks[place];
    const AnswerSheet::Summary& summary = m_results->answers.questions[place];
    const bool isWritten = task.question.kind == quiz::Kind::Explain;
    m_question->setText(QString::number(place + 1) + ". " + toText(task.wording));
    m_details->setText(detailsOf(task, !summary.groups.empty()));
    m_details->setVisible(!m_details->text().isEmpty());
    m_own->setText(currentAnswer());
    m_hands->setEnabled(!isWritten && !task.question.isDiagram() && task.question.kind != quiz::Kind::Inside);
    m_written->setVisible(isWritten);
    if (const QString words = isWritten ? writtenAnswers(place) : QString();
        words != m_written->toPlainText())
        m_written->setPlainText(words);
    QStringList working;
    if (m_results->kept.isRevealed && !task.question.isDiagram()) {
        if (!task.answer.render().empty() && task.blanks.empty())
            working << tr("The answer: %1").arg(toText(task.answer));
        for (std::size_t line = task.working.size() - std::min(task.working.size(), mostLines);
             line < task.working.size(); ++line)
            working << toText(task.working[line]);
    }
    m_working->setText(FeedbackPlaque::layOut(working, 3));
    m_working->setVisible(!working.isEmpty());
    showScene(task, summary);
}

/// The groups, and under them the diagram or the dots; for want of any, the experiment itself.
void AnswersPage::showScene(const quiz::Task& task, const AnswerSheet::Summary& summary) {
    const bool isDiagram = task.question.isDiagram();
    const bool hasLower = isDiagram || !summary.estimates.empty();
    const bool showsCard = summary.groups.empty() && !hasLower && m_written->isHidden();
    m_groups->setVisible(!summary.groups.empty());
    m_groups->setFigure(summary.groups.empty() ? Figure() : groupsFigure(summary));
    m_side->setStretchFactor(m_groups, isDiagram ? static_cast<int>(summary.groups.size())
                                                 : static_cast<int>(summary.groups.size()) + 1);
    m_side->setStretchFactor(m_lower, isDiagram ? 8 : 5);
    m_lower->setVisible(hasLower);
    m_lower->setFigure(isDiagram ? Diagram(task, m_results->kept.isRevealed ? Diagram::Numbers::Answers
                                                                            : Diagram::Numbers::Boxes)
                                       .figure
                       : hasLower ? estimatesFigure(summary, task.scenario->design().shown)
                                  : Figure());
    if (showsCard && !m_card) {
        const Lesson& lesson = m_results->kept.lesson;
        m_card = new ExperimentCard(m_results->kept.isRevealed ? lesson.unveiled() : lesson);
        m_side->insertWidget(m_side->indexOf(m_working), m_card, 10);
    }
    if (m_card)
        m_card->setVisible(showsCard);
}

/// What a class that has only the projector needs beside the question.
QString AnswersPage::detailsOf(const quiz::Task& task, bool hasAnswers) const {
    QStringList options;
    for (const quiz::Choice& choice : task.choices) {
        if (choice.isListed && !hasAnswers && task.question.kind != quiz::Kind::Likeliest)
            options << toText(choice.name);
    }
    QStringList lines{toText(task.situation).simplified(), options.join("   ·   ")};
    if (task.question.isDiagram())
        lines << statementOf(m_results->kept.lesson);
    lines.removeAll(QString());
    return lines.join('\n');
}

QString AnswersPage::writtenAnswers(std::size_t question) const {
    QStringList paragraphs;
    for (const std::size_t at : m_results->answers.order) {
        if (const quiz::Record& record = m_results->answers.records[at][question]; record.isBegun())
            paragraphs << tr("%1: %2").arg(toText(m_results->names[at]),
                                           toText(Message::verbatim(record.first.front().plain)));
    }
    return paragraphs.join("\n\n");
}

QString AnswersPage::currentAnswer() const {
    const AnswerSheet& sheet = m_results->answers;
    const int row = m_table->currentIndex().row();
    if (row < 0 || row >= std::ssize(sheet.order))
        return " ";
    const quiz::Task& task = m_results->odds->key.tasks[m_table->column()];
    const quiz::Record& record = sheet.records[sheet.order[row]][m_table->column()];
    const bool mayTell = m_results->kept.isRevealed && task.hasAnswer;
    QStringList parts;
    if (record.isBegun() && task.question.isDiagram() && mayTell)
        parts << tr("%1 of %2 right").arg(record.partsRight()).arg(task.parts());
    else if (record.isBegun() && !task.question.isDiagram() && !record.isWritten)
        parts << toText(firstAnswerOf(task, record));
    else
        parts << nameOfGrade(shownGrade(record.grade(), m_results->kept.isRevealed));
    if (mayTell && !record.slips().empty())
        parts << toText(wordsOf(record.slips().front()).label);
    return tr("%1: %2").arg(toText(m_results->names[sheet.order[row]]), parts.join(" · "));
}

} // namespace parlour
