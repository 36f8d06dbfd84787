#include "gui/games/lab/prize_form.h"

#include "core/lab/trial.h"
#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/controls/form_dialog.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace parlour {

using namespace lab;

void askForPrizes(const Design& design, QWidget* parent,
                  const std::function<void(const std::optional<Wager>&)>& set) {
    const Recorder recorder(design);
    const std::vector<std::int64_t> results = recorder.listResults();
    Wager wager = design.wager.value_or(Wager{1});
    auto* form = new FormDialog(toText(message("Lab", "Prizes")), parent);
    const QLineEdit* stake = form->addField(toText(message("Lab", "It costs")), QString::number(wager.stake));
    auto* prizes = new QTableWidget(static_cast<int>(results.size()), 1);
    QStringList names;
    std::vector<std::string> keys;
    for (const std::int64_t result : results) {
        keys.push_back(recorder.nameOf(result).render());
        prizes->setItem(static_cast<int>(names.size()), 0,
                        new QTableWidgetItem(QString::number(wager.prizes[keys.back()])));
        names << toText(recorder.nameOf(result));
    }
    prizes->setVerticalHeaderLabels(names);
    prizes->horizontalHeader()->hide();
    prizes->horizontalHeader()->setStretchLastSection(true);
    prizes->setTabKeyNavigation(false);
    form->addRow(toText(message("Lab", "Each result wins")), prizes);
    form->ask([set, stake, prizes, keys] {
        const auto amount = [](const QString& text, const Message& what) {
            return text.trimmed().isEmpty() ? 0 : checkedInteger(text.toStdString(), what, 0, Wager::limit);
        };
        Wager typed{amount(stake->text(), message("Lab", "The stake"))};
        for (int row = 0; row < prizes->rowCount(); ++row) {
            if (const std::int64_t prize = amount(prizes->item(row, 0)->text(), message("Lab", "A prize"));
                prize > 0)
                typed.prizes[keys[row]] = prize;
        }
        set(typed == Wager() ? std::nullopt : std::optional(typed));
    });
}

} // namespace parlour
