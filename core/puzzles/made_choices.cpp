#include "core/games/rules.h"
#include "core/puzzles/choice_puzzle.h"
#include "core/puzzles/difficulty.h"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

/// A position in which a computer goes clearly wrong.
struct Trap {
    std::size_t game = 0;  // among those played
    std::size_t moves = 0; // before it
    int tempting = 0;
    double misfit = 0; // how far it is from the level that is wanted
};

bool leadsToRoll(const Position& position, int action) {
    return action == leaveToChance || position.after(action)->turn().value_or(Turn()).isMidMove;
}

/// Plays games against the best computer, and notes the traps in them.
class TrapFinder {
public:
    TrapFinder(const GameType& type, const MatchCoach& coach, int level, Random& random)
        : m_type(type), m_coach(coach), m_level(level), m_wantsRoll(random.below(2) == 0), m_random(random) {}

    void play(const Match& opening) {
        const bool isRash = games.size() % 2 == 1; // best play never gets to where it is plainly time to stop
        Play play(m_type, opening);
        while (play.turn() && m_coach.coach()->stageOf(play.position()) == Coach::Stage::Early) {
            const std::vector<int> actions = play.turn()->actions();
            if (actions.size() == 1) {
                play.act(actions.front(), m_random);
                continue;
            }
            const Advice advice = m_coach.advise(play.position());
            const bool isPlayers = play.turn()->seat == 0;
            if (isPlayers)
                note(play, advice);
            const bool strays = isPlayers && m_random.below(5) == 0;
            const bool rollsOn = isPlayers && isRash && !strays && actions.front() == leaveToChance;
            play.act(rollsOn ? leaveToChance : advice.ranking[strays ? 1 : 0].action, m_random);
        }
        games.push_back(play.match());
    }

    std::vector<Match> games;
    std::vector<Trap> traps;

private:
    void note(const Play& play, const Advice& advice) {
        std::optional<int> tempting;
        bool foolsThumb = false; // the better computers play by rules of thumb
        for (const ComputerPlayer& computer : m_type.computers) {
            if (!computer.act)
                continue;
            const int action = computer.act(play.position(), m_random);
            foolsThumb = !solves(advice, action);
            tempting = advice.isCostly(action) ? action : tempting;
        }
        if (!tempting)
            return;
        double misfit = std::abs(std::log(leadOfBest(advice) / leadAtLevel(m_level)));
        misfit += foolsThumb ? std::pow(2 * (1 - heightOf(m_level)), 2) : heightOf(m_level) / 2;
        misfit += leadsToRoll(play.position(), advice.ranking.front().action) == m_wantsRoll ? 0 : 1.5;
        traps.push_back({games.size(), play.match().moveCount(), *tempting, misfit});
    }

    const GameType& m_type;
    const MatchCoach& m_coach;
    int m_level;
    bool m_wantsRoll; // as often as not, or it would pay to roll every time
    Random& m_random;
};

} // namespace

std::vector<const GameType*> gamesWithPuzzles() {
    std::vector<const GameType*> games = allGames();
    std::erase_if(games, [](const GameType* type) { return !rulesOf(*type).hasCoach(type->minSeats); });
    return games;
}

std::optional<ChoicePuzzle> makeChoicePuzzle(const GameType& type, const Player& player, int level,
                                             Random& random, const Progress& progress) {
    constexpr int games = 16;
    constexpr int fittestToPickFrom = 4;
    const MatchCoach coach(rulesOf(type).coach(type.defaultSetup, progress));
    Match opening = type.newMatch(type.defaultSetup);
    opening.seat(player.getId(), player.getName());
    opening.seats.front().portrait = player.getPortrait();
    while (opening.seats.size() < type.minSeats)
        opening.seat(computerId(Skill::Perfect, opening.seats.size()), computerName(Skill::Perfect));
    TrapFinder finder(type, coach, level, random);
    for (int game = 0; game < games; ++game) {
        progress.checkStop();
        finder.play(opening);
    }
    std::vector<Trap>& traps = finder.traps;
    if (traps.empty())
        return std::nullopt;
    std::ranges::stable_sort(traps, {}, &Trap::misfit);
    const Trap& trap = traps[random.below(std::min(fittestToPickFrom, static_cast<int>(traps.size())))];
    return ChoicePuzzle{matchUpTo(type, finder.games[trap.game], trap.moves), coach, trap.tempting};
}

} // namespace parlour
