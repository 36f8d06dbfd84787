#include "core/chance/notation.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

namespace parlour {
namespace {

/// Gives each character one byte, so that positions count characters: lower-case ASCII, or '?'.
std::string simplify(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto byte = static_cast<unsigned char>(text.front());
        if (text.starts_with("−") || text.starts_with("–"))
            result += '-';
        else if (byte == '\t' || text.starts_with("\u00A0") || text.starts_with("\u202F"))
            result += ' ';
        else if (byte < 0x80)
            result += static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        else if (byte >= 0xC0 || result.empty() ||
                 (result.back() != '-' && result.back() != ' ' && result.back() != '?'))
            result += '?';
    }
    return result;
}

Message limit(const Message& sentence, int value) {
    return sentence.arg(Message::number(value));
}

class Parser {
public:
    explicit Parser(std::string_view text) : m_text(simplify(text)) {}

    Notation parse() {
        if (m_text.size() > Notation::lengthLimit) {
            fail(limit(message("Notation", "Dice can be written with at most %1 characters."),
                       Notation::lengthLimit),
                 Notation::lengthLimit);
        }
        term(sign().value_or(1));
        while (const auto next = sign())
            term(*next);
        if (m_at < m_text.size())
            fail(message("Notation", "Only + or - can come next."), m_at);
        m_result.text = written(0);
        return std::move(m_result);
    }

private:
    [[noreturn]] static void fail(const Message& problem, std::size_t at) {
        throw NotationError(problem, static_cast<int>(at));
    }

    [[nodiscard]] std::string written(std::size_t from) const {
        std::string text = m_text.substr(from, m_at - from);
        std::erase(text, ' ');
        std::replace(text.begin(), text.end(), 'f', 'F');
        return text;
    }

    bool take(std::string_view word) {
        const bool found = std::string_view(m_text).substr(m_at).starts_with(word);
        m_at += found ? word.size() : 0;
        return found;
    }

    void skipSpaces() { m_at = std::min(m_text.find_first_not_of(' ', m_at), m_text.size()); }

    std::optional<int> sign() {
        skipSpaces();
        const bool plus = take("+");
        if (!plus && !take("-"))
            return std::nullopt;
        skipSpaces();
        return plus ? 1 : -1;
    }

    /// Stops growing past every limit, so that any number of digits is safe.
    std::optional<int> integer() {
        std::optional<int> value;
        for (; m_text[m_at] >= '0' && m_text[m_at] <= '9'; ++m_at)
            value = std::min(value.value_or(0) * 10 + (m_text[m_at] - '0'), Notation::valueLimit + 1);
        return value;
    }

    static int bounded(int value, std::size_t at) {
        if (value > Notation::valueLimit)
            fail(limit(message("Notation", "Faces and numbers must be within ±%1."), Notation::valueLimit),
                 at);
        return value;
    }

    void term(int termSign) {
        const std::size_t start = m_at;
        const std::optional<int> number = integer();
        const std::size_t dieStart = m_at;
        if (!take("d")) {
            if (!number)
                fail(message("Notation", "Dice such as 2d6, or a number, must come here."), start);
            m_result.constant += std::int64_t{termSign} * bounded(*number, start);
            return;
        }
        DiceTerm dice;
        dice.sign = termSign;
        dice.count = dice.keep = number.value_or(1);
        if (m_result.diceCount() + dice.count > Notation::diceLimit)
            fail(limit(message("Notation", "At most %1 dice can be rolled."), Notation::diceLimit), start);
        dice.faces = sides();
        dice.die = written(dieStart);
        keepOrDrop(dice);
        m_result.terms.push_back(std::move(dice));
    }

    std::vector<int> sides() {
        if (take("f"))
            return {-1, 0, 1};
        if (take("{"))
            return listedFaces();
        const std::size_t start = m_at;
        const std::optional<int> count = take("%") ? 100 : integer();
        if (!count)
            fail(message("Notation", "The number of sides must follow the d, as in d6."), start);
        if (*count == 0)
            fail(message("Notation", "A die needs at least 1 side."), start);
        if (*count > Notation::sidesLimit)
            fail(limit(message("Notation", "A die can have at most %1 sides."), Notation::sidesLimit), start);
        std::vector<int> faces(static_cast<std::size_t>(*count));
        std::iota(faces.begin(), faces.end(), 1);
        return faces;
    }

    std::vector<int> listedFaces() {
        std::vector<int> faces;
        do {
            const int faceSign = sign().value_or(1);
            const std::size_t start = m_at;
            const std::optional<int> face = integer();
            if (!face)
                fail(message("Notation", "A face must come here, as in d{1,2,2}."), start);
            faces.push_back(faceSign * bounded(*face, start));
            skipSpaces();
        } while (take(","));
        if (!take("}"))
            fail(message("Notation", "A comma or } must come here."), m_at);
        std::sort(faces.begin(), faces.end());
        return faces;
    }

    void keepOrDrop(DiceTerm& dice) {
        const std::size_t start = m_at;
        const bool keeps = take("k");
        if (!keeps && !take("d"))
            return;
        const bool highest = take("h");
        if (!highest && !take("l"))
            fail(message("Notation", "Keep or drop dice with kh, kl, dh or dl."), start);
        const int amount = integer().value_or(1);
        if (amount > dice.count)
            fail(message("Notation", "This keeps or drops more dice than the %1 rolled.").arg(dice.count),
                 start);
        dice.keep = keeps ? amount : dice.count - amount;
        dice.keepsHighest = keeps == highest || dice.keep == dice.count;
    }

    std::string m_text;
    std::size_t m_at = 0;
    Notation m_result;
};

std::int64_t extremeTotal(const Notation& notation, int direction) {
    std::int64_t total = notation.constant;
    for (const DiceTerm& term : notation.terms)
        total += std::int64_t{term.sign} * term.keep *
                 (term.sign == direction ? term.faces.back() : term.faces.front());
    return total;
}

} // namespace

bool DiceTerm::isLoaded() const {
    const auto sidesWith = [this](int face) {
        return std::ranges::upper_bound(faces, face) - std::ranges::lower_bound(faces, face);
    };
    return std::ranges::any_of(faces, [&](int face) { return sidesWith(face) != sidesWith(faces.front()); });
}

std::string DiceTerm::usualDie() const {
    if (faces == std::vector{-1, 0, 1})
        return "dF";
    std::string listed;
    bool isPlain = true;
    for (std::size_t side = 0; side < faces.size(); ++side) {
        listed += (side == 0 ? "" : ",") + std::to_string(faces[side]);
        isPlain = isPlain && faces[side] == static_cast<int>(side + 1);
    }
    return isPlain ? "d" + std::to_string(faces.size()) : "d{" + listed + '}';
}

std::string Notation::usualText() const {
    // Added dice come first, and the larger before the smaller. Like dice that all count are one term.
    std::map<std::tuple<bool, std::ptrdiff_t, std::string>, std::vector<int>> counts;
    for (const DiceTerm& term : terms) {
        const std::string keeps =
            term.keep == term.count ? "" : (term.keepsHighest ? "kh" : "kl") + std::to_string(term.keep);
        if (term.keep > 0)
            counts[{term.sign < 0, -std::ssize(term.faces), term.usualDie() + keeps}].push_back(term.count);
    }
    std::string usual;
    for (auto& [kind, pools] : counts) {
        const auto& [subtracts, sides, die] = kind;
        if (die.find('k') == std::string::npos)
            pools = {std::accumulate(pools.begin(), pools.end(), 0)};
        std::ranges::sort(pools, std::greater());
        for (const int count : pools)
            usual += (subtracts ? "-" : "+") + (count == 1 ? "" : std::to_string(count)) + die;
    }
    if (constant != 0 || usual.empty())
        usual += (constant < 0 ? "" : "+") + std::to_string(constant);
    return usual.substr(usual.front() == '+' ? 1 : 0);
}

int Notation::diceCount() const {
    int count = 0;
    for (const DiceTerm& term : terms)
        count += term.count;
    return count;
}

std::int64_t Notation::lowest() const {
    return extremeTotal(*this, -1);
}

std::int64_t Notation::highest() const {
    return extremeTotal(*this, 1);
}

NotationError::NotationError(const Message& problem, int position)
    : Error(message("Notation", "Character %1: %2").arg(position + 1).arg(problem)), m_position(position) {}

Notation parseNotation(std::string_view text) {
    return Parser(text).parse();
}

} // namespace parlour
