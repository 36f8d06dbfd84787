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

void printRanking(const GameType& type, const std::vector<RankedAction>& ranking) {
    CsvWriter csv(print);
    csv.headings({"choice", "value"});
    for (const RankedAction& each : ranking)
        csv.raw(each.action == leaveToChance ? "roll" : MoveCodec(type).writeMoves({each.action}))
            .decimal(nineDecimals(each.value))
            .endRow();
}

std::vector<five_dice::Box> boxesNamed(const QStringList& names) {
    using namespace five_dice;
    QStringList ids;
    for (const Box box : allBoxes)
        ids << QString::fromStdString(std::string(boxId(box)));
    std::vector<Box> open;
    for (const QString& id : names) {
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

five_dice::FiveDicePosition loneSeat(const Options& options) {
    using namespace five_dice;
    const std::vector<Box> open = options.named.contains("open")
                                      ? boxesNamed(options.named["open"].split(','))
                                      : std::vector(allBoxes.begin(), allBoxes.end());
    return FiveDicePosition(
        Prospect::checked(open, options.integer("upper").value_or(0), options.named.contains("fifty")));
}

five_dice::Card cardOfSeat(const QString& seat) {
    constexpr int highestTotal = 1'000'000;
    const QStringList parts = seat.split(':');
    if (parts.size() != 3 && (parts.size() != 4 || parts[3].trimmed().toLower() != "fifty"))
        throw UsageError(
            message(
                "Commands",
                "Write a seat as TOTAL:UPPER:BOX,BOX..., with :fifty after it if five-alike holds 50, not as “%1”.")
                .arg(seat.toStdString()));
    const QStringList open = parts[2].trimmed().isEmpty() ? QStringList() : parts[2].split(',');
    return {.prospect =
                five_dice::Prospect::checked(boxesNamed(open), wholeNumber(parts[1]), parts.size() == 4),
            .total = static_cast<int>(
                checkedRange(wholeNumber(parts[0]), message("Commands", "A seat’s total"), 0, highestTotal))};
}

five_dice::FiveDicePosition tableOfSeats(const Options& options) {
    for (const char* name : {"open", "upper", "fifty"}) {
        if (options.named.contains(name))
            throw UsageError(message("Commands", "The option --%1 does not go with --seat.").arg(name));
    }
    std::vector<five_dice::Card> cards;
    std::ranges::transform(options.repeated["seat"], std::back_inserter(cards), cardOfSeat);
    if (cards.size() == 1)
        throw Error(
            message("Commands", "A seat alone has no chance of winning. Give a --seat for each player."));
    return five_dice::FiveDicePosition::atTable(cards);
}

void printChances(const Coach& coach, const five_dice::FiveDicePosition& position) {
    const bool isRolled = position.rollsLeft() < five_dice::rollsInTurn;
    if (isRolled && coach.stageOf(position) != Coach::Stage::Ending)
        throw Error(message(
            "Commands",
            "Choices are valued by the chance of winning only in the ending: when neither of two seats has more than three boxes open, or none of more seats has more than one."));
    const std::shared_ptr<const WinChances> chances = coach.solveChances(position, {});
    if (!chances)
        throw Error(message(
            "Commands", "The chance of winning is known only once no seat has more than six boxes open."));
    if (isRolled)
        return printRanking(fiveDiceType(), rankToWin(coach, *chances, position));
    CsvWriter csv(print);
    csv.headings({"seat", "chance"});
    for (int seat = 0; const double chance : chances->at(position))
        csv.number(++seat).decimal(nineDecimals(chance)).endRow();
}

} // namespace

void coachPig(const Options& options) {
    const PigPosition position(options.integer("goal").value_or(PigPosition::goals.front()),
                               wholeNumber(options.words[2]), wholeNumber(options.words[3]),
                               wholeNumber(options.words[4]));
    printRanking(pigType(), rankActions(PigCoach(position.goal()), position));
}

void coachFiveDice(const Options& options) {
    using namespace five_dice;
    const std::optional<std::int64_t> rollsLeft = options.integer("rolls-left");
    if (options.named.contains("dice") != rollsLeft.has_value())
        throw UsageError(message("Commands", "The options --dice and --rolls-left go together."));
    FiveDicePosition position = options.named.contains("seat") ? tableOfSeats(options) : loneSeat(options);
    if (rollsLeft)
        position = position.withRoll(rolledDice(options.named["dice"]), *rollsLeft);
    Solving task{0, options.threads()};
    for (const Card& card : position.cards())
        task.open |= card.prospect.open;
    if (options.named.contains("instructions"))
        task.kernel = kernelNamed(options.named["instructions"].toStdString());
    const FiveDiceCoach coach(task);
    if (position.seats() > 1)
        printChances(coach, position);
    else
        printRanking(fiveDiceType(), rankActions(coach, position));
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
