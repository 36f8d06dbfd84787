#include "gui/coach/ranking_list.h"

#include "gui/coach/coached_tab.h"
#include "gui/common/translation.h"

namespace parlour {

void RankingList::showAdvice(const Coach& coach, const CoachedTab& table) {
    const Advice& advice = table.advice();
    setVisible(!advice.ranking.empty());
    if (advice.ranking.empty())
        return;
    QList<Row> rows;
    for (const RankedAction& each :
         std::span(advice.ranking).first(std::min(fewActions, advice.ranking.size())))
        rows << Row{
            .name = toText(coach.nameIn(table.position(), each.action)),
            .figure = toText(amountText(advice.scale, each.value, decimalsOf(advice.scale, advice.ranking))),
            .filled = rows.isEmpty() ? 1.0 : 0.0,
            .isBold = rows.isEmpty(),
            .picture = table.pictureOf(each.action)};
    const Message mover = table.match().nameOf(table.position().turn().value().seat);
    setRows(tr("%1 after each choice").arg(toText(advice.scale.name.arg(mover))), rows);
}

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
