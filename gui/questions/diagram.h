#pragma once

#include "core/questions/task.h"
#include "gui/charts/chart.h"

namespace parlour {

/// The tree, table or Venn diagram of a question.
struct Diagram {
    /// What stands where its numbers belong.
    enum class Numbers {
        Nothing, ///< Fields are laid over it.
        Boxes,   ///< To be filled in by hand.
        Answers
    };

    /// For a @p task that is a diagram.
    Diagram(const quiz::Task& task, Numbers numbers);

    Figure figure;    ///< The picture.
    double lines = 0; ///< The least height at which it can be filled in, in lines of text.
    int across = 0;   ///< How many of its blanks stand side by side.
    /// The middle of each of Task::blanks, when it is painted in an area with lines of that height.
    std::function<std::vector<QPointF>(const QRectF& area, double line)> middles;
};

} // namespace parlour
