#pragma once

#include "core/lab/design.h"

#include <functional>

class QWidget;

namespace parlour {

/// Asks for the teacher's word until it opens @p mystery, and then calls @p reveal.
void askForWord(QWidget* parent, const lab::Mystery& mystery, std::function<void()> reveal);

} // namespace parlour
