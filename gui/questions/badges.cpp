#include "gui/questions/badges.h"

#include "gui/common/painting.h"
#include "gui/common/translation.h"

namespace parlour {

void paintBadge(QPainter& painter, const QRectF& box, quiz::Grade grade, const QColor& ink) {
    using quiz::Grade;
    constexpr QColor slate(0x6B, 0x75, 0x80);
    const ArtSpace space(painter, box);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(grade == Grade::Right                             ? rightColour
                     : grade == Grade::Wrong || grade == Grade::Partly ? wrongColour
                                                                       : slate);
    if (grade == Grade::ToTick)
        painter.drawRoundedRect(QRectF(-48, -40, 96, 80), 16, 16);
    else if (grade != Grade::None)
        painter.drawEllipse(QPointF(), 48, 48);
    painter.setPen(QPen(grade == Grade::None ? ink : Qt::white, grade == Grade::None ? 6 : 12, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    switch (grade) {
    case Grade::Right:
        return painter.drawPolyline(QPolygonF({{-22, 2}, {-7, 18}, {23, -16}}));
    case Grade::Wrong:
        return painter.drawLines(QList<QLineF>{{-17, -17, 17, 17}, {-17, 17, 17, -17}});
    case Grade::Partly:
        painter.setPen(Qt::NoPen);
        painter.setBrush(rightColour);
        painter.drawPie(QRectF(-48, -48, 96, 96), 90 * 16, 180 * 16);
        painter.setPen(QPen(Qt::white, 10));
        return painter.drawLine(QLineF(0, -42, 0, 42));
    case Grade::ToTick:
        return painter.drawLines(QList<QLineF>{{-26, -13, 26, -13}, {-26, 13, 8, 13}});
    case Grade::Unmarked:
        return painter.drawEllipse(QPointF(), 6, 6);
    default:
        painter.drawLine(QLineF(-14, 0, 14, 0));
    }
}

quiz::Grade gradeOf(quiz::Verdict verdict) {
    constexpr std::array grades{quiz::Grade::Right, quiz::Grade::Wrong, quiz::Grade::None,
                                quiz::Grade::Unmarked};
    return grades.at(static_cast<std::size_t>(verdict));
}

QString nameOfGrade(quiz::Grade grade) {
    const std::array names{message("Lessons", "no answer"),    message("Lessons", "right"),
                           message("Lessons", "partly right"), message("Lessons", "wrong"),
                           message("Lessons", "to tick"),      message("Lessons", "answered")};
    return toText(names.at(static_cast<std::size_t>(grade)));
}

quiz::Grade shownGrade(quiz::Grade grade, bool mayTell) {
    return mayTell || grade == quiz::Grade::None ? grade : quiz::Grade::Unmarked;
}

} // namespace parlour
