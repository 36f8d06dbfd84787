#pragma once

#include "core/games/rock_paper_scissors/learner/learner.h"
#include "core/storage/history_store.h"

namespace parlour {

/// What the computer knows of one player: their last rounds, and a Learner that has been shown them.
class Rival {
public:
    /// Knows nobody.
    Rival() = default;
    /// Reads the player's last rounds, against either opponent. Throws an Error if the store fails.
    Rival(const HistoryStore& history, const std::string& playerId);

    /// The player's last rounds, oldest first, forgotten ones included.
    [[nodiscard]] const std::vector<Match>& rounds() const { return m_rounds; }
    /// The rounds since the player last asked to be forgotten.
    [[nodiscard]] const std::vector<Round>& remembered() const { return m_remembered; }
    /// The Learner, which is shown the remembered rounds when it is first needed.
    [[nodiscard]] const Learner& learner();

    /// The throw of that @p opponent. It rests on earlier rounds alone, so it is settled before the player's.
    [[nodiscard]] Hand pick(const std::string& opponent, Random& random);

    /// Takes in a round that has been stored.
    void observe(const Match& round);
    /// Makes the Learner start afresh with the player, for good.
    static void forget(HistoryStore history, const std::string& playerId);

private:
    std::vector<Match> m_rounds;
    std::vector<Round> m_remembered;
    std::optional<Learner> m_learner;
};

} // namespace parlour
