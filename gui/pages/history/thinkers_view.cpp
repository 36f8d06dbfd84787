#include "gui/pages/history/thinkers_view.h"

#include "gui/charts/plot.h"
#include "gui/common/face.h"
#include "gui/common/translation.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace parlour {

QList<QStringList> ThinkersView::table() const {
    QList<QStringList> rows{
        {tr("Pupil"), tr("Games"), tr("Choices"), tr("Cost of a choice"), tr("Luck in a game")}};
    const auto amount = [this](double value, int decimals) {
        return toText(scale.amount.arg(Message::number(value * scale.factor, decimals)));
    };
    for (const Thinker& each : ranked)
        rows << QStringList{QString("%1. %2").arg(QString::number(rows.size()), toText(each.name.display())),
                            QString::number(each.games), QString::number(each.choices),
                            amount(each.costOfChoice(), 2), amount(each.luckOfGame(), 0)};
    return rows;
}

Figure ThinkersView::bars() const {
    if (ranked.empty())
        return adviceFigure(verdict());
    const auto paint = [*this](QPainter& painter, const QRectF& area, const ChartInks& inks) {
        const double top =
            std::max(std::ranges::max(ranked, {}, &Thinker::costOfChoice).costOfChoice() * scale.factor,
                     0.1) *
            1.05;
        Plot plot(painter, area, inks, tr("Place"),
                  {tr("Cost of a choice"), 0, top, [](double cost) { return QLocale().toString(cost); }}, {});
        const auto count = static_cast<double>(ranked.size());
        double place = 0;
        for (const Thinker& each : ranked) {
            const Face face(each.playerId, each.name);
            painter.fillRect(
                QRectF(QPointF(plot.x((place + 0.1) / count), plot.y(each.costOfChoice() * scale.factor) - 1),
                       QPointF(plot.x((place + 0.9) / count), plot.y(0))),
                face.colour());
            face.paint(painter, {plot.x(place / count), plot.y(0) - plot.line() * 1.9,
                                 plot.area().width() / count, plot.line() * 1.7});
            plot.tick((place + 0.5) / count, QString::number(place + 1));
            ++place;
        }
    };
    return {tr("Bar chart of what each pupil’s choices cost. The lowest is the best."), paint};
}

QString ThinkersView::verdict() const {
    if (ranked.empty())
        return tr("Nobody here has made a choice in a game without the coach’s help.");
    if (!ranked.front().isTelling())
        return tr("Too few to tell: nobody has made ten choices without the coach’s help.");
    return tr("Best choices: %1. Best dice: %2. Games with the coach’s help are left out.")
        .arg(toText(ranked.front().name.display()),
             toText(std::ranges::max(ranked, {}, &Thinker::luckOfGame).name.display()));
}

} // namespace parlour
