#pragma once

#include "gui/felt/table.h"

namespace parlour {

/// A question on the felt, with a button for each answer.
class ChoiceGrid : public Table {
    Q_OBJECT

public:
    /// Calls @p choose with the place of the answer that is pressed. Up to a hundred fit. A second line of
    /// the @p question is smaller.
    ChoiceGrid(const QString& question, const QStringList& answers, const std::function<void(int)>& choose);
};

} // namespace parlour
