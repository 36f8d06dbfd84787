#include "core/games/experiment.h"

#include "core/odds/chance_model.h"

namespace parlour {

std::shared_ptr<const ChanceModel> Experiment::chance() const {
    return model ? model : diceModel(dice);
}

std::string Experiment::key() const {
    return model ? model->id() : title.render();
}

bool Experiment::isNumeric() const {
    return model ? model->isNumeric() : labels.empty();
}

Message Experiment::label(std::int64_t total) const {
    if (model)
        return model->nameOf(total);
    return total >= 1 && total <= std::ssize(labels) ? labels[total - 1]
                                                     : Message::verbatim(std::to_string(total));
}

Message Experiment::label(Range totals) const {
    return totals.lowest == totals.highest
               ? label(totals.lowest)
               : message("Games", "%1 to %2").arg(label(totals.lowest)).arg(label(totals.highest));
}

} // namespace parlour
