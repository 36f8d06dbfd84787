#include "gui/pages/lessons/hands_form.h"

#include "core/storage/mark_store.h"
#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/controls/form_dialog.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>

#include <algorithm>

namespace parlour {
namespace {

struct HandsForm {
    Q_DECLARE_TR_FUNCTIONS(parlour::HandsForm)
};

std::int64_t handsIn(const QLineEdit& field) {
    constexpr std::int64_t mostHands = 1000;
    return field.text().trimmed().isEmpty()
               ? 0
               : checkedInteger(field.text().toStdString(), message("Lessons", "A number of hands"), 0,
                                mostHands);
}

/// The Mark::plain of an answer that was not on offer. A result is typed as it is shown.
std::string readOther(const quiz::Task& task, const QString& typed) {
    const auto named = std::ranges::find_if(task.choices, [&](const quiz::Choice& each) {
        return toText(each.name.render()).compare(typed.simplified(), Qt::CaseInsensitive) == 0;
    });
    const quiz::Mark mark = task.mark(0,
                                      task.choices.empty()          ? typed.toStdString()
                                      : named == task.choices.end() ? ""
                                                                    : named->id,
                                      installedLanguage());
    if (mark.plain.empty())
        throw Error(mark.why);
    return mark.plain;
}

} // namespace

void askForHands(Database& database, const std::shared_ptr<const LessonResults>& results, int question,
                 QWidget* parent, std::function<void()> changed) {
    constexpr std::size_t mostOffered = 16;
    constexpr int down = 6;
    const quiz::Task& task = results->odds->key.tasks.at(question);
    std::map<std::string, std::int64_t> counted = HandCounts(results->kept.hands)[question];
    std::vector<std::string> answers = task.likelyAnswers();
    const bool offersAll = !task.choices.empty() && answers.size() <= mostOffered;
    answers.resize(answers.size() <= mostOffered ? answers.size() : 0);
    for (const auto& each : counted) {
        if (std::ranges::count(answers, each.first) == 0)
            answers.push_back(each.first);
    }
    auto* form = new FormDialog(HandsForm::tr("Count hands"), parent);
    auto* grid = new QGridLayout;
    std::vector<const QLineEdit*> fields;
    for (const std::string& answer : answers) {
        const auto place = static_cast<int>(fields.size());
        auto* field = new QLineEdit(counted[answer] > 0 ? QString::number(counted[answer]) : QString());
        Label* name = Label::heading(toText(task.nameOf(answer)), 1.5);
        field->setAccessibleName(HandsForm::tr("Hands for %1").arg(name->text()));
        field->setMaximumWidth(field->fontMetrics().height() * 4);
        grid->addWidget(field, place % down, place / down * 2);
        grid->addWidget(name, place % down, place / down * 2 + 1);
        fields.push_back(field);
    }
    form->addWide(Label::heading(toText(task.wording), 1.3));
    form->addWide(new Label(HandsForm::tr("Type how many hands go up for each answer.")));
    form->addWide(panel(grid));
    QLineEdit* other = form->addField(HandsForm::tr("Another answer"));
    QLineEdit* forOther = form->addField(HandsForm::tr("Hands for that"));
    form->showRow(other, !offersAll);
    form->showRow(forOther, !offersAll);
    form->ask([=, &database, changed = std::move(changed)] {
        std::map<std::string, std::int64_t> counts;
        for (std::size_t at = 0; at < answers.size(); ++at)
            counts[answers[at]] = handsIn(*fields[at]);
        if (handsIn(*forOther) > 0)
            counts[readOther(results->odds->key.tasks[question], other->text())] += handsIn(*forOther);
        MarkStore(database).setHands(results->kept.lesson.id, question, counts);
        changed();
    });
}

} // namespace parlour
