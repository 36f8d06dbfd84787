#include "app/coach_commands.h"

#include "app/commands.h"
#include "app/store.h"
#include "core/coach/review.h"
#include "core/formats/csv_writer.h"
#include "core/games/five_dice/five_dice_coach.h"
#include "core/games/move_codec.h"
#include "core/games/pig/pig_coach.h"
#include "core/games/rules.h"
#include "core/storage/history_store.h"
#include "core/text/input.h"

#include <QRegularExpression>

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

void printRanking(const GameType& type, const Coach& coach, const Position& position) {
    CsvWriter csv(print);
    csv.headings({"choice", "value"});
    for (const RankedAction& each : rankActions(coach, position))
        csv.raw(each.action == leaveToChance ? "roll" : MoveCodec(type).writeMoves({each.action}))
            .decimal(nineDecimals(each.value))
            .endRow();
}

std::vector<five_dice::Box> openBoxes(const Options& options) {
    using namespace five_dice;
    if (!options.named.contains("open"))
        return {allBoxes.begin(), allBoxes.end()};
    QStringList ids;
    for (const Box box : allBoxes)
        ids << QString::fromStdString(std::string(boxId(box)));
    std::vector<Box> open;
    for (const QString& id : options.named["open"].split(',')) {
        if (!ids.contains(id.trimmed().toLower()))
            throw UsageError(message("Commands", "There is no box “%1”. The boxes are %2.")
                                 .arg(id.toStdString())
                                 .arg(ids.join(", ").toStdString()));
        open.push_back(allBoxes.at(ids.indexOf(id.trimmed().toLower())));
    }
    return open;
}

five_dice::DiceSet rolledDice(const QString& digits) {
    if (!digits.contains(QRegularExpression("\\A[1-6]{5}\\z")))
        throw UsageError(
            message("Commands", "The dice must be five digits from 1 to 6, such as 13356, not “%1”.")
                .arg(digits.toStdString()));
    std::vector<int> faces;
    for (const QChar digit : digits)
        faces.push_back(digit.digitValue());
    return five_dice::DiceSet::of(faces);
}

} // namespace

void coachPig(const Options& options) {
    const PigPosition position(options.integer("goal").value_or(PigPosition::goals.front()),
                               wholeNumber(options.words[2]), wholeNumber(options.words[3]),
                               wholeNumber(options.words[4]));
    printRanking(pigType(), PigCoach(position.goal()), position);
}

void coachFiveDice(const Options& options) {
    using namespace five_dice;
    const std::optional<std::int64_t> rollsLeft = options.integer("rolls-left");
    if (options.named.contains("dice") != rollsLeft.has_value())
        throw UsageError(message("Commands", "The options --dice and --rolls-left go together."));
    const Prospect card = Prospect::checked(openBoxes(options), options.integer("upper").value_or(0),
                                            options.named.contains("fifty"));
    const FiveDicePosition position =
        rollsLeft ? FiveDicePosition(card, rolledDice(options.named["dice"]), *rollsLeft)
                  : FiveDicePosition(card);
    Solving task{card.open, options.threads()};
    if (options.named.contains("instructions"))
        task.kernel = kernelNamed(options.named["instructions"].toStdString());
    printRanking(fiveDiceType(), FiveDiceCoach(task), position);
}

void reviewStoredMatch(const Options& options) {
    const std::string id = options.words[1].toLower().toStdString();
    const std::optional<Match> match = HistoryStore(*openStore(options)).findById(id);
    if (!match)
        throw Error(message("Commands", "The history has no finished match with the ID “%1”.").arg(id));
    const GameType& type = storedGameType(match->game);
    if (!rulesOf(type).hasCoach(type.minSeats))
        throw Error(
            message("Commands", "%1 has no coach, so its matches cannot be reviewed.").arg(type.title));
    if (!rulesOf(type).hasCoach(match->seats.size()))
        throw Error(message("Commands", "%1 has no coach for %2 seats, so this match cannot be reviewed.")
                        .arg(type.title)
                        .arg(std::ssize(match->seats)));
    CsvWriter csv(print);
    csv.headings({"seat", "start", "luck", "own_cost", "other_cost", "end"});
    int seat = 0;
    for (const SeatReview& review : reviewMatch(type, *rulesOf(type).coach(match->setup, {}), *match)) {
        csv.number(++seat);
        for (const double figure : {review.start, review.luck, review.ownCost, review.otherCost, review.end})
            csv.decimal(nineDecimals(figure));
        csv.endRow();
    }
}

} // namespace parlour
