#pragma once

#include "core/lab/design.h"

#include <functional>

class QWidget;

namespace parlour {

/// Opens a form that asks how many of each thing a @p mystery holds, starting from the @p last guess unless
/// that is null. Throws an Error if the things are too many for a form.
void askForGuess(const lab::Design& mystery, const lab::Design* last, QWidget* parent,
                 const std::function<void(const lab::Design&)>& guessed);

} // namespace parlour
