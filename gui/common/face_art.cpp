#include "gui/common/face_art.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"

#include <QPainterPath>

namespace parlour {
namespace {

constexpr std::array bothSides{-1.0, 1.0};

void paintEyes(QPainter& painter, const QColor& colour, QPointF right, double radius) {
    painter.setBrush(colour);
    for (const double side : bothSides)
        painter.drawEllipse(QPointF(side * right.x(), right.y()), radius, radius);
}

void paintCat(QPainter& painter, const QColor& ground) {
    painter.drawEllipse(QPointF(0, 6), 27, 22);
    for (const double side : bothSides)
        painter.drawPolygon(QPolygonF({{side * 24, -29}, {side * 26, 0}, {side * 4, -13}}));
    paintEyes(painter, ground, {11, 2}, 4);
    painter.drawPolygon(QPolygonF({{-5, 11}, {5, 11}, {0, 17}}));
}

void paintRabbit(QPainter& painter, const QColor& ground) {
    painter.drawEllipse(QPointF(0, 14), 22, 19);
    for (const double side : bothSides)
        painter.drawEllipse(QPointF(side * 10, -16), 7, 20);
    paintEyes(painter, ground, {9, 11}, 3.5);
    painter.drawEllipse(QPointF(0, 21), 4, 3);
}

void paintBear(QPainter& painter, const QColor& ground) {
    painter.drawEllipse(QPointF(0, 5), 27, 24);
    paintEyes(painter, Qt::white, {20, -17}, 10);
    paintEyes(painter, ground, {10, 0}, 3.5);
    painter.drawEllipse(QPointF(0, 13), 7, 5);
}

void paintFish(QPainter& painter, const QColor& ground) {
    painter.drawEllipse(QPointF(7, 0), 26, 18);
    painter.drawPolygon(QPolygonF({{-10, 0}, {-33, -17}, {-33, 17}}));
    painter.setBrush(ground);
    painter.drawEllipse(QPointF(19, -4), 4, 4);
}

void paintFlower(QPainter& painter, const QColor& ground) {
    for (int petal = 0; petal < 6; ++petal) {
        painter.drawEllipse(QPointF(0, -20), 10, 13);
        painter.rotate(60);
    }
    painter.setPen(QPen(ground, 4));
    painter.drawEllipse(QPointF(), 10, 10);
}

void paintHeart(QPainter& painter, const QColor& /*ground*/) {
    QPainterPath heart({0, 30});
    heart.cubicTo(-56, -8, -16, -42, 0, -13);
    heart.cubicTo(16, -42, 56, -8, 0, 30);
    painter.drawPath(heart);
}

void paintMoon(QPainter& painter, const QColor& ground) {
    painter.drawEllipse(QPointF(), 29, 29);
    painter.setBrush(ground);
    painter.drawEllipse(QPointF(13, -9), 23, 23);
}

void paintRocket(QPainter& painter, const QColor& ground) {
    painter.rotate(40);
    painter.drawEllipse(QPointF(0, -6), 14, 30);
    painter.drawPolygon(QPolygonF({{0, -8}, {22, 27}, {0, 18}, {-22, 27}}));
    painter.setBrush(ground);
    painter.drawEllipse(QPointF(0, -13), 6, 6);
}

void paintCrown(QPainter& painter, const QColor& /*ground*/) {
    painter.drawPolygon(
        QPolygonF({{-24, 21}, {-31, -18}, {-14, -1}, {0, -28}, {14, -1}, {31, -18}, {24, 21}}));
}

void paintLightning(QPainter& painter, const QColor& /*ground*/) {
    painter.drawPolygon(QPolygonF({{11, -35}, {-21, 7}, {-3, 7}, {-11, 35}, {21, -8}, {3, -8}}));
}

} // namespace

std::span<const FaceColour> faceColours() {
    static const auto all = std::to_array<FaceColour>({{message("Faces", "Blue"), 0x2F6295},
                                                       {message("Faces", "Red"), 0xC23B4E},
                                                       {message("Faces", "Green"), 0x2E7D32},
                                                       {message("Faces", "Brown"), 0x9A5B00},
                                                       {message("Faces", "Purple"), 0x6A4C93},
                                                       {message("Faces", "Teal"), 0x00778A},
                                                       {message("Faces", "Pink"), 0xA8327F},
                                                       {message("Faces", "Olive"), 0x5E6B12},
                                                       {message("Faces", "Orange"), 0xB5441B},
                                                       {message("Faces", "Indigo"), 0x3F4BB0}});
    return all;
}

std::span<const FacePicture> facePictures() {
    static const auto all = std::to_array<FacePicture>({{message("Faces", "Cat"), paintCat},
                                                        {message("Faces", "Rabbit"), paintRabbit},
                                                        {message("Faces", "Bear"), paintBear},
                                                        {message("Faces", "Fish"), paintFish},
                                                        {message("Faces", "Flower"), paintFlower},
                                                        {message("Faces", "Heart"), paintHeart},
                                                        {message("Faces", "Moon"), paintMoon},
                                                        {message("Faces", "Rocket"), paintRocket},
                                                        {message("Faces", "Crown"), paintCrown},
                                                        {message("Faces", "Lightning"), paintLightning}});
    return all;
}

// The mouths and brows differ too, so that colour is not the only cue.
void paintRobot(QPainter& painter, const QRectF& box, Skill skill) {
    constexpr std::array<QRgb, 4> shells{0x4C9A78, 0x4A7FC1, 0x7E57B5, 0xC8692B}; // in the order of Skill
    const ArtSpace space(painter, box);
    painter.setBrush(QColor(shells.at(static_cast<std::size_t>(skill) - 1)));
    painter.drawRect(-3, -40, 6, 20);
    painter.drawEllipse(QPointF(0, -40), 8, 8);
    painter.drawRoundedRect(-42, -24, 84, 70, 20, 20);
    paintEyes(painter, colours::chalk, {17, 2}, skill == Skill::Gentle ? 11 : 8);
    painter.setPen(QPen(colours::chalk, 6, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (skill == Skill::Steady)
        painter.drawLine(-15, 27, 15, 27);
    else
        painter.drawArc(-18, 10, 36, 20, -20 * 16, -140 * 16);
    if (skill == Skill::Sharp)
        painter.drawLines(QList<QLineF>{{-28, -14, -9, -8}, {28, -14, 9, -8}});
    painter.setPen(QPen(colours::gold, 4));
    for (const double side : bothSides) {
        if (skill == Skill::Perfect)
            painter.drawEllipse(QPointF(side * 17, 2), 14, 14);
    }
}

} // namespace parlour
