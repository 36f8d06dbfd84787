#include "gui/games/rock_paper_scissors/running_score.h"

#include "core/games/rock_paper_scissors/habits.h"
#include "gui/charts/plot.h"

#include <QPainter>

#include <algorithm>

namespace parlour {
namespace {

class RunningScore {
    Q_DECLARE_TR_FUNCTIONS(parlour::RunningScore)

public:
    std::vector<int> leads{0};

    [[nodiscard]] QString summary() const {
        const auto rounds = static_cast<int>(leads.size() - 1);
        return tr("Your lead is %1 after %Ln round(s). Luck alone usually stays within ±%2.", nullptr, rounds)
            .arg(leads.back())
            .arg(qRound(luckyLead(rounds)));
    }

    void operator()(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        const double rounds = std::max(static_cast<double>(leads.size() - 1), 10.0);
        const auto [lowest, highest] = std::minmax_element(leads.begin(), leads.end());
        const Plot::Scale scale{tr("Your lead"), std::min<double>(*lowest, -luckyLead(rounds)),
                                std::max<double>(*highest, luckyLead(rounds)),
                                [](double lead) { return QString::number(lead); }};
        Plot plot(painter, area, inks, tr("Rounds"), scale,
                  {{tr("You"), inks.chosen, true}, {tr("Luck, 95 in 100"), inks.grid, false}});
        QPolygonF band;
        for (int step = -40; step <= 40; ++step) {
            const double share = step * step / 1600.0;
            band << QPointF(plot.x(share), plot.y((step < 0 ? -1 : 1) * luckyLead(share * rounds)));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(inks.grid);
        painter.drawPolygon(band);
        QPolygonF line;
        for (const int lead : leads)
            line << QPointF(plot.x(static_cast<double>(line.size()) / rounds), plot.y(lead));
        plot.stroke(line, inks.chosen);
        for (int round = 0; round <= rounds; round += static_cast<int>(Plot::roundStep(rounds / 5)))
            plot.tick(round / rounds, QString::number(round));
    }
};

} // namespace

Figure runningScore(const std::vector<Match>& rounds, const std::string& opponent) {
    RunningScore score;
    for (const Match& round : rounds) {
        const Outcome outcome = round.seats.front().outcome;
        if (round.setup == opponent)
            score.leads.push_back(score.leads.back() + (outcome == Outcome::Win) -
                                  (outcome == Outcome::Loss));
    }
    return {score.summary(), score};
}

} // namespace parlour
