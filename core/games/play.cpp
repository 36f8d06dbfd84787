#include "core/games/play.h"

#include "core/compat/released_fields.h"
#include "core/games/move_codec.h"

#include <algorithm>

namespace parlour {
namespace {

IllegalMove notPossible(const GameType& type, int move, std::size_t number, std::size_t seat) {
    const bool hasWord = move >= 1 && move <= std::ssize(type.moveWords);
    return {message("Games", "Move %1 of this seat, “%2”, is not possible at that point.")
                .arg(static_cast<std::int64_t>(number + 1))
                .arg(hasWord ? MoveCodec(type).writeMoves({move}) : std::to_string(move)),
            seat};
}

} // namespace

Play::Play(const GameType& type, Match match, const Watcher& watcher)
    : m_type(&type), m_match(std::move(match)), m_position(rulesOf(type).start(m_match)) {
    replay(watcher);
}

Play::Play(std::unique_ptr<Position> first, const GameType& type, Match match)
    : m_type(&type), m_match(std::move(match)), m_position(std::move(first)) {
    replay({});
}

void Play::replay(const Watcher& watcher) {
    findTurn();
    if (!m_position)
        return;
    std::vector<std::size_t> made(m_match.seats.size());
    while (m_turn && m_turn->seat < made.size() &&
           made[m_turn->seat] < m_match.seats[m_turn->seat].moves.size()) {
        const std::size_t number = made[m_turn->seat]++;
        const int move = m_match.seats[m_turn->seat].moves[number];
        if (watcher && m_turn->allows(move))
            watcher(*m_position, move);
        advance(move, number);
    }
    for (std::size_t seat = 0; seat < made.size(); ++seat) {
        if (made[seat] == m_match.seats[seat].moves.size())
            continue;
        if (m_turn)
            throw IllegalMove(message("Games", "The moves of this seat stop while it is still its turn."),
                              m_turn->seat);
        throw IllegalMove(message("Games", "Move %1 of this seat comes after the end of the game.")
                              .arg(static_cast<std::int64_t>(made[seat] + 1)),
                          seat);
    }
}

void Play::act(int action, Random& random) {
    if (!m_turn)
        throw IllegalMove(message("Games", "The game is over."), 0);
    if (action == leaveToChance)
        roll(random);
    else if (std::ranges::count(m_turn->choices, action) > 0)
        make(action);
    else // nobody chooses what chance does
        throw notPossible(*m_type, action, m_match.seats.at(m_turn->seat).moves.size(), m_turn->seat);
    while (m_turn && m_turn->isMidMove)
        roll(random);
}

void Play::actAtRandom(Random& random) {
    const std::vector<int> actions = m_turn && m_position ? m_turn->actions() : std::vector{leaveToChance};
    act(actions.size() == 1 ? actions.front() : actions.at(random.below(static_cast<int>(actions.size()))),
        random);
}

void Play::make(int move) {
    if (!m_turn)
        throw IllegalMove(message("Games", "The game is over."), 0);
    std::vector<int>& moves = m_match.seats.at(m_turn->seat).moves;
    advance(move, moves.size());
    moves.push_back(move);
    if (!m_turn)
        m_position->record(m_match);
}

void Play::roll(Random& random) {
    if (!m_position) {
        playWithoutPosition(*m_type, m_match, random);
        findTurn();
        return;
    }
    if (const std::vector<int> moves = m_position->drawAtOnce(random); !moves.empty()) {
        std::ranges::for_each(moves, [this](int move) { make(move); });
        return;
    }
    const std::optional<int> move = drawMove(m_turn->chances, random);
    if (!move)
        throw IllegalMove(message("Games", "A choice must be made first."), m_turn->seat);
    make(*move);
}

void Play::advance(int move, std::size_t number) {
    if (!m_turn->allows(move))
        throw notPossible(*m_type, move, number, m_turn->seat);
    m_position->apply(move);
    findTurn();
}

void Play::findTurn() {
    m_turn = m_position ? m_position->turn() : turnWithoutPosition(*m_type, m_match);
}

Match matchUpTo(const GameType& type, const Match& match, std::size_t moves) {
    Match earlier = type.newMatch(match.setup);
    earlier.id = match.id;
    for (const Seat& seat : match.seats)
        earlier.seats.push_back(
            {.playerId = seat.playerId, .name = seat.name, .moves = {}, .portrait = seat.portrait});
    const Play replay(type, match, [&](const Position& before, int move) {
        if (earlier.moveCount() < moves)
            earlier.seats[before.turn().value().seat].moves.push_back(move);
    });
    return earlier;
}

std::optional<Match> takenBack(const GameType& type, const Match& match) {
    if (!type.allowsTakingBack)
        return std::nullopt;
    std::optional<std::size_t> chooser;
    const Play play(type, match, [&](const Position& before, int move) {
        const Turn turn = before.turn().value();
        chooser = std::ranges::count(turn.choices, move) > 0 ? std::optional(turn.seat) : std::nullopt;
    });
    if (!play.turn() || !chooser || skillOf(match.seats[*chooser].playerId))
        return std::nullopt;
    Match before = match;
    before.seats[*chooser].moves.pop_back();
    return before;
}

} // namespace parlour
