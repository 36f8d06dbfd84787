#pragma once

#include "core/questions/record.h"

#include <QColor>
#include <QString>

class QPainter;
class QRectF;

/// @file
/// How a mark looks and is spoken of. Each has a shape of its own, so that colour is never the only cue.

namespace parlour {

inline constexpr QColor rightColour(0x1F, 0x7A, 0x58); ///< The same in both themes, under white.
inline constexpr QColor wrongColour(0xA0, 0x58, 0x00); ///< Amber, since a slip is no alarm.

/// A round badge in the middle of @p box. That of Grade::None is a dash in that @p ink.
void paintBadge(QPainter& painter, const QRectF& box, quiz::Grade grade, const QColor& ink);
/// The grade of one part with that @p verdict.
quiz::Grade gradeOf(quiz::Verdict verdict);
/// "right", "answered" and so on.
QString nameOfGrade(quiz::Grade grade);
/// @p grade where it may be told, and otherwise only whether there is an answer.
quiz::Grade shownGrade(quiz::Grade grade, bool mayTell);

} // namespace parlour
