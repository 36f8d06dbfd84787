#include "core/games/move_codec.h"

#include "core/games/rules.h"
#include "core/text/error.h"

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

std::string MoveCodec::writeMoves(const std::vector<int>& moves) const {
    std::string text;
    for (const int move : moves) {
        text += text.empty() ? "" : " ";
        text += m_type.moveWords.empty() ? std::to_string(move)
                                         : m_type.moveWords.at(static_cast<std::size_t>(move - 1));
    }
    return text;
}

bool MoveCodec::saysHelped(std::string_view text) const {
    return text.ends_with(helpedMark) && rulesOf(m_type).hasCoach(m_type.minSeats);
}

void MoveCodec::readSeat(std::string_view text, Seat& seat) const {
    seat.helped = saysHelped(text);
    if (!m_type.isKnown) {
        seat.unreadMoves = text;
        return;
    }
    seat.moves = readMoves(text);
    std::istringstream words{std::string(m_type.labelsMoves ? text : "")};
    for (std::string word; words >> word;)
        seat.moveLabels.push_back(unescaped(word.substr(word.find('=') + 1)));
}

std::string MoveCodec::writeSeat(const Seat& seat) const {
    const std::string moves = !m_type.isKnown           ? seat.unreadMoves
                              : seat.moveLabels.empty() ? writeMoves(seat.moves)
                                                        : writeLabelled(seat);
    return seat.helped ? moves + (moves.empty() ? "" : " ") + std::string(helpedMark) : moves;
}

std::string MoveCodec::writeLabelled(const Seat& seat) {
    std::string moves;
    for (std::size_t at = 0; at < seat.moveLabels.size(); ++at)
        moves +=
            (at == 0 ? "" : " ") + std::to_string(seat.moves.at(at)) + '=' + escaped(seat.moveLabels[at]);
    return moves;
}

std::vector<int> MoveCodec::readMoves(std::string_view text) const {
    std::vector<int> moves;
    for (std::size_t at = text.find_first_not_of(' '); at < text.size();
         at = text.find_first_not_of(' ', at)) {
        const std::string_view word = text.substr(at, text.find(' ', at) - at);
        at += word.size();
        if (word == helpedMark && at == text.size() && saysHelped(text))
            break;
        const auto known = std::find(m_type.moveWords.begin(), m_type.moveWords.end(), word);
        int move = 1 + static_cast<int>(known - m_type.moveWords.begin());
        bool valid = known != m_type.moveWords.end();
        if (m_type.moveWords.empty()) {
            const auto parsed = std::from_chars(word.data(), word.data() + word.size(), move);
            valid = parsed.ec == std::errc() &&
                    (parsed.ptr == word.data() + word.size() || (m_type.labelsMoves && *parsed.ptr == '='));
        }
        if (!valid)
            throw Error(message("Games", "“%1” is not a move in %2.").arg(word).arg(m_type.title));
        moves.push_back(move);
    }
    return moves;
}

} // namespace parlour
