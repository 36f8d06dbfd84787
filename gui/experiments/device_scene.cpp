#include "gui/experiments/device_scene.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/experiments/playing_card.h"
#include "gui/felt/dice_tray.h"

#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlour {

using namespace lab;

namespace {

constexpr QColor sacking(0xDC, 0xD3, 0xB4);
constexpr std::size_t mostShown = 60;
constexpr std::size_t mostThrown = 120;

/// Clockwise from the top, in art space.
QPointF onCircle(double turn, double radius) {
    return QPointF(qSin(2 * M_PI * turn), -qCos(2 * M_PI * turn)) * radius;
}

/// Writes a sector's name across it where there is room, and otherwise along its middle.
void paintSectorName(QPainter& painter, const Token& token, double middle, double share) {
    constexpr double finer = 10; // fonts come in whole pixels
    const bool isAcross = share >= 0.28 || token.label.size() <= (share > 0.03 ? 2 : 3);
    painter.save();
    painter.translate(share == 1 ? QPointF(0, 24)
                                 : onCircle(middle, !isAcross       ? 29
                                                    : share >= 0.28 ? 31
                                                                    : 37));
    painter.rotate(isAcross ? 0 : 360 * middle + (middle < 0.5 ? -90 : 90));
    painter.scale(1 / finer, 1 / finer);
    // Beside the arrow there is less room than above or below it.
    const double width = finer * (isAcross ? 26 + 16 * qAbs(onCircle(middle, 1).y()) : 32);
    const QRectF box(-width / 2, -4.5 * finer, width, 9 * finer);
    if (share > 0.03)
        paintFitted(painter, box, token.label, finer * std::min(isAcross ? 11.0 : 9.0, share * 150),
                    token.ink(), Qt::AlignCenter, true);
    else if (isAcross) // the sector is thinner than its name
        token.paintWord(painter, {-8 * finer, box.top(), 16 * finer, box.height()});
    else
        token.paintWord(painter,
                        box.adjusted(8 * finer * (middle < 0.5), 0, -8 * finer * (middle >= 0.5), 0));
    painter.restore();
}

} // namespace

bool DeviceScene::isPack() const {
    return step.device == Device::Bag && std::ranges::all_of(tokens, &Token::isCard);
}

void DeviceScene::paint(QPainter& painter, const QRectF& area) const {
    if (step.device == Device::Coin || step.device == Device::Die)
        return paintThrown(painter, area);
    // A spinner's arrow shows its only draw. Other draws lie beside their device.
    const bool isAlone = isAtRest || (step.device == Device::Spinner && step.draws == 1 && !isVeiled &&
                                      tokens.size() <= mostShown);
    const double side = std::min(area.height(), area.width() * (isAlone ? 1 : isPack() ? 0.4 : 0.62));
    const QRectF box(isAlone ? area.center().x() - side / 2 : area.left(), area.center().y() - side / 2, side,
                     side);
    if (isPack())
        paintPack(painter, box,
                  isVeiled ? "?" : QString::number(step.weight() - (step.replaces ? 0 : std::ssize(drawn))));
    else if (step.device == Device::Bag)
        paintBag(painter, box);
    else
        paintSpinner(painter, box);
    if (!isAlone)
        paintDrawn(painter, {box.topRight(), QPointF(area.right(), box.bottom())}, box.center());
}

void DeviceScene::paintThrown(QPainter& painter, const QRectF& area) const {
    const auto count = std::min<std::size_t>(
        drawn.empty() ? std::clamp<std::int64_t>(step.draws, 1, 6) : drawn.size(), mostThrown);
    const double flight = drawn.empty() ? 0 : std::max(1 - progress / 0.7, 0.0);
    const double spare =
        std::max(area.height() - painter.fontMetrics().height() * (count > 6 ? 20 : 9), 0.0) / 2;
    const std::vector<QRectF> boxes = packBoxes(static_cast<int>(count), area.adjusted(0, spare, 0, -spare));
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t shown =
            ((drawn.empty() ? at : drawn[at]) + static_cast<std::size_t>(flight * 6)) % tokens.size();
        const Token& token = tokens[shown];
        const double inset = boxes[at].width() * 0.06;
        const QRectF box = boxes[at].adjusted(inset, inset, -inset, -inset);
        const int pips = token.mark.toInt();
        painter.save();
        const bool isOutsideRun =
            run.length > 0 && flight == 0 &&
            (std::cmp_less(at, run.first) || std::cmp_greater_equal(at, run.first + run.length));
        painter.setOpacity(painter.opacity() * (isOutsideRun ? 0.45 : drawn.empty() && !isAtRest ? 0.6 : 1));
        painter.translate(box.center());
        step.device == Device::Coin ? painter.scale(1, qAbs(qCos(flight * 3 * M_PI)) + 0.02)
                                    : painter.rotate(flight * flight * 400);
        const QRectF centred = box.translated(-box.center());
        if (step.device == Device::Die && token.mark == QString::number(pips))
            paintDie(painter, centred, {pips, static_cast<int>(tokens.size())});
        else
            token.paint(painter, centred);
        painter.restore();
    }
}

void DeviceScene::paintSpinner(QPainter& painter, const QRectF& box) const {
    const ArtSpace space(painter, box);
    const auto whole = static_cast<double>(step.weight());
    double turn = 0;
    double aim = 0.125;
    std::vector<std::pair<double, double>> sectors; // where each starts, and its share
    painter.setBrush(isVeiled ? sacking : colours::ivory);
    painter.drawEllipse(QPointF(), 48, 48);
    for (int at = 0; !isVeiled && at < std::ssize(tokens); ++at) {
        const double share = static_cast<double>(step.entries[at].weight) / whole;
        painter.setPen(share > 0.01 ? QPen(colours::ivory, 0.8) : QPen(Qt::NoPen));
        painter.setBrush(tokens[at].colour);
        painter.drawPie(QRectF(-46, -46, 92, 92), qRound((0.25 - turn) * 5760), -qCeil(share * 5760));
        aim = !drawn.empty() && drawn.back() == at ? turn + share / 2 : aim;
        sectors.emplace_back(turn, share);
        turn += share;
    }
    painter.setBrush(colours::ivory);
    painter.setPen(QPen(colours::ink, 0.6));
    for (std::size_t at = 0; const auto& [start, share] : sectors) {
        if (share > 0.03 || tokens.size() <= usualColourCount)
            paintSectorName(painter, tokens[at], start + share / 2, share);
        if (at++ > 0 && isEdited && tokens.size() <= mostShown)
            painter.drawEllipse(onCircle(start, 46), 3, 3);
    }
    if (isVeiled)
        paintText(painter, {-50, 8, 100, 36}, "?", 30, colours::ink, Qt::AlignCenter, true);
    const double toGo = drawn.empty() ? 0 : std::pow(std::max(1 - progress / 0.8, 0.0), 2);
    painter.rotate(360 * (aim - 3 * toGo));
    painter.setPen(QPen(colours::ivory, 0.8));
    painter.setBrush(colours::ink);
    painter.drawPolygon(QPolygonF({QPointF(0, -19), QPointF(4, 6), QPointF(-4, 6)}));
    painter.drawEllipse(QPointF(), 2, 2);
}

void DeviceScene::paintBag(QPainter& painter, const QRectF& box) const {
    const ArtSpace space(painter, box);
    QPainterPath sack({-13, -28});
    sack.lineTo(-21, -47);
    sack.quadTo(0, -40, 21, -47);
    sack.lineTo(13, -28);
    sack.cubicTo(48, -6, 50, 24, 44, 42);
    sack.quadTo(0, 54, -44, 42);
    sack.cubicTo(-50, 24, -48, -6, -13, -28);
    painter.fillPath(sack, sacking);
    painter.setBrush(QColor(0x8A, 0x68, 0x3A));
    painter.drawRoundedRect(QRectF(-16, -31, 32, 6), 3, 3);
    const QRectF inside(-34, -8, 68, 50);
    if (isVeiled)
        return paintText(painter, inside, "?", 42, colours::ink, Qt::AlignCenter, true);
    // With more counters than can be seen, each kind is shown once, over its number.
    const bool isCrowded = step.weight() > static_cast<std::int64_t>(mostShown);
    const auto shown = static_cast<int>(isCrowded ? std::min<std::size_t>(tokens.size(), 12) : step.weight());
    const std::vector<QRectF> places = packBoxes(shown, inside, isCrowded ? 0.7 : 1);
    auto place = places.begin();
    for (int at = 0; place != places.end(); ++at) {
        const std::int64_t weight = step.entries[at].weight;
        const std::int64_t left = weight - (step.replaces ? 0 : std::ranges::count(drawn, at));
        for (std::int64_t counter = 0; counter < (isCrowded ? 1 : weight); ++counter, ++place) {
            const QRectF disc(place->topLeft(), QSizeF(place->width(), place->width()));
            if (isCrowded)
                paintText(painter, {disc.bottomLeft(), place->bottomRight()}, QString::number(left),
                          disc.width() * 0.26, colours::ink);
            if (counter < left)
                tokens[at].paint(painter, disc);
        }
    }
}

void DeviceScene::paintDrawn(QPainter& painter, const QRectF& area, const QPointF& from) const {
    const std::size_t count = std::min(drawn.size(), mostShown);
    const double inset = count <= 2 && !isPack() ? area.width() * 0.18 : 2;
    const std::vector<QRectF> places =
        packBoxes(static_cast<int>(count), area.adjusted(inset, 0, -inset, 0), isPack() ? 0.76 : 1);
    for (std::size_t at = 0; at < count; ++at) {
        const double start = 0.4 * static_cast<double>(at) / static_cast<double>(count);
        const bool leavesBag = step.device == Device::Bag;
        const double way = leavesBag ? std::clamp((progress - start) / 0.4, 0.0, 1.0) : 1;
        painter.setOpacity(leavesBag ? std::min(way * 4, 1.0) : reveal);
        const QPointF arc(0, -area.height() * 0.4 * qSin(way * M_PI));
        tokens[drawn[at]].paint(painter,
                                places[at].translated((from - places[at].center()) * (1 - way) + arc));
    }
    painter.setOpacity(1);
}

} // namespace parlour
