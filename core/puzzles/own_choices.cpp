#include "core/coach/review.h"
#include "core/games/rules.h"
#include "core/puzzles/choice_puzzle.h"
#include "core/puzzles/difficulty.h"
#include "core/storage/history_store.h"

#include <algorithm>

namespace parlour {
namespace {

/// It leaves out the chances from half-way, which take longest and which no advice goes by.
MatchCoach adviserOf(const GameType& type, const Match& match, const Progress& progress) {
    MatchCoach adviser(rulesOf(type).coach(match.setup, progress));
    const Play replay(type, match, [&](const Position& before, int) {
        if (adviser.coach()->stageOf(before) == Coach::Stage::Ending)
            adviser.learn(before, progress);
    });
    return adviser;
}

} // namespace

std::vector<OwnChoice> costliestChoices(const HistoryStore& history, const std::string& playerId, int level,
                                        const Progress& progress) {
    constexpr std::size_t lastMatches = 10; // of each game
    constexpr double clearMistake = 0.5;    // as Slip::weight() counts; twice as far as a choice still solves
    std::multimap<double, OwnChoice, std::greater<>> byWeight;
    for (const GameType* type : gamesWithPuzzles()) {
        std::vector<MatchKey> keys = history.keysOf(playerId, type->id);
        keys.resize(std::min(keys.size(), lastMatches));
        for (const MatchKey key : keys) {
            progress.checkStop();
            const std::optional<Match> match = history.find(key);
            if (!match || !rulesOf(*type).hasCoach(match->seats.size()))
                continue;
            const MatchCoach adviser = adviserOf(*type, *match, progress);
            const std::vector<SeatReview> reviews = reviewMatch(*type, adviser, *match);
            const auto seat =
                std::ranges::find(match->seats, playerId, &Seat::playerId) - match->seats.begin();
            for (const Slip& slip : reviews.at(seat).slips) {
                if (const double weight = slip.weight(*adviser.coach());
                    weight >= clearMistake &&
                    leadOfBest(adviser.advise(*slip.position)) >= leadAtLevel(level) / 3)
                    byWeight.emplace(weight,
                                     OwnChoice{match->id, static_cast<std::int64_t>(slip.movesBefore)});
            }
        }
    }
    std::vector<OwnChoice> choices;
    std::vector<OwnChoice> costlier;
    for (const auto& entry : byWeight) {
        // Rolling on and on is one mistake, and would make a run of puzzles that are all alike.
        const bool repeats = std::ranges::any_of(costlier, [&](const OwnChoice& other) {
            return other.matchId == entry.second.matchId &&
                   std::abs(other.movesBefore - entry.second.movesBefore) == 1;
        });
        costlier.push_back(entry.second);
        if (!repeats)
            choices.push_back(entry.second);
    }
    return choices;
}

std::optional<ChoicePuzzle> puzzleOf(const HistoryStore& history, const OwnChoice& choice,
                                     const Progress& progress) {
    const std::optional<Match> match = history.findById(choice.matchId);
    if (!match || !storedGameType(match->game).isKnown)
        return std::nullopt;
    const GameType& type = gameType(match->game);
    std::optional<int> chosen;
    std::int64_t moves = 0;
    const Play replay(type, *match, [&](const Position& before, int move) {
        if (const Turn turn = before.turn().value();
            moves++ == choice.movesBefore && turn.actions().size() > 1)
            chosen = std::ranges::count(turn.choices, move) > 0 ? move : leaveToChance;
    });
    if (!chosen) // an import has since brought another match under that ID
        return std::nullopt;
    return ChoicePuzzle{matchUpTo(type, *match, static_cast<std::size_t>(choice.movesBefore)),
                        adviserOf(type, *match, progress), *chosen, choice};
}

} // namespace parlour
