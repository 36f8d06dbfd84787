#include "core/compat/released_fields.h"

#include "core/games/move_codec.h"
#include "core/games/play.h"

#include <algorithm>
#include <map>
#include <mutex>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace parlour {
namespace {

class FieldRules final : public Rules {
public:
    explicit FieldRules(const GameType& type) : m_type(type) {}

    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        m_type.movesEach(match.setup); // which checks the setup
        return m_type.start ? m_type.start(match) : nullptr;
    }
    // Such a game does not say, so one match is played to find out.
    [[nodiscard]] bool hasChoices() const override {
        Match match = m_type.newMatch(m_type.defaultSetup);
        match.seats.resize(m_type.minSeats);
        Play play(m_type, match);
        for (Random random(1); m_type.start && play.turn() && play.turn()->choices.empty();)
            play.act(leaveToChance, random);
        return m_type.makeCoach || (m_type.start && play.turn());
    }
    void settle(Match& match) const override { m_type.settle(match); }
    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        return m_type.describe(match);
    }
    [[nodiscard]] Message scoreText(std::int64_t score) const override { return m_type.scoreText(score); }
    [[nodiscard]] std::vector<Experiment> experiments(const std::string& setup) const override {
        return m_type.experiments(setup);
    }
    [[nodiscard]] std::size_t movesEach(const std::string& setup) const override {
        return m_type.movesEach(setup);
    }
    [[nodiscard]] bool countsForRecord(const std::string& setup) const override {
        return !m_type.countsForRecord || m_type.countsForRecord(setup);
    }
    [[nodiscard]] std::optional<Message> line(const Match& match) const override {
        return m_type.line ? std::optional(m_type.line(match)) : std::nullopt;
    }
    [[nodiscard]] bool hasCoach(std::size_t /*seats*/) const override { return m_type.makeCoach != nullptr; }
    [[nodiscard]] std::shared_ptr<const Coach> makeCoach(const std::string& setup,
                                                         const Progress& progress) const override {
        return m_type.makeCoach(setup, progress);
    }

private:
    const GameType& m_type;
};

} // namespace

const Rules& rulesFromFields(const GameType& type) {
    static std::mutex guard;
    static std::map<std::pair<const GameType*, std::string>, FieldRules> adapters;
    const std::scoped_lock lock(guard);
    return adapters.try_emplace({&type, type.id}, type).first->second;
}

std::optional<Turn> turnWithoutPosition(const GameType& type, const Match& match) {
    const auto isDone = [moves = type.movesEach(match.setup)](const Seat& seat) {
        return seat.moves.size() == moves;
    };
    const bool isOver = type.labelsMoves
                            ? match.moveCount() > 0
                            : match.seats.size() >= type.minSeats && std::ranges::all_of(match.seats, isDone);
    return isOver ? std::nullopt : std::optional(Turn());
}

void playWithoutPosition(const GameType& type, Match& match, Random& random) {
    type.playMove(match, random);
}

void playByRules(Match& match, Random& random) {
    if (Play play(gameType(match.game), match); play.turn()) {
        play.actAtRandom(random);
        match = play.match();
    }
}

void playAsReleased(Match& match, Random& random) {
    playByRules(match, random);
    if (match.game == "card-drop") // the one game that kept its scores up to date
        gameType(match.game).settle(match);
}

std::string GameType::writeMoves(const std::vector<int>& moves) const {
    return MoveCodec(*this).writeMoves(moves);
}

std::vector<int> GameType::readMoves(std::string_view text) const {
    return MoveCodec(*this).readMoves(text);
}

std::string GameType::writeSeat(const Seat& seat) const {
    return MoveCodec(*this).writeSeat(seat);
}

void GameType::readSeat(std::string_view text, Seat& seat) const {
    MoveCodec(*this).readSeat(text, seat);
}

bool GameType::saysHelped(std::string_view text) const {
    return MoveCodec(*this).saysHelped(text);
}

} // namespace parlour
