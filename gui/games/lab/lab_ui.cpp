#include "core/games/lab/lab_type.h"
#include "core/lab/ready_designs.h"
#include "core/storage/experiment_library.h"
#include "gui/common/colours.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"
#include "gui/games/lab/lab_tab.h"
#include "gui/table/game_ui.h"

namespace parlour {
namespace {

void paintSpinner(QPainter& painter) {
    int start = 90;
    for (const auto& [degrees, colour] :
         {std::pair(180, colours::red), {60, colours::ivory}, {120, colours::gold}}) {
        painter.setBrush(colour);
        painter.drawPie(QRectF(-37, -37, 74, 74), start * 16, degrees * 16);
        start += degrees;
    }
    painter.setBrush(colours::ink);
    painter.drawPolygon(QPolygonF({{26, -20}, {-4, 12}, {-12, 2}}));
}

std::vector<lab::Design> readyAndOwn(Database& database) {
    std::vector<lab::Design> designs = lab::readyDesigns(installedLanguage());
    try {
        std::ranges::move(ExperimentLibrary(database, labType().id).own(), std::back_inserter(designs));
    } catch (const Error& error) {
        qWarning("The teacher's own experiments are not all on offer: %s", logTextOf(error).c_str());
    }
    return designs;
}

} // namespace

GameUi labUi() {
    return {.gameId = labType().id,
            .makeTab = newTab<LabTab>,
            .paintEmblem = paintSpinner,
            .history = {.setupHeading = message("Lab", "Experiment"),
                        .scoreHeading = message("Lab", "Result"),
                        .hasOutcomes = false,
                        .resultOf = resultOfTrial},
            .lessons = {.designs = readyAndOwn},
            .shelf = {7, message("Lab", "Spinners, bags and mysteries")}};
}

} // namespace parlour
