#include "gui/games/lab/prediction.h"

#include "core/odds/wording.h"
#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/controls/form_dialog.h"
#include "gui/games/lab/lab_pages.h"
#include "gui/odds/odds_model.h"

#include <QComboBox>
#include <QLineEdit>

namespace parlour {
namespace {

using namespace lab;

/// Where the odds are not to be had, every result that could be, without any ways.
std::vector<Case> casesToPredict(const Recorder& recorder, const OddsAnswer* answer) {
    std::vector<Case> cases = answer ? casesIn(recorder, *answer) : std::vector<Case>();
    if (!cases.empty())
        return cases;
    for (const std::int64_t result : recorder.listResults())
        cases.push_back({{}, result, 0, answer ? answer->comparison.seen.now().count({result, result}) : 0});
    return cases;
}

} // namespace

std::optional<Prediction> Prediction::from(const QVariant& stored) {
    const QStringList parts = stored.toStringList();
    return parts.size() == 3 ? std::optional(Prediction{parts[0], parts[1].toInt(), parts[2] == "1"})
                             : std::nullopt;
}

QVariant Prediction::stored() const {
    return QStringList{event, QString::number(inHundred), QString::number(isCompared)};
}

QDialog* Prediction::ask(const Recorder& recorder, const OddsAnswer* answer, QWidget* parent,
                         const std::function<void(const Prediction&)>& made) {
    const std::vector<Event> events = eventsOf(recorder, casesToPredict(recorder, answer));
    auto* form = new FormDialog(tr("Predict"), parent);
    auto* list = new QComboBox;
    for (const Event& each : events)
        list->addItem(toText(each.name), toText(each.name.render()));
    form->addRow(tr("What happens?"), list);
    const QLineEdit* often = form->addField(tr("How many times in 100?"));
    form->ask([=] {
        made({list->currentData().toString(),
              static_cast<int>(checkedInteger(often->text().remove('%').toStdString(),
                                              message("Lab", "Your guess"), 0, 100))});
    });
    return form;
}

QString Prediction::describe(const Recorder& recorder, const OddsAnswer* answer) const {
    const auto sentence = [this](const QString& name) {
        return tr("You predicted “%1” %2 times in 100.").arg(name, QString::number(inHundred));
    };
    if (!answer)
        return " ";
    std::vector<Case> cases;
    try {
        cases = casesToPredict(recorder, answer);
    } catch (const Error&) { // it was made before the odds were veiled again
        return sentence(event);
    }
    for (const Event& each : eventsOf(recorder, cases)) {
        if (toText(each.name.render()) != event)
            continue;
        const EventPair pair(cases, each, each, {});
        const mpz_class ways = pair.share(true, {}).ways;
        const mpz_class outOf = pair.share({}, {}).ways;
        const bool isDecimal = recorder.design().shown == ChanceStyle::Decimal;
        QStringList parts{sentence(toText(each.name)), toText(pair.seen())};
        if (isCompared && answer->comparison.exact && outOf > 0)
            parts << tr("Exact: %1 (%2).")
                         .arg(toText(ChanceWriter{isDecimal ? ChanceStyle::Decimal : ChanceStyle::Fraction}
                                         .write(ways, outOf)),
                              toText(percentText(ways, outOf)));
        parts.removeAll(QString());
        return parts.join(' ');
    }
    return sentence(event);
}

} // namespace parlour
