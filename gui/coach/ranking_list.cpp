#include "gui/coach/ranking_list.h"

#include "gui/common/translation.h"

namespace parlour {

void RankingList::showRanking(const Coach& coach, const std::vector<RankedAction>& ranking) {
    const auto figure = [&](double value) {
        return toText(Message::number(value * coach.scale().factor, decimalsOf(coach, ranking)));
    };
    QList<Row> rows;
    for (const RankedAction& each : std::span(ranking).first(std::min(fewActions, ranking.size()))) {
        const double cost = costOf(coach, ranking, each.action);
        const QString loss = (figure(cost) == figure(0) ? "≈" : "−") + figure(cost);
        rows << Row{toText(coach.nameOf(each.action)), figure(each.value), cost == 0 ? tr("best") : loss,
                    cost == 0 ? 1.0 : 0.0, cost == 0};
    }
    setRows(tr("Where each choice leads, on average"), rows);
    setVisible(ranking.size() > 2);
}

} // namespace parlour
