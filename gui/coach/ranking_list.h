#pragma once

#include "core/coach/advice.h"
#include "gui/charts/bar_list.h"

namespace parlour {

/// The best few actions, each with its value and its cost.
class RankingList : public BarList {
    Q_OBJECT

public:
    /// It is hidden unless the @p ranking has more than the two that describeRanking() names.
    void showRanking(const Coach& coach, const std::vector<RankedAction>& ranking);
};

} // namespace parlour
