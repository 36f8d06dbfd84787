#include "gui/lab/prediction.h"

#include "core/odds/comparison.h"
#include "core/odds/wording.h"
#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/widgets/form_dialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace parlour {

std::optional<Prediction> Prediction::from(const QVariant& stored) {
    const QStringList parts = stored.toStringList();
    return parts.size() == 3
               ? std::optional(Prediction{parts[0].toLongLong(), parts[1].toInt(), parts[2] == "1"})
               : std::nullopt;
}

QVariant Prediction::stored() const {
    return QStringList{QString::number(result), QString::number(inHundred), QString::number(isCompared)};
}

QDialog* Prediction::ask(const lab::Recorder& recorder, QWidget* parent,
                         const std::function<void(const Prediction&)>& made) {
    const std::vector<std::int64_t> results = recorder.listResults();
    auto* form = new FormDialog(tr("Predict"), parent);
    auto* list = new QComboBox;
    for (const std::int64_t each : results)
        list->addItem(toText(recorder.nameOf(each)));
    form->addRow(tr("Which result?"), list);
    const QLineEdit* often = form->addField(tr("How many times in 100?"));
    form->ask([=] {
        made({results.at(list->currentIndex()),
              static_cast<int>(checkedInteger(often->text().remove('%').toStdString(),
                                              message("Lab", "Your guess"), 0, 100))});
    });
    return form;
}

QString Prediction::describe(const lab::Recorder& recorder, const Comparison* comparison) const {
    QStringList parts{tr("You predicted “%1” %2 times in 100.")
                          .arg(toText(recorder.nameOf(result)), QString::number(inHundred))};
    const Tally seen = comparison ? comparison->seen.now() : Tally();
    if (const std::int64_t count = seen.count({result, result}); seen.trials() > 0)
        parts << toText(message("Lab", "Seen: %1 of %2 (%3).")
                            .arg(count)
                            .arg(seen.trials())
                            .arg(percentText(comparison->share(count))));
    if (isCompared && comparison && comparison->exact && !recorder.design().isVeiled()) {
        const mpz_class ways = comparison->exact->waysBetween(result, result);
        parts << tr("Exact: %1 (%2).")
                     .arg(toText(fractionText(ways, comparison->exact->outOf)),
                          toText(percentText(ways, comparison->exact->outOf)));
    }
    return parts.join(' ');
}

} // namespace parlour
