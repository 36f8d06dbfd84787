#pragma once

#include "core/coach/review.h"
#include "gui/widgets/chart.h"

namespace parlour {

/// A seat's value move by move. Its first @p marked slips are numbered on the line. It is that @p seat's of
/// the @p match.
Figure valueChart(const SeatReview& review, const Coach::Scale& scale, const Match& match, std::size_t seat,
                  std::size_t marked);

} // namespace parlour
