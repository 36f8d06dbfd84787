#pragma once

#include "core/lessons/lesson.h"
#include "gui/felt/table.h"

namespace parlour {

/// What a @p design is made of and what is recorded, in words.
QString statementOf(const lab::Design& design);
/// The same for whatever a @p lesson plays.
QString statementOf(const Lesson& lesson);

/// A lesson's experiment on the felt: its name, its picture and its statement. A mystery shows no weights.
class ExperimentCard : public Table {
    Q_OBJECT

public:
    /// It puts @p below, unless that is null, under the statement.
    explicit ExperimentCard(const Lesson& lesson, QWidget* below = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 160}; }
};

} // namespace parlour
