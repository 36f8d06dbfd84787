#pragma once

#include "core/lab/design.h"

class QWidget;

namespace parlour {

/// Opens a form that asks what a trial of a checked @p design costs and what each result wins, and has that
/// @p set. Throws an Error if the results are too many for a form.
void askForPrizes(const lab::Design& design, QWidget* parent,
                  const std::function<void(const std::optional<lab::Wager>&)>& set);

} // namespace parlour
