#pragma once

#include "core/puzzles/daily_five.h"
#include "core/puzzles/difficulty.h"
#include "core/storage/history_store.h"
#include "core/storage/match_store.h"

#include <cmath>
#include <numbers>

namespace parlour::test {

/// Somebody of a fixed strength, who sees a puzzle but not its level, and who never learns.
struct SimulatedPlayer {
    /// The standard deviation with which they misjudge each choice, as a multiple of what a tutor speaks up
    /// about. They also overrate a tempting choice by half as much.
    double noise = 1;
    double care = 0.9; ///< The chance that they get one line of a question's working right.
    Random random{1};

    double uniform() { return (static_cast<double>(random.next() >> 11) + 0.5) / 0x1p53; }

    int choose(const Advice& advice, std::optional<int> tempting = {}) {
        std::vector<RankedAction> seen = advice.ranking;
        for (RankedAction& each : seen) {
            const double length = std::sqrt(-2 * std::log(uniform()));
            const double error = length * std::cos(2 * std::numbers::pi * uniform());
            each.value += noise * advice.scale.costly * (error + (each.action == tempting ? 0.5 : 0));
        }
        return std::ranges::max(seen, {}, &RankedAction::value).action;
    }

    bool triesAt(const Puzzle& puzzle) {
        if (const auto* choice = std::get_if<ChoicePuzzle>(&puzzle)) {
            const Advice advice =
                choice->coach.advise(Play(gameType(choice->match.game), choice->match).position());
            return solves(advice, choose(advice, choice->tempting));
        }
        const quiz::Task& task = *std::get<QuestionPuzzle>(puzzle).task;
        return uniform() < std::pow(care, task.working.size()) ||
               (!task.choices.empty() &&
                task.choices[random.below(static_cast<int>(task.choices.size()))].isRight);
    }

    /// A whole match of a game that has a coach, against the best computer if it needs another seat.
    Match play(const GameType& type, const Player& player) {
        Match match = type.newMatch(type.defaultSetup);
        match.seat(player.getId(), player.getName());
        if (type.minSeats > 1)
            match.seat(computerId(Skill::Perfect, 1), computerName(Skill::Perfect));
        const MatchCoach coach(rulesOf(type).coach(match.setup));
        Play game(type, match);
        while (game.turn()) {
            const Advice advice = coach.advise(game.position());
            game.act(game.turn()->seat == 0 ? choose(advice) : advice.ranking.front().action, random);
        }
        return game.match();
    }
};

} // namespace parlour::test
