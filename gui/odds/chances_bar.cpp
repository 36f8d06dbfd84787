#include "gui/odds/chances_bar.h"

#include "core/games/chances.h"
#include "core/odds/wording.h"
#include "gui/common/colours.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"

namespace parlour {
namespace {

constexpr int namesAcross = 3;

/// The player's own colour, in a pattern for each seat, so that they differ in grey too.
QBrush brushOfSeat(const Match& match, std::size_t seat) {
    constexpr std::array patterns{Qt::NoBrush,    Qt::BDiagPattern, Qt::CrossPattern,
                                  Qt::VerPattern, Qt::FDiagPattern, Qt::HorPattern};
    QImage tile(8, 8, QImage::Format_RGB32);
    tile.fill(Face(match.seats.at(seat % match.seats.size())).colour());
    QPainter(&tile).fillRect(tile.rect(), QBrush(colours::chalk, patterns.at(seat)));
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
                            isTie ? QColor(0x96, 0x9E, 0xA8) : brushOfSeat(match, index)});
    }
    if (m_shares.size() == 3)
        std::swap(m_shares[1], m_shares[2]); // the tie lies between two rivals
    showShares();
}

void ChancesBar::showChances(const Match& match, const std::vector<double>& chances) {
    m_title = tr("Chance of winning from here");
    m_shares.clear();
    for (std::size_t seat = 0; seat < chances.size(); ++seat)
        m_shares.push_back({toText(match.nameOf(seat)), toText(percentText(chances[seat])), chances[seat],
                            brushOfSeat(match, seat)});
    showShares();
}

void ChancesBar::showShares() {
    QStringList parts;
    for (const Share& share : m_shares)
        parts << share.name + ' ' + share.percent;
    setAccessibleName(tr("%1: %2").arg(m_title, parts.join(", ")));
    updateGeometry();
    update();
}

QSize ChancesBar::sizeHint() const {
    const auto nameLines = static_cast<int>(m_shares.size() + namesAcross - 1) / namesAcross;
    return {100, static_cast<int>(fontMetrics().height() * (2.75 + nameLines))};
}

void ChancesBar::paintEvent(QPaintEvent* /*event*/) {
    const double line = fontMetrics().height();
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, m_title);
    double done = 0;
    for (const Share& share : m_shares) {
        painter.fillRect(
            QRectF(done * width(), line * 1.15, std::max(share.chance * width() - 1, 0.0), line * 1.15),
            share.brush);
        done += share.chance;
    }
    for (std::size_t first = 0; first < m_shares.size(); first += namesAcross) {
        const std::size_t down = first / namesAcross;
        paintNames(
            painter,
            std::span(m_shares).subspan(first, std::min<std::size_t>(namesAcross, m_shares.size() - first)),
            line * (2.5 + static_cast<double>(down)));
    }
}

void ChancesBar::paintNames(QPainter& painter, std::span<const Share> shares, double top) const {
    const double line = fontMetrics().height();
    QStringList texts;
    double needed = 0;
    for (const Share& share : shares) {
        texts << tr("%1: %2").arg(fontMetrics().elidedText(share.name, Qt::ElideRight, width() / 4),
                                  share.percent);
        needed += fontMetrics().horizontalAdvance(texts.back()) + line * 1.2;
    }
    // A line that is a little too long is drawn smaller; cut short, it could not be read at all.
    const double scale = std::min(width() / needed, 1.0);
    const double gap =
        std::max(width() - needed, 0.0) / std::max(static_cast<double>(shares.size()) - 1, 1.0);
    painter.save();
    painter.translate(0, top);
    painter.scale(scale, scale);
    for (const Share& share : shares) {
        const QString text = texts.takeFirst();
        painter.fillRect(QRectF(0, line * 0.2, line * 0.6, line * 0.6), share.brush);
        painter.drawText(QPointF(line * 0.8, fontMetrics().ascent()), text);
        painter.translate(fontMetrics().horizontalAdvance(text) + line * 1.2 + gap, 0);
    }
    painter.restore();
}

} // namespace parlour
