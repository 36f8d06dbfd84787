#include "core/puzzles/daily_five.h"

#include "core/chance/hash.h"

#include <algorithm>

namespace parlour {
namespace {

/// One that is due to return, or else the costliest that has not been a puzzle yet.
std::optional<ChoicePuzzle> ownPuzzle(const HistoryStore& history, const Player& player,
                                      const PuzzleRecord& record, std::int64_t day,
                                      const Progress& progress) {
    for (const OwnChoice& choice : record.dueOn(day)) {
        if (std::optional<ChoicePuzzle> puzzle = puzzleOf(history, choice, progress))
            return puzzle;
    }
    for (const OwnChoice& choice : costliestChoices(history, player.getId(), record.level(), progress)) {
        if (std::ranges::count(record.tries, choice, &PuzzleTry::own) == 0)
            return puzzleOf(history, choice, progress);
    }
    return std::nullopt;
}

/// The games take turns.
std::optional<ChoicePuzzle> madePuzzle(const Player& player, const PuzzleRecord& record, Random& random,
                                       const Progress& progress) {
    const std::vector<const GameType*> games = gamesWithPuzzles();
    const std::size_t earlier = std::ranges::count_if(
        record.tries, [](const PuzzleTry& go) { return !go.game.empty() && go.own.matchId.empty(); });
    if (games.empty())
        return std::nullopt;
    return makeChoicePuzzle(*games[earlier % games.size()], player, record.level(), random, progress);
}

} // namespace

Puzzle nextPuzzle(const HistoryStore& history, const Player& player, const PuzzleRecord& record,
                  std::int64_t day, const Language& language, const Progress& progress) {
    enum class Source { Made, Own, Question };
    constexpr std::array<Source, PuzzleRecord::inADay> sources{Source::Made, Source::Own, Source::Question,
                                                               Source::Own, Source::Question};
    const std::size_t place = record.resultsOn(day).size() % sources.size();
    // Their own choices are their hardest puzzles, and the first level has no easier ones to make up for two.
    const Source source = place == 3 && record.level() == 1 ? Source::Made : sources.at(place);
    Random random(hashOf(player.getName().key()) + static_cast<std::uint64_t>(day), record.tries.size());
    std::optional<Puzzle> puzzle;
    if (source == Source::Own)
        puzzle = ownPuzzle(history, player, record, day, progress);
    if (!puzzle && source != Source::Question)
        puzzle = madePuzzle(player, record, random, progress);
    if (!puzzle)
        puzzle = makeQuestionPuzzle(record.level(), std::ranges::count(record.tries, "", &PuzzleTry::game),
                                    random, language, progress);
    if (!puzzle)
        puzzle = madePuzzle(player, record, random, progress);
    if (!puzzle)
        throw Error(message("Home", "These games have no puzzles."));
    return std::move(*puzzle);
}

PuzzleTry tryOf(const Puzzle& puzzle, std::int64_t day, bool isSolved) {
    const auto* choice = std::get_if<ChoicePuzzle>(&puzzle);
    return {day, choice ? choice->match.game : "", choice ? choice->own : OwnChoice(), isSolved};
}

} // namespace parlour
