#include "gui/questions/question_form.h"

#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/experiments/event_words.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace parlour {
namespace {

constexpr int givenRow = 100; // a chance with a second event is a kind of its own in the list

QStringList linesOf(const QPlainTextEdit& field) {
    QStringList lines;
    for (const QString& line : field.toPlainText().split('\n'))
        lines << line.simplified();
    lines.removeAll(QString());
    return lines;
}

} // namespace

QuestionForm::QuestionForm(quiz::Question question, std::shared_ptr<const quiz::Scenario> scenario,
                           const quiz::Suggestions& suggestions, QWidget* parent)
    : FormDialog(tr("Question"), parent), m_original(std::move(question)), m_scenario(std::move(scenario)),
      m_position(m_original.position), m_kind(new QComboBox), m_first(new QComboBox), m_second(new QComboBox),
      m_firstRow(makeEventRow(m_first, tr("Build the event"))),
      m_secondRow(makeEventRow(m_second, tr("Build the second event"))), m_options(new QPlainTextEdit),
      m_right(new QComboBox) {
    setMinimumWidth(fontMetrics().averageCharWidth() * 96);
    listKinds(suggestions);
    for (const lab::Condition& event : suggestions.events)
        pick(m_first, event);
    m_first->setCurrentIndex(0);
    m_second->setCurrentIndex(std::min(1, m_second->count() - 1));
    if (m_original.of)
        pick(m_first, *m_original.of);
    if (m_original.other)
        pick(m_second, *m_original.other);
    addRow(tr("Ask for"), m_kind);
    addRow(tr("Event"), m_firstRow);
    addRow(tr("Second event"), m_secondRow);
    m_first->setAccessibleName(m_firstRow->accessibleName());
    m_second->setAccessibleName(m_secondRow->accessibleName());
    m_trials = addField(tr("Out of how many trials"),
                        m_original.trials > 0 ? QString::number(m_original.trials) : QString());
    m_text = addField(tr("Wording"), toText(m_original.text));
    m_options->setTabChangesFocus(true);
    m_options->setMaximumHeight(fontMetrics().height() * 7);
    for (const std::string& option : m_original.options)
        m_options->appendPlainText(toText(option));
    addRow(tr("Options, one to a line"), m_options);
    addRow(tr("Right option"), m_right);
    listOptions();
    m_right->setCurrentIndex(static_cast<int>(m_original.right.value_or(-1)) + 1);
    m_note = addField(tr("Your own answer or reason"), toText(m_original.note));
    m_note->setPlaceholderText(tr("It is shown with the working. You can leave it out."));
    for (QComboBox* list : {m_kind, m_first, m_second})
        connect(list, &QComboBox::currentIndexChanged, this, &QuestionForm::showKind);
    connect(m_trials, &QLineEdit::textChanged, this, &QuestionForm::showKind);
    connect(m_options, &QPlainTextEdit::textChanged, this, &QuestionForm::listOptions);
    showKind();
    ask([this] {
        const quiz::Question finished = this->question();
        finished.check(m_scenario->design());
        emit made(finished);
    });
}

void QuestionForm::listKinds(const quiz::Suggestions& suggestions) {
    using quiz::Kind;
    const lab::Design& design = m_scenario->design();
    const auto move = std::ranges::find(suggestions.all, Kind::Move, &quiz::Question::kind);
    if (m_original.kind != Kind::Move && move != suggestions.all.end())
        m_position = move->position;
    const auto offer = [this](const QString& name, Kind kind, bool suits = true) {
        if (suits || kind == m_original.kind)
            m_kind->addItem(name, static_cast<int>(kind));
    };
    offer(tr("A chance"), Kind::Chance);
    m_kind->addItem(tr("A chance, given a second event"), givenRow);
    offer(tr("How often to expect it"), Kind::Expect);
    offer(tr("Which of two is likelier"), Kind::Likelier);
    offer(tr("A tree"), Kind::Tree, m_scenario->listsSequences() && !design.mystery);
    offer(tr("A two-way table"), Kind::Table);
    offer(tr("A Venn diagram"), Kind::Venn);
    offer(tr("The likeliest result"), Kind::Likeliest);
    offer(tr("What is in the mystery"), Kind::Inside, design.mystery.has_value());
    offer(tr("The best move"), Kind::Move, move != suggestions.all.end());
    offer(tr("One of your options"), Kind::Choose);
    offer(tr("An explanation in words"), Kind::Explain);
    m_kind->setMaxVisibleItems(m_kind->count());
    m_kind->setCurrentIndex(m_kind->findData(
        m_original.kind == Kind::Chance && m_original.other ? givenRow : static_cast<int>(m_original.kind)));
}

QWidget* QuestionForm::makeEventRow(QComboBox* list, const QString& builderName) {
    suitLongList(list);
    QPushButton* builder = button(tr("Build…"), this, [this, list] { buildEvent(list); });
    builder->setAccessibleName(builderName);
    QWidget* line = panel(row({{list, 1}, builder}));
    line->setFocusProxy(list);
    return line;
}

void QuestionForm::pick(QComboBox* list, const lab::Condition& event) {
    const auto place = static_cast<int>(std::ranges::find(m_events, event) - m_events.begin());
    if (place == std::ssize(m_events)) {
        m_events.push_back(event);
        const lab::Design& design = m_scenario->design();
        for (QComboBox* each : {m_first, m_second})
            each->addItem(event.fits(design) ? toText(event.describe(design))
                                             : tr("(not in this experiment)"));
    }
    list->setCurrentIndex(place);
}

void QuestionForm::buildEvent(QComboBox* list) {
    auto* form = new FormDialog(tr("New event"), this);
    auto* words =
        new EventWords(m_scenario->design(), m_scenario->recorder() && m_scenario->design().draws() <= 20);
    form->addWide(words);
    QLineEdit* name = form->addField(tr("Name"));
    name->setPlaceholderText(tr("for example, one of each"));
    form->ask([this, list, words, name] {
        lab::Condition event = words->condition();
        event.name = name->text().simplified().toStdString();
        event.check(m_scenario->design());
        pick(list, event);
    });
}

// The right option is followed by its text, so that adding a line above it does not change the answer.
void QuestionForm::listOptions() {
    const QString chosen = m_right->currentText();
    const int place = m_right->currentIndex();
    const int count = m_right->count();
    m_right->clear();
    m_right->addItem(tr("None: it is an opinion"));
    m_right->addItems(linesOf(*m_options));
    m_right->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_right->setCurrentIndex(m_right->count() == count ? place : std::max(m_right->findText(chosen), 0));
}

quiz::Kind QuestionForm::kind() const {
    const int row = m_kind->currentData().toInt();
    return row == givenRow ? quiz::Kind::Chance : static_cast<quiz::Kind>(row);
}

void QuestionForm::showKind() {
    const quiz::Question bare{kind()};
    showRow(m_firstRow, bare.needsEvent());
    showRow(m_secondRow, bare.needsTwoEvents() || m_kind->currentData() == givenRow);
    showRow(m_trials, bare.kind == quiz::Kind::Expect || bare.isDiagram());
    showRow(m_options, bare.kind == quiz::Kind::Choose);
    showRow(m_right, bare.kind == quiz::Kind::Choose);
    m_trials->setPlaceholderText(bare.isDiagram() ? tr("Leave it empty for chances") : "100");
    try {
        quiz::Question unworded = question();
        unworded.text.clear();
        if (std::ranges::all_of(unworded.events(), [this](const lab::Condition& each) {
                return each.fits(m_scenario->design());
            }))
            m_text->setPlaceholderText(toText(quiz::wordingOf(unworded, m_scenario->design())));
    } catch (const Error&) { // the number is still being typed
    }
}

quiz::Question QuestionForm::question() const {
    quiz::Question asked{.kind = kind(),
                         .text = m_text->text().simplified().toStdString(),
                         .note = m_note->text().simplified().toStdString(),
                         .isAfterTrials = m_original.isAfterTrials};
    const auto eventIn = [this](const QComboBox* list) {
        if (list->currentIndex() < 0)
            throw Error(message("Questions", "It lacks an event to ask about."));
        return m_events.at(list->currentIndex());
    };
    if (asked.needsEvent())
        asked.of = eventIn(m_first);
    if (asked.needsTwoEvents() || m_kind->currentData() == givenRow)
        asked.other = eventIn(m_second);
    if (asked.kind == quiz::Kind::Tree && m_original.kind == asked.kind)
        asked.of = m_original.of;
    const QString trials = m_trials->text().trimmed();
    if (asked.kind == quiz::Kind::Expect || (asked.isDiagram() && !trials.isEmpty()))
        asked.trials = checkedInteger((trials.isEmpty() ? m_trials->placeholderText() : trials).toStdString(),
                                      message("Odds", "The number of trials"), 1, quiz::Question::trialLimit);
    if (asked.kind == quiz::Kind::Move)
        asked.position = m_position;
    if (asked.kind == quiz::Kind::Choose) {
        for (const QString& option : linesOf(*m_options))
            asked.options.push_back(option.toStdString());
        asked.right = m_right->currentIndex() > 0 ? std::optional<std::int64_t>(m_right->currentIndex() - 1)
                                                  : std::nullopt;
    }
    asked.suitsAnyWeights = m_original.suitsAnyWeights;
    asked.suitsAnyWeights =
        asked == m_original && m_original.suitsAnyWeights; // nobody has vouched for new words
    return asked;
}

} // namespace parlour
