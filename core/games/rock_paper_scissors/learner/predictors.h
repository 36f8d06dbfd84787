#pragma once

#include "core/games/rock_paper_scissors/learner/arrow.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::learner {

/// Hundreds of simple guesses at the next round, none of which is trusted yet.
///
/// Half guess the opponent's throw from what they have done before. The other half guess our own throw, as an
/// opponent who studies us would, so that their best reply can be countered. Memory is fixed.
class Predictors {
public:
    Predictors();

    /// Takes in a round.
    void observe(int theirs, int ours);
    /// Always the same number, in the same order.
    [[nodiscard]] const std::vector<Arrow>& guesses() const { return m_guesses; }
    /// The throws that simple programs would make in the opponent's place. Always the same number, too.
    [[nodiscard]] const std::vector<Arrow>& plans() const { return m_plans; }
    /// What the opponent's own counts say, for the first rounds, before any guess has earned trust.
    [[nodiscard]] Arrow firstImpression() const { return m_firstImpression; }

    /// Where the opponent went next, if they are repeating a longer stretch than luck would.
    [[nodiscard]] Arrow longRepeat() const { return m_longRepeat; }

private:
    /// What one side threw after one context.
    struct Counts {
        PerThrow lasting;
        PerThrow fading; // each time that the context comes round
        PerThrow recent; // fading with every round
    };
    struct Cell {
        std::array<Counts, 2> sides;
        std::size_t lastSeen;
    };

    /// One way of looking at the last rounds.
    struct Context {
        int origin; // see lastThrows()
        int theirs; // how many of their last throws it tells apart
        int ours;   // and how many of ours
        int period; // it also tells apart the round's number, modulo this
        std::vector<Cell> cells = {};
        std::size_t current = 0;
        int base = 0;
    };

    [[nodiscard]] int ago(int side, int rounds) const;
    void guessAgain();
    void addPlan(Arrow plan, float weight);
    void guessFromCounts(Context& context);
    void guessFromRepeats();
    void guessFromMatches(std::size_t view, std::string_view lengths);

    std::vector<Context> m_contexts;
    std::array<std::vector<std::uint8_t>, 2> m_past; // theirs and ours, newest first
    // Of theirs, ours and both, at each distance. Strings, because they are searched many bytes at a time.
    std::array<std::string, 3> m_matchLengths;
    std::size_t m_rounds = 0;
    std::vector<Arrow> m_guesses;
    std::vector<Arrow> m_plans;
    Arrow m_firstImpression;
    Arrow m_longRepeat;
};

} // namespace parlour::learner
