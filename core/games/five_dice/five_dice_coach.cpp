#include "core/games/five_dice/five_dice_coach.h"

#include "core/games/five_dice/duel.h"
#include "core/games/five_dice/forecast.h"
#include "core/games/five_dice/last_round.h"
#include "core/games/five_dice/reasons.h"

#include <cmath>

namespace parlour::five_dice {

Tally FiveDiceCoach::simulate(int games, Random random, const Progress& progress) const {
    Tally scores;
    for (int played = 0; played < games; ++played) {
        progress.checkStop();
        FiveDicePosition game;
        while (game.card(0).prospect.open != 0) {
            const TurnPlan plan = planForMean(*m_means, game.card(0).prospect);
            do {
                game.apply(drawMove(rollsAfter(game.dice()), random).value());
                game.apply(plan.bestMove(game.dice(), game.rollsLeft()));
            } while (!game.justFilled());
        }
        scores.add(game.card(0).total);
    }
    return scores;
}

double FiveDiceCoach::value(const Position& position, std::size_t seat) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    const Card& card = game.card(seat);
    if (seat != game.seat() || game.rollsLeft() == rollsInTurn)
        return card.total + m_means->at(card.prospect);
    const std::scoped_lock lock(m_guard);
    if (!m_lastPlan || m_lastPlan->card() != card.prospect)
        m_lastPlan = planForMean(*m_means, card.prospect);
    return card.total + m_lastPlan->value(game.dice(), game.rollsLeft());
}

Coach::Scale FiveDiceCoach::scale() const {
    return {.name = message("FiveDice", "%1’s expected score"),
            .amount = message("FiveDice", "%1 points"),
            .costly = 3,
            .decimals = 1,
            .rounding = 2e-4};
}

Message FiveDiceCoach::nameOf(int action) const {
    if (action == leaveToChance)
        return message("FiveDice", "Roll");
    if (const std::optional<Box> box = boxOf(action))
        return message("FiveDice", "Fill %1").arg(boxName(*box));
    return diceOf(action).size() == 0 ? message("FiveDice", "Keep none")
                                      : message("FiveDice", "Keep %1").arg(diceOf(action).text(" "));
}

Message FiveDiceCoach::situation(const Position& position) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    const Prospect& card = game.moversCard().prospect;
    std::vector<Message> open;
    for (const Box box : allBoxes) {
        if (card.isOpen(box))
            open.push_back(boxName(box));
    }
    std::vector<Message> lines{
        (game.rollsLeft() == 0
             ? message("FiveDice", "You have %1, and no roll left.")
             : message("FiveDice", "You have %1, and %n roll(s) left.", nullptr, game.rollsLeft()))
            .arg(game.dice().text(" ")),
        message("FiveDice", "Open: %1.").arg(Message::join(std::move(open), ", ")),
        message("FiveDice", "Towards the bonus: %1 of %2.").arg(card.upper).arg(bonusFrom)};
    if (card.hasFifty)
        lines.push_back(message("FiveDice", "Five alike holds 50."));
    return Message::join(std::move(lines), "\n");
}

Message FiveDiceCoach::recount(const Position& position, int action) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    const int turn = 1 + boxCount - game.moversCard().prospect.openCount();
    const std::optional<Box> box = boxOf(action);
    const Message sentence = box ? message("FiveDice", "Turn %1: you put %2 in %3.")
                             : diceOf(action).size() == 0
                                 ? message("FiveDice", "Turn %1: you kept none of %2.")
                                 : message("FiveDice", "Turn %1: of %2, you kept %3.");
    return sentence.arg(turn)
        .arg(game.dice().text(" "))
        .arg(box ? boxName(*box) : Message::verbatim(diceOf(action).text(" ")));
}

Message FiveDiceCoach::nameIn(const Position& position, int action) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    const std::optional<Box> box = action == leaveToChance ? std::nullopt : boxOf(action);
    return box ? message("FiveDice", "%1 in %2")
                     .arg(game.moversCard().prospect.pointsFor(game.dice(), *box))
                     .arg(boxName(*box))
               : nameOf(action);
}

std::optional<Coach::Explanation> FiveDiceCoach::explain(const Position& position, int action,
                                                         const WinChances* ending) const {
    constexpr double pointsForAWin = 1e7; // so many that points only settle ties
    const FiveDicePosition& game = FiveDicePosition::of(position);
    if (action == leaveToChance)
        return std::nullopt;
    const TurnPlan plan = TurnPlan::aimingAt(game.moversCard().prospect, [&](const Step& step) {
        const double chance = ending ? ending->at(step.from(game))[game.seat()] : 0;
        return step.gain + m_means->at(step.next) + pointsForAWin * chance;
    });
    return explainMove(game, action, plan,
                       ending ? std::optional(ending->at(*game.after(action))[game.seat()]) : std::nullopt);
}

Coach::Stage FiveDiceCoach::stageOf(const Position& position) const {
    constexpr int openAtHalfWay = 6;
    const FiveDicePosition& game = FiveDicePosition::of(position);
    const int mostOpen = game.moversCard().prospect.openCount();
    if (game.seats() == 1 || mostOpen > openAtHalfWay)
        return Stage::Early;
    return mostOpen > (game.seats() == 2 ? 3 : 1) ? Stage::HalfWay : Stage::Ending;
}

std::shared_ptr<const WinChances> FiveDiceCoach::solveChances(const Position& position,
                                                              const Progress& progress) const {
    const FiveDicePosition& game = FiveDicePosition::of(position);
    if (stageOf(game) == Stage::Early)
        return nullptr;
    if (stageOf(game) == Stage::HalfWay)
        return std::make_shared<Forecast>(game, m_means, progress);
    if (game.seats() == 2)
        return std::make_shared<Duel>(game, m_kernel, progress);
    return std::make_shared<LastRound>(game, progress);
}

Message describeStanding(std::int64_t score, const Tally& perfectGames) {
    const double share = static_cast<double>(perfectGames.count({.highest = score - 1})) /
                         static_cast<double>(perfectGames.trials());
    const std::int64_t inHundred = std::min<std::int64_t>(std::lround(100 * share), 99);
    return inHundred == 0
               ? message("FiveDice", "Perfect play nearly always beats %1.").arg(score)
               : message("FiveDice", "%1 beats about %2 in 100 perfect games.").arg(score).arg(inHundred);
}

} // namespace parlour::five_dice
