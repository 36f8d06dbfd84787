#pragma once

#include "core/coach/review.h"
#include "gui/charts/chart.h"

namespace parlour {

/// The value of one @p seat of @p match, move by move. Its first @p marked slips are numbered on the line.
Figure valueChart(const SeatReview& review, const Coach::Scale& scale, const Match& match, std::size_t seat,
                  std::size_t marked);
/// The chances of winning in @p match, from the @p swings that MatchCoach gives. Two seats need only one
/// line.
Figure swingChart(const std::vector<std::vector<double>>& swings, const Match& match);

} // namespace parlour
