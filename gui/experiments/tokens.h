#pragma once

#include "core/lab/trial.h"

#include <QColor>
#include <QList>
#include <QString>

class QPainter;
class QRectF;

namespace parlour {

/// How an entry looks. It always has a mark, so that its colour is never the only cue.
struct Token {
    QString mark;       ///< The start of its label, or all of a number.
    QColor colour;      ///< Its own, or the usual one for its label.
    QString label = {}; ///< In full.

    /// Whether it is a playing card, which its label says by ending in a suit: "10♥".
    [[nodiscard]] bool isCard() const;
    /// Black or white, to stand out on the colour.
    [[nodiscard]] QColor ink() const;
    /// As a round counter or a card that fills @p box.
    void paint(QPainter& painter, const QRectF& box) const;
    /// As its whole label, on a lozenge that fills @p box.
    void paintWord(QPainter& painter, const QRectF& box) const;
};

/// One for each entry of @p design, numbered as Draws are. Neighbours on a spinner differ in colour.
std::vector<Token> tokensOf(const lab::Design& design);
/// The colours that stand for a @p result, out of the design's @p tokens; none if no outcome's colour does.
QList<QColor> coloursOfResult(const lab::Recorder& recorder, const std::vector<Token>& tokens,
                              std::int64_t result);
inline constexpr std::size_t usualColourCount = 8; ///< Before usualColour() repeats.
/// The colours of entries that have none of their own.
QColor usualColour(std::size_t number);

} // namespace parlour
