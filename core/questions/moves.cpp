#include "core/questions/moves.h"

#include "core/coach/match_coach.h"
#include "core/games/move_codec.h"
#include "core/games/rules.h"

#include <algorithm>

namespace parlour::quiz {
namespace {

Match seatedMatch(const GameType& type, const std::string& setup, std::size_t seats) {
    Match match = type.newMatch(setup);
    while (match.seats.size() < seats)
        match.seat(newId(), Name::starters().at(match.seats.size() % Name::starters().size()));
    return match;
}

Question::Moment momentOf(const GameType& type, const Match& match) {
    Question::Moment moment{type.id, match.setup, {}};
    for (const Seat& seat : match.seats)
        moment.moves.push_back(MoveCodec(type).writeMoves(seat.moves));
    return moment;
}

} // namespace

Match matchOf(const Question::Moment& moment) {
    const GameType& type = gameType(moment.game);
    const std::size_t seats = moment.moves.size();
    const Error refusal(message("Questions", "Its position must be a choice in a game that has a coach."));
    if (seats < type.minSeats || seats > type.maxSeats || !rulesOf(type).hasCoach(seats))
        throw Error(refusal);
    Match match = seatedMatch(type, moment.setup, seats);
    for (std::size_t seat = 0; seat < seats; ++seat)
        match.seats[seat].moves = MoveCodec(type).readMoves(moment.moves[seat]);
    if (const Play play(type, match); !play.turn() || play.turn()->actions().size() < 2)
        throw Error(refusal);
    rulesOf(type).settle(match);
    return match;
}

std::string idOfAction(const GameType& type, int action) {
    return action == leaveToChance ? "roll" : MoveCodec(type).writeMoves({action});
}

void solveMove(Task& task, const Progress& progress) {
    const GameType& type = gameType(task.question.position.game);
    const Play play(type, matchOf(task.question.position));
    const Position& position = play.position();
    MatchCoach coach(rulesOf(type).coach(play.match().setup, progress));
    coach.learn(position, progress);
    const Advice advice = coach.advise(position);
    const int best = advice.ranking.front().action;
    const std::vector<int> listed = shortlist(position, advice.ranking, best);
    for (const int action : play.turn()->actions())
        task.choices.push_back({idOfAction(type, action), coach.coach()->nameIn(position, action),
                                advice.cost(action) == 0, std::ranges::count(listed, action) > 0});
    task.situation = coach.coach()->situation(position);
    task.answer = coach.coach()->nameIn(position, best);
    task.working = {coach.explain(position, advice).reason};
}

std::vector<Question::Moment> findMoments(const GameType& type, const std::string& setup, std::size_t count,
                                          Random& random, const Progress& progress) {
    constexpr int games = 40;
    constexpr int bestInFive = 4; // the other choices lead to positions that best play never reaches
    if (!rulesOf(type).hasCoach(type.minSeats))
        return {};
    const std::shared_ptr<const Coach> coach = rulesOf(type).coach(setup, progress);
    const double clear = coach->scale().costly;
    std::map<int, std::vector<Question::Moment>> byBest;
    for (int game = 0; game < games; ++game) {
        progress.checkStop();
        for (Play play(type, seatedMatch(type, setup, type.minSeats)); play.turn();) {
            const std::vector<RankedAction> ranking = rankActions(*coach, play.position());
            const double lead = ranking.size() > 1 ? ranking[0].value - ranking[1].value : 0;
            if (play.turn()->seat == 0 && lead >= clear && lead < 2 * clear &&
                coach->stageOf(play.position()) != Coach::Stage::Ending)
                byBest[ranking[0].action].push_back(momentOf(type, play.match()));
            play.act(ranking[ranking.size() > 1 && random.below(5) >= bestInFive ? 1 : 0].action, random);
        }
    }
    std::vector<Question::Moment> found;
    const auto takeAny = [&random](auto& from) {
        return std::next(from.begin(), random.below(static_cast<int>(from.size())));
    };
    for (auto untaken = byBest; found.size() < count && !byBest.empty();) {
        if (untaken.empty())
            untaken = byBest;
        const int best = untaken.extract(takeAny(untaken)).key();
        const auto moment = takeAny(byBest[best]);
        found.push_back(*moment);
        byBest[best].erase(moment);
        if (byBest[best].empty())
            byBest.erase(best);
    }
    return found;
}

} // namespace parlour::quiz
