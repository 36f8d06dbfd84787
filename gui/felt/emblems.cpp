#include "gui/felt/emblems.h"

#include "gui/common/colours.h"
#include "gui/common/painted_icon.h"
#include "gui/common/painting.h"
#include "gui/felt/art.h"
#include "gui/felt/dice_tray.h"

#include <QMap>
#include <QtMath>

// Each paints in an ArtSpace, without a pen.

namespace parlour {
namespace {

constexpr QRectF middle(-40, -40, 80, 80);

void paintPig(QPainter& painter) {
    painter.setBrush(QColor(0xF7, 0xB5, 0xC2));
    painter.drawEllipse(QPointF(0, 4), 34, 31);
    for (const double side : {-1.0, 1.0})
        painter.drawPolygon(QPolygonF({{side * 32, -36}, {side * 31, -6}, {side * 8, -24}}));
    painter.setBrush(QColor(0xE5, 0x7F, 0x98));
    painter.drawEllipse(QPointF(0, 14), 17, 12);
    painter.setBrush(colours::ink);
    for (const double side : {-1.0, 1.0}) {
        painter.drawEllipse(QPointF(side * 14, -6), 4, 4);
        painter.drawEllipse(QPointF(side * 6, 14), 3, 4.5);
    }
}

void paintFiveDice(QPainter& painter) {
    for (const QPointF& place :
         {QPointF(-23, -23), QPointF(23, -23), QPointF(-23, 23), QPointF(23, 23), QPointF()})
        paintDie(painter, {place - QPointF(21, 21), QSizeF(42, 42)}, {5, 6, true}, place.isNull() ? 45 : 0);
}

void paintSpinner(QPainter& painter) {
    int start = 90;
    for (const auto& [degrees, colour] :
         {std::pair(180, colours::red), {60, colours::ivory}, {120, colours::gold}}) {
        painter.setBrush(colour);
        painter.drawPie(QRectF(-37, -37, 74, 74), start * 16, degrees * 16);
        start += degrees;
    }
    painter.setBrush(colours::ink);
    painter.drawPolygon(QPolygonF({{26, -20}, {-4, 12}, {-12, 2}}));
}

void paintPlayer(QPainter& painter) {
    painter.drawEllipse(QPointF(0, -16), 16, 16);
    painter.drawChord(QRectF(-30, 4, 60, 60), 0, 180 * 16);
}

void paintBars(QPainter& painter) {
    for (double left = -32; const double height : {30.0, 62.0, 44.0}) {
        painter.drawRoundedRect(QRectF(left, 31 - height, 18, height), 3, 3);
        left += 23;
    }
}

void paintShelf(QPainter& painter) {
    for (const QPointF& corner : {QPointF(-31, -31), QPointF(4, -31), QPointF(-31, 4), QPointF(4, 4)})
        painter.drawRoundedRect(QRectF(corner, QSizeF(27, 27)), 6, 6);
}

void paintClock(QPainter& painter) {
    painter.drawEllipse(QPointF(), 34, 34);
    painter.setPen(QPen(colours::ink, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{0, -21}, {0, 0}, {15, 10}}));
}

void paintStar(QPainter& painter) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << QPointF(qSin(corner * M_PI / 5), -qCos(corner * M_PI / 5)) * (corner % 2 == 0 ? 38 : 16) +
                    QPointF(0, 3);
    painter.setBrush(colours::gold);
    painter.drawPolygon(star);
}

} // namespace

QIcon emblemOf(const QString& id) {
    using Art = void (*)(QPainter&);
    static const QMap<QString, Art> games{
        {"card-drop",
         [](QPainter& painter) {
             paintCard(painter, middle.translated(13, 0), Side::Red, 10);
             paintCard(painter, middle.translated(-13, 0), Side::Yellow, -10);
         }},
        {"fruit-dice", [](QPainter& painter) { paintApple(painter, middle.adjusted(3, 3, -3, -3)); }},
        {"dice",
         [](QPainter& painter) {
             paintDie(painter, middle, {3, 6, true}, 12);
         }},
        {"rock-paper-scissors",
         [](QPainter& painter) { paintHand(painter, middle.adjusted(-4, -4, 4, 4), Hand::Scissors); }},
        {"pig", paintPig},
        {"five-dice", paintFiveDice},
        {"lab", paintSpinner}};
    static const QMap<QString, Art> records{
        {"players", paintPlayer}, {"lessons", paintBars}, {"catalogue", paintShelf}, {"history", paintClock}};
    return paintedIcon([id](QPainter& painter, const QRectF& box) {
        const ArtSpace space(painter, box);
        painter.setBrush(records.contains(id) ? QColor(0x5B, 0x64, 0x70) : colours::feltCentre);
        painter.drawRoundedRect(QRectF(-50, -50, 100, 100), 20, 20);
        painter.setBrush(colours::ivory);
        records.value(id, games.value(id, paintStar))(painter);
    });
}

} // namespace parlour
