#include "gui/questions/answer_input.h"

#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/questions/choice_input.h"
#include "gui/questions/number_input.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace parlour {
namespace {

/// A field for each thing in a mystery.
class GuessInput final : public AnswerInput {
public:
    explicit GuessInput(const lab::Design& design) {
        constexpr int down = 6;
        auto* grid = new QGridLayout;
        for (const Message& name : quiz::contentsToGuess(design)) {
            const auto place = static_cast<int>(m_fields.size());
            auto* field = m_fields.emplace_back(new QLineEdit);
            field->setAlignment(Qt::AlignCenter);
            field->setAccessibleName(toText(name));
            setTextScale(field, 1.3, true);
            grid->addWidget(new Label(toText(name), Qt::AlignRight | Qt::AlignVCenter), place % down,
                            place / down * 2);
            grid->addWidget(field, place % down, place / down * 2 + 1);
            connect(field, &QLineEdit::returnPressed, this, [this] {
                const auto empty = std::ranges::find(m_fields, QString(), &QLineEdit::text);
                empty == m_fields.end() ? emit submitted() : (*empty)->setFocus();
            });
        }
        setLayout(column({gap, row({gap, {grid, 2}, gap}), gap}));
        setFocusProxy(m_fields.front());
    }

    [[nodiscard]] std::vector<std::string> entered() const override {
        QStringList counts;
        for (const QLineEdit* field : m_fields)
            counts << field->text().remove(' ');
        return {counts.join(' ').toStdString()};
    }

    void enter(const std::vector<std::string>& parts) override {
        for (qsizetype at = 0; QLineEdit * field : m_fields)
            field->setText(toText(parts.at(0)).split(' ').value(at++));
    }

    void showMarks(const quiz::Record& record, bool givesFeedback) override {
        for (QLineEdit* field : m_fields)
            field->setReadOnly(record.isOver(givesFeedback));
    }

private:
    std::vector<QLineEdit*> m_fields;
};

/// Room for a few sentences.
class WordsInput final : public AnswerInput {
public:
    WordsInput() : m_words(new QPlainTextEdit) {
        m_words->setAccessibleName(AnswerInput::tr("Your answer"));
        m_words->setPlaceholderText(AnswerInput::tr("Write a sentence or two."));
        m_words->setTabChangesFocus(true);
        setLayout(column({m_words}));
        layout()->setContentsMargins({});
        setFocusProxy(m_words);
    }

    [[nodiscard]] std::vector<std::string> entered() const override {
        return {m_words->toPlainText().toStdString()};
    }
    void enter(const std::vector<std::string>& parts) override { m_words->setPlainText(toText(parts.at(0))); }
    void showMarks(const quiz::Record& record, bool /*givesFeedback*/) override {
        m_words->setReadOnly(record.isBegun());
    }

private:
    QPlainTextEdit* m_words;
};

} // namespace

AnswerInput* AnswerInput::make(const quiz::Task& task) {
    if (!task.blanks.empty())
        return new NumberInput(task);
    if (task.question.kind == quiz::Kind::Inside)
        return new GuessInput(task.scenario->design());
    if (task.question.kind == quiz::Kind::Explain)
        return new WordsInput;
    return task.question.kind == quiz::Kind::Move ? nullptr : new ChoiceInput(task);
}

} // namespace parlour
