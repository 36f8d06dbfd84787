#include "core/chance/dice_expression.h"

#include <algorithm>
#include <numeric>

namespace parlour {

DiceExpression::DiceExpression(Notation notation) : m_notation(std::move(notation)) {
    for (const DiceTerm& term : m_notation.terms)
        m_faces.insert(m_faces.end(), static_cast<std::size_t>(term.count), term.faces.front());
}

void DiceExpression::setFaces(std::vector<int> faces) {
    bool possible = faces.size() == m_faces.size();
    auto face = faces.begin();
    for (const DiceTerm& term : m_notation.terms) {
        for (int die = 0; possible && die < term.count; ++die)
            possible = std::binary_search(term.faces.begin(), term.faces.end(), *face++);
    }
    if (!possible)
        throw Error(message("Notation", "The dice %1 cannot show these faces.").arg(m_notation.text));
    m_faces = std::move(faces);
}

std::vector<LandedDie> DiceExpression::landed() const {
    std::vector<LandedDie> dice;
    for (const DiceTerm& term : m_notation.terms) {
        const int sides = static_cast<int>(term.faces.size());
        const bool plain = term.faces.front() == 1 && term.faces.back() == sides &&
                           std::adjacent_find(term.faces.begin(), term.faces.end()) == term.faces.end();
        std::vector<std::size_t> bestFirst(static_cast<std::size_t>(term.count));
        std::iota(bestFirst.begin(), bestFirst.end(), dice.size());
        for (const std::size_t die : bestFirst)
            dice.push_back({m_faces[die], sides, plain, true, term.sign});
        std::stable_sort(bestFirst.begin(), bestFirst.end(), [&](std::size_t left, std::size_t right) {
            return term.keepsHighest ? m_faces[left] > m_faces[right] : m_faces[left] < m_faces[right];
        });
        for (auto die = bestFirst.begin() + term.keep; die != bestFirst.end(); ++die)
            dice[*die].kept = false;
    }
    return dice;
}

void DiceExpression::roll(Random& random) {
    auto face = m_faces.begin();
    for (const DiceTerm& term : m_notation.terms) {
        for (int die = 0; die < term.count; ++die)
            *face++ = term.faces[static_cast<std::size_t>(random.below(static_cast<int>(term.faces.size())))];
    }
}

std::int64_t DiceExpression::getScore() const {
    std::int64_t total = m_notation.constant;
    for (const LandedDie& die : landed())
        total += die.kept ? die.sign * die.face : 0;
    return total;
}

std::unique_ptr<Rollable> DiceExpression::clone() const {
    return std::make_unique<DiceExpression>(*this);
}

} // namespace parlour
