#include "core/games/game_type.h"

#include "core/games/play.h"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace parlour {
namespace {
constexpr std::string_view helpedMark = "helped"; // the last word of a seat's moves

// A label is one word after its move: "2=dark%20blue".
std::string escaped(std::string_view label) {
    std::string word;
    for (const char byte : label)
        word += byte == ' ' ? "%20" : byte == '%' ? "%25" : std::string(1, byte);
    return word;
}

std::string unescaped(std::string_view word) {
    std::string label;
    while (!word.empty()) {
        label += word.starts_with("%20") ? ' ' : word.front();
        word.remove_prefix(word.starts_with("%20") || word.starts_with("%25") ? 3 : 1);
    }
    return label;
}

} // namespace

Match GameType::newMatch(std::string setup) const {
    return {"", id, std::move(setup), {}};
}

bool GameType::canHoldRecord(const Match& match, const Seat& seat) const {
    return seat.score > 0 && !skillOf(seat.playerId) && !seat.helped &&
           (!countsForRecord || countsForRecord(match.setup));
}

bool GameType::isFinished(const Match& match) const {
    const std::size_t moves = movesEach(match.setup);
    if (labelsMoves)
        return match.moveCount() > 0;
    if (match.seats.size() >= minSeats && moves == 0 && start)
        return !Play(*this, match).turn();
    return match.seats.size() >= minSeats &&
           std::all_of(match.seats.begin(), match.seats.end(),
                       [&](const Seat& seat) { return seat.moves.size() == moves; });
}

Message GameType::summarise(const Match& match) const {
    if (line)
        return line(match);
    std::vector<Message> players;
    for (const Seat& seat : match.seats) {
        const Message pattern = seat.outcome == Outcome::None ? message("Games", "%1 with %2")
                                                              : message("Games", "%1 with %2 (%3)");
        players.push_back(
            pattern.arg(seat.name.display()).arg(scoreText(seat.score)).arg(outcomeText(seat.outcome)));
    }
    return message("Games", "%1: %2").arg(title).arg(Message::join(std::move(players), "; "));
}

Message GameType::resultByScore(const Match& match) const {
    std::vector<Message> leaders;
    std::int64_t score = 0;
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
        if (match.seats[seat].outcome != Outcome::Loss) {
            leaders.push_back(match.nameOf(seat));
            score = match.seats[seat].score;
        }
    }
    const Message pattern = match.seats.size() == 1 ? message("Games", "%1 finishes with %2.")
                            : leaders.size() == 1   ? message("Games", "%1 wins with %2!")
                                                    : message("Games", "It is a tie at %2: %1.");
    return pattern.arg(Message::join(std::move(leaders), ", ")).arg(scoreText(score));
}

std::string GameType::writeMoves(const std::vector<int>& moves) const {
    std::string text;
    for (const int move : moves) {
        text += text.empty() ? "" : " ";
        text += moveWords.empty() ? std::to_string(move) : moveWords.at(static_cast<std::size_t>(move - 1));
    }
    return text;
}

bool GameType::saysHelped(std::string_view text) const {
    return makeCoach && text.ends_with(helpedMark);
}

void GameType::readSeat(std::string_view text, Seat& seat) const {
    seat.helped = saysHelped(text);
    if (!isKnown) {
        seat.unreadMoves = text;
        return;
    }
    seat.moves = readMoves(text);
    std::istringstream words{std::string(labelsMoves ? text : "")};
    for (std::string word; words >> word;)
        seat.moveLabels.push_back(unescaped(word.substr(word.find('=') + 1)));
}

std::string GameType::writeSeat(const Seat& seat) const {
    std::string moves = !isKnown ? seat.unreadMoves : seat.moveLabels.empty() ? writeMoves(seat.moves) : "";
    for (std::size_t at = 0; at < seat.moveLabels.size(); ++at)
        moves +=
            (at == 0 ? "" : " ") + std::to_string(seat.moves.at(at)) + '=' + escaped(seat.moveLabels[at]);
    return seat.helped ? moves + (moves.empty() ? "" : " ") + std::string(helpedMark) : moves;
}

std::vector<int> GameType::readMoves(std::string_view text) const {
    std::vector<int> moves;
    for (std::size_t at = text.find_first_not_of(' '); at < text.size();
         at = text.find_first_not_of(' ', at)) {
        const std::string_view word = text.substr(at, text.find(' ', at) - at);
        at += word.size();
        if (makeCoach && word == helpedMark && at == text.size())
            break;
        const auto known = std::find(moveWords.begin(), moveWords.end(), word);
        int move = 1 + static_cast<int>(known - moveWords.begin());
        bool valid = known != moveWords.end();
        if (moveWords.empty()) {
            const auto parsed = std::from_chars(word.data(), word.data() + word.size(), move);
            valid = parsed.ec == std::errc() &&
                    (parsed.ptr == word.data() + word.size() || (labelsMoves && *parsed.ptr == '='));
        }
        if (!valid)
            throw Error(message("Games", "“%1” is not a move in %2.").arg(word).arg(title));
        moves.push_back(move);
    }
    return moves;
}

std::string_view keyOfSetup(std::string_view setup) {
    return setup.substr(0, setup.find(' '));
}

const GameType& gameType(std::string_view id) {
    for (const GameType* type : allGames()) {
        if (type->id == id)
            return *type;
    }
    std::vector<Message> ids;
    for (const GameType* type : allGames())
        ids.push_back(Message::verbatim(type->id));
    throw Error(
        message("Games", "There is no game “%1”. The games are %2.").arg(id).arg(Message::join(ids, ", ")));
}

} // namespace parlour
