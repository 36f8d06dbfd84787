#include "app/coach_commands.h"

#include "app/commands.h"
#include "app/store.h"
#include "core/coach/review.h"
#include "core/exchange/csv_writer.h"
#include "core/games/pig/pig_coach.h"
#include "core/storage/history_store.h"
#include "core/text/input.h"

#include <cmath>

namespace parlour {
namespace {

std::string nineDecimals(double value) {
    return Message::number(std::abs(value) < 5e-10 ? 0 : value, 9).render(); // never "-0.000000000"
}

std::int64_t wholeNumber(const QString& word) {
    if (const std::optional<std::int64_t> number = parseInteger(word.toStdString()))
        return *number;
    throw UsageError(message("Commands", "“%1” is not a whole number.").arg(word.toStdString()));
}

} // namespace

void coachPig(const Options& options) {
    const PigPosition position(options.integer("goal").value_or(PigPosition::goals.front()),
                               wholeNumber(options.words[2]), wholeNumber(options.words[3]),
                               wholeNumber(options.words[4]));
    CsvWriter csv(print);
    csv.headings({"choice", "value"});
    for (const RankedAction& each : rankActions(PigCoach(position.goal()), position))
        csv.raw(each.action == leaveToChance ? "roll" : pigType().writeMoves({each.action}))
            .decimal(nineDecimals(each.value))
            .endRow();
}

void reviewStoredMatch(const Options& options) {
    const std::string id = options.words[1].toLower().toStdString();
    const std::optional<Match> match = HistoryStore(*openStore(options)).findById(id);
    if (!match)
        throw Error(message("Commands", "The history has no finished match with the ID “%1”.").arg(id));
    const GameType& type = storedGameType(match->game);
    if (!type.makeCoach)
        throw Error(
            message("Commands", "%1 has no coach, so its matches cannot be reviewed.").arg(type.title));
    CsvWriter csv(print);
    csv.headings({"seat", "start", "luck", "own_cost", "other_cost", "end"});
    int seat = 0;
    for (const SeatReview& review : reviewMatch(type, *type.makeCoach(match->setup, {}), *match)) {
        csv.number(++seat);
        for (const double figure : {review.start, review.luck, review.ownCost, review.otherCost, review.end})
            csv.decimal(nineDecimals(figure));
        csv.endRow();
    }
}

} // namespace parlour
