#pragma once

#include "core/coach/review.h"
#include "gui/widgets/chart.h"

namespace parlour {

/// A seat's value move by move. Its first @p marked slips are numbered on the line. @p name is the seat's.
Figure valueChart(const SeatReview& review, const Coach::Scale& scale, const Message& name,
                  std::size_t marked);

} // namespace parlour
