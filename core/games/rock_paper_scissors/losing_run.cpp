#include "core/games/rock_paper_scissors/losing_run.h"

#include "core/odds/wording.h"

#include <cmath>

namespace parlour {

// The first such run either starts the session, or follows a round that was not lost and none before that.
double chanceOfLosingRun(int length, int rounds) {
    const double allLost = std::pow(3.0, -length);
    std::vector<double> within(rounds + 1);
    for (int round = length; round <= rounds; ++round)
        within[round] = round == length
                            ? allLost
                            : within[round - 1] + (1 - within[round - length - 1]) * allLost * 2 / 3;
    return within.back();
}

std::optional<Message> describeLosingRun(std::span<const Match> rounds, const std::string& opponent) {
    constexpr int shortestWorthAWord = 5;
    constexpr std::int64_t breakSeconds = 1800;
    int session = 0;
    int losses = 0;
    for (auto round = rounds.rbegin(); round != rounds.rend(); ++round) {
        if (round != rounds.rbegin() && std::prev(round)->finishedAt - round->finishedAt >= breakSeconds)
            break;
        if (round->setup == opponent) {
            losses += losses == session && round->seats.front().outcome == Outcome::Loss;
            ++session;
        }
    }
    if (losses < shortestWorthAWord)
        return std::nullopt;
    return message("RockPaperScissors",
                   "%1 losses running. Luck alone does that in %2 of sessions of %3 rounds.")
        .arg(losses)
        .arg(percentText(chanceOfLosingRun(losses, session)))
        .arg(session);
}

} // namespace parlour
