#include "core/odds/roller.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlour {
namespace {

constexpr std::size_t tableLimit = 8192;  // entries that stay in the fastest cache
constexpr std::size_t groupLimit = 65536; // counters that stay in the next one

/// Draws numbers below a bound, several from each random word.
///
/// Multiplying a word by the bound gives one number in the high half and a new word in the low half. Doing
/// that k times is Lemire's method for the bound to the power k, so one test of the word rules out all bias.
class Draws {
public:
    explicit Draws(std::uint64_t bound) : m_bound(bound) {
        constexpr std::uint64_t productLimit = std::uint64_t{1} << 62;
        for (; m_perWord < 62 && m_product <= productLimit / bound; ++m_perWord)
            m_product *= bound;
        m_threshold = (0 - m_product) % m_product;
    }

    template <class Use>
    void draw(Random& random, std::int64_t count, Use use) const {
        // Copies, which the compiler can keep in registers while use() writes to memory.
        Random source = random;
        const Draws self = *this;
        for (; count > 0; count -= self.m_perWord) {
            std::uint64_t word = source.next();
            while (word * self.m_product < self.m_threshold)
                word = source.next();
            for (std::int64_t left = std::min(count, self.m_perWord); left > 0; --left) {
                const WideProduct product = multiplyWide(word, self.m_bound);
                use(static_cast<std::size_t>(product.high));
                word = product.low;
            }
        }
        random = source;
    }

private:
    std::uint64_t m_bound;
    std::uint64_t m_product = 1;
    std::uint64_t m_threshold = 0;
    std::int64_t m_perWord = 0;
};

/// What one side adds to the lowest total, if it is kept.
std::uint32_t gain(const DiceTerm& term, std::size_t side) {
    return static_cast<std::uint32_t>(term.sign > 0 ? term.faces[side] - term.faces.front()
                                                    : term.faces.back() - term.faces[side]);
}

/// What the kept dice among @p sides add to the lowest total. Faces rise, so sides compare as they do.
std::uint32_t keptGain(const DiceTerm& term, std::vector<std::size_t>& sides) {
    const auto boundary = term.keepsHighest ? sides.end() - term.keep : sides.begin() + term.keep;
    std::nth_element(sides.begin(), boundary, sides.end());
    return std::accumulate(term.keepsHighest ? boundary : sides.begin(),
                           term.keepsHighest ? sides.end() : boundary, 0U,
                           [&](std::uint32_t sum, std::size_t side) { return sum + gain(term, side); });
}

} // namespace

Roller::Roller(const Notation& dice)
    : m_lowest(dice.lowest()), m_tables{{0}}, m_counts(dice.highest() - m_lowest + 1) {
    for (const DiceTerm& term : dice.terms) {
        const double patterns = std::pow(static_cast<double>(term.faces.size()), term.count);
        if (term.keep == term.count) {
            Table die(term.faces.size());
            for (std::size_t side = 0; side < die.size(); ++side)
                die[side] = gain(term, side);
            for (int number = 0; number < term.count; ++number)
                addTable(die);
        } else if (patterns <= tableLimit) {
            Table all(static_cast<std::size_t>(std::llround(patterns)));
            std::vector<std::size_t> sides(term.count);
            for (std::size_t pattern = 0; pattern < all.size(); ++pattern) {
                std::size_t digits = pattern;
                for (std::size_t& side : sides)
                    side = std::exchange(digits, digits / term.faces.size()) % term.faces.size();
                all[pattern] = keptGain(term, sides);
            }
            addTable(all);
        } else {
            m_pools.push_back(term);
        }
    }
    if (m_tables.size() == 1 && m_pools.empty()) {
        std::size_t patterns = 1;
        for (; m_groupSize < 16 && patterns * m_tables[0].size() <= groupLimit; ++m_groupSize)
            patterns *= m_tables[0].size();
        m_groupCounts.resize(patterns);
    }
}

void Roller::addTable(const Table& table) {
    if (m_tables.back().size() * table.size() > tableLimit) {
        m_tables.push_back(table);
        return;
    }
    Table both;
    for (const std::uint32_t first : m_tables.back()) {
        for (const std::uint32_t second : table)
            both.push_back(first + second);
    }
    m_tables.back() = std::move(both);
}

void Roller::roll(Random random, std::int64_t trials) {
    const std::int64_t groups = m_groupSize == 0 ? 0 : trials / m_groupSize;
    if (m_foldedGroups + groups > std::numeric_limits<std::uint32_t>::max())
        unfold();
    if (groups > 0)
        Draws(m_groupCounts.size()).draw(random, groups, [counts = m_groupCounts.data()](std::size_t group) {
            ++counts[group];
        });
    m_foldedGroups += groups;
    rollOneByOne(random, trials - groups * m_groupSize);
}

// A batch at a time, so that each table is used many times while it is in the cache.
void Roller::rollOneByOne(Random& random, std::int64_t trials) {
    constexpr std::int64_t batchSize = 2048;
    std::vector<std::uint32_t> totals;
    std::vector<std::size_t> sides;
    for (; trials > 0; trials -= batchSize) {
        totals.assign(std::min(trials, batchSize), 0);
        for (const Table& table : m_tables) {
            Draws(table.size())
                .draw(random, std::ssize(totals),
                      [total = totals.data(), gains = table.data()](std::size_t pattern) mutable {
                          *total++ += gains[pattern];
                      });
        }
        for (const DiceTerm& pool : m_pools) {
            const Draws die(pool.faces.size());
            sides.resize(pool.count);
            for (std::uint32_t& total : totals) {
                die.draw(random, pool.count,
                         [next = sides.data()](std::size_t side) mutable { *next++ = side; });
                total += keptGain(pool, sides);
            }
        }
        for (const std::uint32_t total : totals)
            ++m_counts[total];
    }
}

void Roller::unfold() {
    const Table& table = m_tables.front();
    for (std::size_t group = 0; group < m_groupCounts.size(); ++group) {
        const std::uint32_t count = std::exchange(m_groupCounts[group], 0);
        std::size_t digits = group;
        for (int trial = 0; trial < m_groupSize && count > 0; ++trial, digits /= table.size())
            m_counts[table[digits % table.size()]] += count;
    }
    m_foldedGroups = 0;
}

Tally Roller::tally() {
    unfold();
    Tally result;
    for (std::int64_t gained = 0; gained < std::ssize(m_counts); ++gained)
        result.add(m_lowest + gained, m_counts[gained]);
    return result;
}

} // namespace parlour
