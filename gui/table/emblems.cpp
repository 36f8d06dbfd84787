#include "gui/table/emblems.h"

#include "gui/common/colours.h"
#include "gui/common/painted_icon.h"
#include "gui/common/painting.h"
#include "gui/table/game_ui.h"

#include <QMap>

// Each paints in an ArtSpace, without a pen.

namespace parlour {
namespace {

void paintPlayer(QPainter& painter) {
    painter.drawEllipse(QPointF(0, -16), 16, 16);
    painter.drawChord(QRectF(-30, 4, 60, 60), 0, 180 * 16);
}

void paintHouse(QPainter& painter) {
    painter.drawPolygon(QPolygonF({{0, -35},
                                   {37, 0},
                                   {26, 0},
                                   {26, 31},
                                   {9, 31},
                                   {9, 8},
                                   {-9, 8},
                                   {-9, 31},
                                   {-26, 31},
                                   {-26, 0},
                                   {-37, 0}}));
}

void paintQuestionMark(QPainter& painter) {
    paintText(painter, emblemBox, "?", 80, colours::ivory, Qt::AlignCenter, true);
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

} // namespace

QIcon emblemOf(const QString& id) {
    using Art = void (*)(QPainter&);
    static const QMap<QString, Art> records{{"home", paintHouse},      {"puzzles", paintQuestionMark},
                                            {"players", paintPlayer},  {"lessons", paintBars},
                                            {"catalogue", paintShelf}, {"history", paintClock}};
    return paintedIcon([id](QPainter& painter, const QRectF& box) {
        const ArtSpace space(painter, box);
        painter.setBrush(records.contains(id) ? QColor(0x5B, 0x64, 0x70) : colours::feltCentre);
        painter.drawRoundedRect(QRectF(-50, -50, 100, 100), 20, 20);
        painter.setBrush(colours::ivory);
        records.value(id, uiOf(id.toStdString()).paintEmblem)(painter);
    });
}

} // namespace parlour
