#include "core/games/position.h"

#include <algorithm>

namespace parlour {
namespace {

class FixedCourse final : public Position {
public:
    FixedCourse(std::size_t moves, std::function<Turn(std::size_t)> turnOf)
        : m_moves(moves), m_turnOf(std::move(turnOf)) {}

    [[nodiscard]] std::optional<Turn> turn() const override {
        return m_made < m_moves ? std::optional(m_turnOf(m_made)) : std::nullopt;
    }
    void apply(int /*move*/) override { ++m_made; }
    [[nodiscard]] std::unique_ptr<Position> clone() const override {
        return std::make_unique<FixedCourse>(*this);
    }

private:
    std::size_t m_moves;
    std::size_t m_made = 0;
    std::function<Turn(std::size_t)> m_turnOf;
};

} // namespace

std::vector<int> Turn::actions() const {
    std::vector<int> all = choices;
    if (!chances.empty())
        all.insert(all.begin(), leaveToChance);
    return all;
}

bool Turn::allows(int move) const {
    return std::ranges::count(choices, move) > 0 ||
           std::ranges::find(chances, move, &Chance::move) != chances.end();
}

std::unique_ptr<Position> Position::after(int move) const {
    std::unique_ptr<Position> next = clone();
    next->apply(move);
    return next;
}

std::unique_ptr<Position> fixedCourse(std::size_t moves, std::function<Turn(std::size_t)> turnOf) {
    return std::make_unique<FixedCourse>(moves, std::move(turnOf));
}

std::optional<int> drawMove(std::span<const Chance> chances, Random& random) {
    int all = 0;
    for (const Chance& chance : chances)
        all += chance.weight;
    if (all == 0)
        return std::nullopt;
    auto chance = chances.begin();
    for (int drawn = random.below(all); drawn >= chance->weight; ++chance)
        drawn -= chance->weight;
    return chance->move;
}

std::vector<Chance> evenChances(const std::vector<int>& moves) {
    std::vector<Chance> chances;
    chances.reserve(moves.size());
    for (const int move : moves)
        chances.push_back({move});
    return chances;
}

} // namespace parlour
