#include "core/chance/dice_expression.h"

#include <algorithm>

namespace parlour {

void Throws::add(int face) {
    if (++m_all > limit)
        throw Error(
            message("Notation",
                    "This roll takes more than %1 throws, which is the limit. It can still be simulated.")
                .arg(Message::number(limit)));
    if (pool()->goesOn(face, ++m_ofDie))
        return;
    m_ofDie = 0;
    ++m_die;
    findDie();
}

void Throws::findDie() {
    for (; pool() && m_die == pool()->dice.count; m_die = 0)
        m_pools = m_pools.subspan(1);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the released signature
DiceExpression::DiceExpression(Notation notation) : DiceExpression(Formula::of(notation)) {}

DiceExpression::DiceExpression(Formula formula) : m_formula(std::move(formula)) {
    for (const Pool& pool : m_formula.pools)
        m_faces.insert(m_faces.end(), static_cast<std::size_t>(pool.dice.count), pool.dice.faces.front());
}

void DiceExpression::setFaces(std::vector<int> faces) {
    Throws throws(m_formula);
    auto face = faces.begin();
    while (face != faces.end() && throws.pool() &&
           std::ranges::binary_search(throws.pool()->dice.faces, *face))
        throws.add(*face++);
    if (face != faces.end() || throws.pool())
        throw Error(message("Notation", "The dice %1 cannot show these faces.").arg(m_formula.text));
    m_faces = std::move(faces);
    m_hasFallen = true;
}

std::int64_t DiceExpression::lay(std::vector<LandedDie>& thrown) const {
    struct Part {
        std::int64_t value;
        std::size_t first; // of its throws
        std::size_t end = 0;
    };
    const auto layPool = [&](const Pool& pool) {
        const std::vector<int>& faces = pool.dice.faces;
        const int sides = static_cast<int>(faces.size());
        const bool plain =
            faces.front() == 1 && faces.back() == sides && std::ranges::adjacent_find(faces) == faces.end();
        Part all{0, thrown.size()};
        std::vector<Part> dice(pool.dice.count);
        for (Part& die : dice) {
            die.first = thrown.size();
            for (bool goesOn = true; goesOn; die.end = thrown.size()) {
                const int face = m_faces[thrown.size()];
                goesOn = m_hasFallen && pool.goesOn(face, static_cast<int>(thrown.size() - die.first) + 1);
                const bool isRerolled = goesOn && pool.again != Pool::Again::Explode;
                thrown.push_back({face, sides, plain, !isRerolled, 1, isRerolled});
                die.value += isRerolled ? 0 : face;
            }
        }
        std::ranges::stable_sort(
            dice, {}, [&](const Part& die) { return pool.dice.keepsHighest ? -die.value : die.value; });
        for (int rank = 0; const Part& die : dice) {
            const bool isKept = rank++ < pool.dice.keep;
            all.value += isKept ? pool.scoreOf(die.value) : 0;
            for (std::size_t at = die.first; !isKept && at < die.end; ++at)
                thrown[at].kept = false;
        }
        return all;
    };
    const auto join = [&](Operator how, const Part& left, const Part& right) {
        for (std::size_t at = right.first; how == Operator::Subtract && at < thrown.size(); ++at)
            thrown[at].sign *= -1;
        return Part{apply(how, left.value, right.value), left.first};
    };
    return m_formula
        .evaluate(
            layPool,
            [&](std::int64_t number) {
                return Part{number, thrown.size()};
            },
            join)
        .value;
}

std::vector<LandedDie> DiceExpression::landed() const {
    std::vector<LandedDie> thrown;
    static_cast<void>(lay(thrown));
    return thrown;
}

void DiceExpression::roll(Random& random) {
    std::vector<int> faces;
    for (Throws throws(m_formula); const Pool* pool = throws.pool(); throws.add(faces.back()))
        faces.push_back(pool->dice.faces[random.below(static_cast<int>(pool->dice.faces.size()))]);
    m_faces = std::move(faces);
    m_hasFallen = true;
}

std::int64_t DiceExpression::getScore() const {
    std::vector<LandedDie> thrown;
    return lay(thrown);
}

std::unique_ptr<Rollable> DiceExpression::clone() const {
    return std::make_unique<DiceExpression>(*this);
}

} // namespace parlour
