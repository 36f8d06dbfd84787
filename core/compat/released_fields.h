#pragma once

#include "core/games/rules.h"

/// @file
/// A released GameType held its rules as pointers to functions. This adapter serves those fields in both
/// directions: old programs can call them on today's games, and today's code can play an old program's game.

namespace parlour {

/// The one object of a game's class of Rules.
template <class GameRules>
const Rules& onlyRules() {
    static const GameRules rules;
    return rules;
}

/// The Rules of a game that has only the released fields.
const Rules& rulesFromFields(const GameType& type);

/// The next turn in a game of version 1.0, which has no Position.
std::optional<Turn> turnWithoutPosition(const GameType& type, const Match& match);

/// Makes the next move in such a game.
void playWithoutPosition(const GameType& type, Match& match, Random& random);

/// What GameType::playMove does in one of today's games.
void playAsReleased(Match& match, Random& random);

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

/// Points the released fields of @p type at a game's Rules.
template <class GameRules>
void fillReleasedFields(GameType& type) {
    constexpr auto rules = onlyRules<GameRules>;
    type.movesEach = [](const std::string& setup) {
        static_cast<void>(rules().start({"", "", setup, {{}}})); // this field also checks the setup
        return rules().movesEach(setup);
    };
    type.playMove = playAsReleased;
    type.settle = [](Match& match) { rules().settle(match); };
    type.describe = [](const Match& match) { return rules().describe(match); };
    type.scoreText = [](std::int64_t score) { return rules().scoreText(score); };
    type.experiments = [](const std::string& setup) { return rules().experiments(setup); };
    type.countsForRecord = [](const std::string& setup) { return rules().countsForRecord(setup); };
    type.start = [](const Match& match) { return rules().start(match); };
    if constexpr (!std::is_same_v<decltype(&GameRules::line), decltype(&Rules::line)>)
        type.line = [](const Match& match) { return rules().line(match).value(); };
    if (rules().hasCoach(type.minSeats))
        type.makeCoach = [](const std::string& setup, const Progress& progress) {
            return rules().makeCoach(setup, progress);
        };
}

#pragma GCC diagnostic pop

} // namespace parlour
