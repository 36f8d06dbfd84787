#include "gui/questions/diagram.h"

#include "gui/experiments/event_figures.h"

namespace parlour {

Diagram::Diagram(const quiz::Task& task, Numbers numbers) {
    const quiz::Scenario& scenario = *task.scenario;
    const quiz::Question& question = task.question;
    const FigureLook look{.writer = {scenario.design().shown, question.trials},
                          .isBlank = numbers != Numbers::Answers,
                          .isExercise = true,
                          .hasBoxes = numbers != Numbers::Nothing};
    if (task.tree) {
        const TreeFigure tree(*scenario.recorder(), scenario.listed(), *task.tree, look);
        figure = tree.figure();
        lines = 1.5 + 2 * static_cast<double>(task.tree->leaves.size());
        across = 2 * scenario.design().draws() + 1;
        middles = std::bind_front(&TreeFigure::pieces, tree);
        return;
    }
    const EventFigures regions(nullptr, {}, task.regions.value(), look);
    const bool isTable = question.kind == quiz::Kind::Table;
    figure = isTable ? regions.twoWayTable() : regions.venn();
    lines = isTable ? 9 : 11;
    across = 5;
    middles = [isTable](const QRectF& area, double /*line*/) {
        return isTable ? EventFigures::piecesOfTable(area) : EventFigures::piecesOfVenn(area);
    };
}

} // namespace parlour
