#include "core/chance/formula.h"

#include <limits>
#include <numeric>

namespace parlour {
namespace {

/// Gives each character one byte, so that positions count characters: lower-case ASCII, or '?'.
std::string simplify(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto byte = static_cast<unsigned char>(text.front());
        if (text.starts_with("−") || text.starts_with("–"))
            result += '-';
        else if (text.starts_with("×"))
            result += '*';
        else if (byte == '\t' || text.starts_with("\u00A0") || text.starts_with("\u202F"))
            result += ' ';
        else if (byte < 0x80)
            result += static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        else if (byte >= 0xC0 || result.empty() ||
                 (result.back() != '-' && result.back() != ' ' && result.back() != '?' &&
                  result.back() != '*'))
            result += '?';
    }
    return result;
}

Message limit(const Message& sentence, int value) {
    return sentence.arg(Message::number(value));
}

/// Each rule of the grammar adds its steps to the result, and gives the bounds of their value.
class Parser {
public:
    explicit Parser(std::string_view text) : m_text(simplify(text)) {}

    Formula parse() {
        if (m_text.size() > Notation::lengthLimit) {
            fail(limit(message("Notation", "Dice can be written with at most %1 characters."),
                       Notation::lengthLimit),
                 Notation::lengthLimit);
        }
        sum();
        if (m_at < m_text.size())
            fail(message("Notation", "Only + or -, * or / can come next."), m_at);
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
        std::replace(text.begin(), text.end(), 'w', 'd');
        for (std::size_t at = 1; at < text.size(); ++at)
            text[at] = text[at] == 'x' && text[at - 1] != 'a' ? '*' : text[at]; // but not that of max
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

    /// As take(), with any spaces on both sides.
    bool takeMark(std::string_view mark) {
        skipSpaces();
        const bool found = take(mark);
        skipSpaces();
        return found;
    }

    Bounds number(int value) {
        m_result.steps.push_back({.number = value});
        return {1.0 * value, 1.0 * value};
    }

    Bounds join(Operator how, Bounds left, Bounds right, std::size_t at) {
        m_result.steps.push_back({how});
        const Bounds bounds = apply(how, left, right);
        if (std::max(-bounds.lowest, bounds.highest) > Formula::valueLimit)
            fail(message("Notation", "Every value on the way to the total must be within ±10^15."), at);
        return bounds;
    }

    Bounds sum() {
        const auto add = [this](Bounds before, int direction) {
            const std::size_t start = m_at;
            return join(direction > 0 ? Operator::Add : Operator::Subtract, before, product(), start);
        };
        Bounds bounds = sign() == -1 ? add(number(0), -1) : product();
        while (const std::optional<int> next = sign())
            bounds = add(bounds, *next * sign().value_or(1));
        return bounds;
    }

    Bounds product() {
        for (Bounds bounds = factor();;) {
            const bool divides = takeMark("/");
            if (!divides && !takeMark("*") && !takeMark("x"))
                return bounds;
            const std::size_t start = m_at;
            const std::optional<int> divisor = divides ? integer() : std::nullopt;
            if (divides && divisor.value_or(0) == 0)
                fail(message("Notation", "Dice can only be divided by a whole number above 0."), start);
            bounds = divides ? join(Operator::Divide, bounds, number(bounded(*divisor, start)), start)
                             : join(Operator::Multiply, bounds, factor(), start);
        }
    }

    Bounds factor() {
        const std::size_t start = m_at;
        if (take("abs")) {
            const Bounds inside = bracket({});
            return join(Operator::Distance, inside, number(0), start);
        }
        if (take("min"))
            return bracket(Operator::Min);
        if (take("max"))
            return bracket(Operator::Max);
        if (m_text[m_at] == '(')
            return bracket({});
        const std::optional<int> count = integer();
        if (m_text[m_at] == 'd' || m_text[m_at] == 'w')
            return pool(count.value_or(1), start);
        if (!count)
            fail(message("Notation", "Dice such as 2d6, or a number, must come here."), start);
        return number(bounded(*count, start));
    }

    /// One sum in brackets or, if there is a way to @p pick among them, a list.
    Bounds bracket(std::optional<Operator> pick) {
        if (++m_depth > Formula::depthLimit)
            fail(limit(message("Notation", "Brackets can be at most %1 deep."), Formula::depthLimit), m_at);
        if (!takeMark("("))
            fail(message("Notation", "A ( must come here."), m_at);
        Bounds bounds = sum();
        while (pick && takeMark(",")) {
            const Bounds next = sum();
            bounds = join(*pick, bounds, next, m_at);
        }
        if (!takeMark(")"))
            fail(message("Notation", "A ) must come here."), m_at);
        --m_depth;
        return bounds;
    }

    Bounds pool(int count, std::size_t start) {
        if (m_result.diceCount() + count > Notation::diceLimit)
            fail(limit(message("Notation", "At most %1 dice can be rolled."), Notation::diceLimit), start);
        const std::size_t dieStart = m_at++;
        Pool pool;
        pool.dice.count = pool.dice.keep = count;
        pool.dice.faces = sides();
        pool.dice.die = written(dieStart);
        throwAgain(pool);
        const bool endsInExplosion = !keepOrDrop(pool.dice) && pool.again == Pool::Again::Explode;
        skipSpaces();
        const std::size_t testStart = m_at;
        pool.counted = test();
        if (pool.counted && endsInExplosion)
            fail(message("Notation",
                         "A test cannot follow ! directly, since dice rollers disagree on what that means."),
                 testStart);
        m_result.steps.emplace_back();
        return boundsOf(m_result.pools.emplace_back(std::move(pool)));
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

    /// If it @p mayBeBare, a number alone stands for "=" and that number.
    std::optional<FaceTest> test(bool mayBeBare = false) {
        constexpr std::int64_t far = std::numeric_limits<std::int64_t>::max();
        std::string relation;
        for (const char* each : {">=", "<=", ">", "<", "="})
            relation = relation.empty() && take(each) ? each : relation;
        if (relation.empty() && !mayBeBare)
            return std::nullopt;
        if (!relation.empty())
            skipSpaces();
        const std::size_t start = m_at;
        const std::optional<int> value = integer();
        if (!value)
            fail(message("Notation", "A number must come here, as in 4d6=6 or d6r1."), start);
        bounded(*value, start);
        return FaceTest{relation.starts_with('<') ? -far : *value + (relation == ">"),
                        relation.starts_with('>') ? far : *value - (relation == "<"),
                        (relation.empty() ? "=" : relation) + std::to_string(*value)};
    }

    void throwAgain(Pool& pool) {
        const std::size_t start = m_at;
        if (take("!")) {
            pool.again = Pool::Again::Explode;
        } else if (take("r")) {
            pool.again = take("o") ? Pool::Again::RerollOnce : Pool::Again::Reroll;
            pool.rerolled = test(true).value();
            if (std::ranges::all_of(pool.dice.faces, [&](int face) { return pool.goesOn(face, 2); }))
                fail(message("Notation", "This rolls every face again, so it would never end."), start);
        }
    }

    bool keepOrDrop(DiceTerm& dice) {
        const std::size_t start = m_at;
        const bool keeps = take("k");
        if (!keeps && !take("d"))
            return false;
        const bool highest = take("h") || (!take("l") && keeps);
        const int amount = integer().value_or(1);
        if (amount > dice.count)
            fail(message("Notation", "This keeps or drops more dice than the %1 rolled.").arg(dice.count),
                 start);
        dice.keep = keeps ? amount : dice.count - amount;
        dice.keepsHighest = keeps == highest || dice.keep == dice.count;
        return true;
    }

    std::string m_text;
    std::size_t m_at = 0;
    int m_depth = 0;
    Formula m_result;
};

} // namespace

Formula parseFormula(std::string_view text) {
    return Parser(text).parse();
}

} // namespace parlour
