#pragma once

#include "core/odds/chance_text.h"
#include "gui/charts/chart.h"

#include <set>

namespace parlour {

/// How a tree, a two-way table or a Venn diagram shows its numbers. Each of those is a piece of it, and the
/// pieces are numbered in the order in which a class would work them out.
struct FigureLook {
    static constexpr QColor highlight{0xF8, 0xC6, 0x33,
                                      90}; ///< Translucent, so that it suits light and dark.

    ChanceWriter writer = {};             ///< For chances or frequencies.
    bool isBlank = false;                 ///< Whether the pieces are empty boxes until they are uncovered.
    std::set<std::size_t> uncovered = {}; ///< Their numbers.
    bool isExercise = false;              ///< Whether it is a question's, in which no event stands out.
    bool hasBoxes = true;                 ///< False where fields are laid over the hidden pieces.

    /// Whether that @p piece is an empty box.
    [[nodiscard]] bool hides(std::size_t piece) const { return isBlank && !uncovered.contains(piece); }
    /// What that @p piece says of the chance @p ways / @p outOf, which is "?" while it is hidden.
    [[nodiscard]] QString textOf(std::size_t piece, const mpz_class& ways, const mpz_class& outOf) const;
};

/// An empty box, to be filled in.
void paintBlank(QPainter& painter, const QRectF& box, const ChartInks& inks);

} // namespace parlour
