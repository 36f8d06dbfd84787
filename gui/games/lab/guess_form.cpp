#include "gui/games/lab/guess_form.h"

#include "core/lab/shares.h"
#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/controls/form_dialog.h"

#include <QLineEdit>

#include <algorithm>

namespace parlour {

void askForGuess(const lab::Design& mystery, const lab::Design* last, QWidget* parent,
                 const std::function<void(const lab::Design&)>& guessed) {
    constexpr std::int64_t mostEntries = 12;
    lab::Design guess = last ? *last : mystery;
    guess.mystery.reset();
    std::int64_t entries = 0;
    for (const lab::Step& step : guess.steps)
        entries += std::ssize(step.entries);
    if (entries > mostEntries)
        throw Error(message("Lab", "A guess can be made for at most %1 outcomes.").arg(mostEntries));
    auto* form = new FormDialog(toText(message("Lab", "How many of each?")), parent);
    std::vector<const QLineEdit*> fields;
    for (const lab::Step& step : guess.steps) {
        for (const lab::Entry& entry : step.entries) {
            const Message label = entry.after.empty()
                                      ? Message::verbatim(entry.label)
                                      : message("Lab", "%1, after %2").arg(entry.label).arg(entry.after);
            fields.push_back(
                form->addField(toText(label).replace('&', "&&"), QString::number(last ? entry.weight : 1)));
        }
    }
    form->ask([guess, fields, guessed]() mutable {
        auto field = fields.begin();
        for (lab::Step& step : guess.steps) {
            for (auto entry = step.entries.begin(); const lab::Step& device : step.devices()) {
                std::vector<std::string> typed(device.entries.size());
                std::ranges::generate(typed, [&] { return (*field++)->text().toStdString(); });
                for (const std::int64_t weight : lab::readShares(typed, installedLanguage()).weights)
                    (entry++)->weight =
                        checkedRange(weight, message("Lab", "Your guess"), 1, lab::Design::weightLimit);
            }
        }
        guess.questions.clear(); // what they take as given may be impossible in the guess
        guess.check();
        guessed(guess);
    });
}

} // namespace parlour
