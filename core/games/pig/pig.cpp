#include "core/games/pig/pig.h"

#include "core/games/play.h"
#include "core/text/input.h"

#include <algorithm>

namespace parlour {
namespace {

int checkedPoints(std::int64_t points, const Message& what, int goal) {
    if (points == 1)
        throw Error(message("Pig", "%1 cannot be 1, since a 1 scores nothing.").arg(what));
    return static_cast<int>(checkedRange(points, what, 0, goal - 1));
}

} // namespace

PigPosition::PigPosition(std::int64_t goal, std::int64_t score, std::int64_t other, std::int64_t atRisk)
    : m_goal(static_cast<int>(checkedRange(goal, message("Pig", "The goal"), 2, highestGoal))),
      m_scores{checkedPoints(score, message("Pig", "A score"), m_goal),
               checkedPoints(other, message("Pig", "A score"), m_goal)},
      m_atRisk(checkedPoints(atRisk, message("Pig", "The total of a turn"), m_goal)) {
    if (m_scores[0] + m_atRisk >= m_goal)
        throw Error(message("Pig", "A score of %1 with %2 more has reached %3, so the game is over.")
                        .arg(score)
                        .arg(atRisk)
                        .arg(goal));
}

PigPosition PigPosition::opening(std::int64_t goal, std::size_t seats) {
    PigPosition position(goal);
    position.m_seats = std::clamp(seats, position.m_seats, mostSeats);
    return position;
}

PigPosition PigPosition::of(const Match& match) {
    return static_cast<const PigPosition&>(Play(pigType(), match).position());
}

int PigPosition::bestOfOthers() const {
    auto others = m_scores;
    others[m_seat] = 0;
    return std::ranges::max(others);
}

std::optional<Turn> PigPosition::turn() const {
    static const std::vector<Chance> faces = evenChances({1, 2, 3, 4, 5, 6});
    if (isOver())
        return std::nullopt;
    return Turn{m_seat, std::vector<int>(m_atRisk > 0 ? 1 : 0, hold), faces};
}

void PigPosition::apply(int move) {
    const bool scores = move != 1 && move != hold;
    m_atRisk += scores ? move : 0;
    m_last = {m_seat, move, move == hold ? m_last.face : move, m_atRisk};
    if (scores && m_scores[m_seat] + m_atRisk < m_goal)
        return;
    m_scores[m_seat] += move == 1 ? 0 : m_atRisk;
    m_atRisk = 0;
    m_seat = isOver() ? m_seat : (m_seat + 1) % m_seats;
}

std::unique_ptr<Position> PigPosition::clone() const {
    return std::make_unique<PigPosition>(*this);
}

Message describeLastMove(const Match& match, const PigPosition& position) {
    const PigPosition::LastMove& last = position.last();
    if (last.move == 0)
        return {};
    const Message name = match.nameOf(last.seat);
    if (last.move == PigPosition::hold)
        return message("Pig", "%1 banked %2.").arg(name).arg(last.total);
    if (last.move == 1 && last.total > 0)
        return message("Pig", "%1 rolled a 1 and lost %2!").arg(name).arg(last.total);
    return message("Pig", "%1 rolled a %2.").arg(name).arg(last.move);
}

Message pigResult(const Match& match) {
    if (match.seats.size() > 2)
        return pigType().resultByScore(match);
    const std::size_t winner = match.seats.at(0).outcome == Outcome::Win ? 0 : 1;
    return message("Pig", "%1 wins, %2 to %3!")
        .arg(match.nameOf(winner))
        .arg(match.seats[winner].score)
        .arg(match.seats[1 - winner].score);
}

} // namespace parlour
