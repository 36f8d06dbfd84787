#pragma once

#include "core/lab/design.h"

#include <QColor>
#include <QString>

class QPainter;
class QRectF;

namespace parlour {

/// How an entry looks. It always has a mark, so that its colour is never the only cue.
struct Token {
    QString mark;  ///< The start of its label, or all of a number.
    QColor colour; ///< Its own, or the usual one for its label.

    /// Black or white, to stand out on the colour.
    [[nodiscard]] QColor ink() const;
    /// As a round counter that fills @p box.
    void paint(QPainter& painter, const QRectF& box) const;
};

/// One for each entry of @p design, numbered as Draws are.
std::vector<Token> tokensOf(const lab::Design& design);
inline constexpr std::size_t usualColourCount = 8; ///< Before usualColour() repeats.
/// The colours of entries that have none of their own.
QColor usualColour(std::size_t number);

} // namespace parlour
