#include "gui/odds/chances_bar.h"

#include "core/games/chances.h"
#include "core/odds/wording.h"
#include "gui/common/translation.h"
#include "gui/widgets/colours.h"
#include "gui/widgets/painting.h"

namespace parlour {
namespace {

constexpr int namesAcross = 3;

/// A dark and a light colour, each plain or hatched, so that every seat differs in grey too.
QBrush brushOfSeat(std::size_t seat) {
    const QColor colour = seat % 2 == 0 ? QColor(0x1F, 0x7A, 0x5A) : colours::gold;
    if (seat < 2)
        return colour;
    QImage tile(8, 8, QImage::Format_RGB32);
    tile.fill(colour);
    QPainter(&tile).fillRect(tile.rect(), QBrush(seat % 2 == 0 ? colours::chalk : colours::ink,
                                                 seat < 4 ? Qt::BDiagPattern : Qt::CrossPattern));
    return tile;
}

} // namespace

ChancesBar::ChancesBar() {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ChancesBar::showMatch(const GameType& type, const Match& match) {
    const Chances chances = chancesFromHere(type, match);
    const bool alone = match.seats.size() == 1;
    m_title = alone ? tr("Chance of ending, from here") : tr("Chance of winning from here");
    m_shares.clear();
    for (std::size_t index = 0; index < chances.ways.size(); ++index) {
        const bool isTie = index + 1 == chances.ways.size();
        const QString name =
            alone   ? QStringList{tr("Above 0"), tr("Below 0"), tr("On 0")}[static_cast<int>(index)]
            : isTie ? tr("Tie")
                    : toText(match.seats[index].name.displayFirst());
        m_shares.push_back({name, toText(percentText(chances.ways[index], chances.outOf)),
                            ratio(chances.ways[index], chances.outOf),
                            isTie ? QColor(0x96, 0x9E, 0xA8) : brushOfSeat(index)});
    }
    if (m_shares.size() == 3)
        std::swap(m_shares[1], m_shares[2]); // the tie lies between two rivals
    QStringList parts;
    for (const Share& share : m_shares)
        parts << share.name + ' ' + share.percent;
    setAccessibleName(tr("%1: %2").arg(m_title, parts.join(", ")));
    updateGeometry();
    update();
}

QSize ChancesBar::sizeHint() const {
    const auto nameLines = static_cast<int>(m_shares.size() + namesAcross - 1) / namesAcross;
    return {100, static_cast<int>(fontMetrics().height() * (2.5 + nameLines))};
}

void ChancesBar::paintEvent(QPaintEvent* /*event*/) {
    const double line = fontMetrics().height();
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, m_title);
    double done = 0;
    int index = 0;
    for (const Share& share : m_shares) {
        painter.fillRect(
            QRectF(done * width(), line * 1.15, std::max(share.chance * width() - 1, 0.0), line * 1.15),
            share.brush);
        done += share.chance;
        // With three shares the middle name is short, and gives up room to the players' names.
        const std::array edges =
            m_shares.size() == 3 ? std::array{0.0, 0.37, 0.63, 1.0} : std::array{0.0, 0.33, 0.67, 1.0};
        const int across = index % namesAcross;
        const int down = index++ / namesAcross;
        QRectF cell(edges[across] * width(), line * (2.5 + down),
                    (edges[across + 1] - edges[across]) * width() - 2, line);
        painter.fillRect(QRectF(cell.left(), cell.top() + line * 0.2, line * 0.6, line * 0.6), share.brush);
        cell.setLeft(cell.left() + line * 0.8);
        const int room =
            static_cast<int>(cell.width()) - fontMetrics().horizontalAdvance(' ' + share.percent);
        painter.drawText(cell, Qt::AlignLeft,
                         fontMetrics().elidedText(share.name, Qt::ElideMiddle, room) + ' ' + share.percent);
    }
}

} // namespace parlour
