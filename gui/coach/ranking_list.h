#pragma once

#include "core/coach/match_coach.h"
#include "gui/charts/bar_list.h"

namespace parlour {

class CoachedTab;

/// The best few actions, each with its value.
class RankingList : public BarList {
    Q_OBJECT

public:
    /// Shows what that @p table advises, by its @p coach and with its pictures. It is hidden while there is
    /// none.
    void showAdvice(const Coach& coach, const CoachedTab& table);
    /// Names each action, with its cost. It is hidden unless the @p ranking has more than the two that
    /// describeRanking() names.
    void showRanking(const Coach& coach, const std::vector<RankedAction>& ranking);
};

} // namespace parlour
