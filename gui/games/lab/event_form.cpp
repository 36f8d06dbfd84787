#include "gui/games/lab/event_form.h"

#include "core/lab/design_json.h"
#include "core/lab/tree.h"
#include "gui/common/translation.h"
#include "gui/experiments/event_words.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

namespace parlour {

using namespace lab;

namespace {

/// What can be ticked, each with whether it is at first: every sequence if those are few, or else every
/// result.
std::vector<std::pair<Case, bool>> choicesOf(const std::vector<Case>& cases,
                                             const std::function<bool(const Case&)>& isTicked) {
    std::vector<std::pair<Case, bool>> choices;
    std::map<std::int64_t, bool> results;
    for (const Case& each : cases) {
        const bool ticked = isTicked && isTicked(each);
        if (cases.size() <= Tree::leafLimit)
            choices.emplace_back(each, ticked);
        else
            results.try_emplace(each.result, true).first->second &= ticked;
    }
    for (const auto& [result, ticked] : results)
        choices.emplace_back(Case{{}, result, 0}, ticked);
    return choices;
}

QString nameOfChoice(const Recorder& recorder, const Case& choice) {
    std::vector<Message> labels;
    for (const int number : choice.draws)
        labels.push_back(Message::verbatim(recorder.entry(number).label));
    return toText(labels.empty() ? recorder.nameOf(choice.result) : Message::join(std::move(labels), ", "));
}

} // namespace

EventForm::EventForm(const std::shared_ptr<const Recorder>& recorder, const std::vector<Case>& cases,
                     const std::function<bool(const Case&)>& isTicked, QWidget* parent)
    : FormDialog(tr("New event"), parent) {
    QLineEdit* name = addField(tr("Name"));
    name->setPlaceholderText(tr("for example, one of each"));
    auto* words = new EventWords(recorder->design(), !cases.front().draws.empty());
    auto* results = new QListWidget;
    results->setAccessibleName(tr("Results"));
    results->setUniformItemSizes(true);
    const std::vector<std::pair<Case, bool>> choices = choicesOf(cases, isTicked);
    for (const auto& [choice, ticked] : choices)
        (new QListWidgetItem(nameOfChoice(*recorder, choice), results))
            ->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    auto* ways = new QTabWidget;
    ways->addTab(words, tr("From words"));
    ways->addTab(results, tr("By ticking results"));
    ways->setCurrentIndex(isTicked ? 1 : 0);
    addWide(ways);
    name->setFocus();
    ask([=, this] {
        std::vector<Case> ticked;
        for (int row = 0; row < results->count(); ++row) {
            if (results->item(row)->checkState() == Qt::Checked)
                ticked.push_back(choices[row].first);
        }
        if (ways->currentWidget() == results && ticked.empty())
            throw Error(message("Lab", "Tick at least one result."));
        Condition event =
            ways->currentWidget() == results ? conditionOf(*recorder, ticked) : words->condition();
        event.name = name->text().simplified().toStdString();
        Design design = recorder->design();
        std::erase_if(design.events, [&](const Condition& each) { return each.isNamesakeOf(event); });
        design.events.push_back(event);
        design.check();
        checkFileSize(writeDesign(design).size());
        emit made(event, design.events);
    });
}

} // namespace parlour
