#pragma once

#include "core/games/game_type.h"
#include "core/odds/comparison.h"
#include "gui/common/job.h"

#include <map>
#include <set>

namespace parlour {

class Changes;

/// What the Odds panel is asked to compare with the exact odds.
struct OddsQuestion {
    /// Where the counts come from.
    enum class Source { Games, Simulation, RealDice };

    std::string setup;             ///< Of the match on the table.
    std::size_t experiment = 0;    ///< Among the game's experiments for that setup.
    Source source = Source::Games; ///< Where the counts come from.
    std::string playerId;          ///< Whose games; empty for everybody's.
    std::string hypothesis = {};   ///< Another setup, whose odds are to be tested in place of the true ones.
    bool hidesTheory = false;      ///< Whether only what has been seen may be shown.
    std::set<std::string> pupils = {}; ///< Whose games count as everybody's, if not all.

    /// Compares every field.
    bool operator==(const OddsQuestion&) const = default;
};

/// The answer to an OddsQuestion. It never changes, so charts and exports share it between threads.
struct OddsAnswer {
    OddsQuestion question;                       ///< What was asked.
    Experiment experiment;                       ///< What was counted.
    Comparison comparison;                       ///< The counts beside the exact odds.
    Message whyNotExact;                         ///< Set if the exact odds are past the limit.
    std::shared_ptr<const Distribution> results; ///< The odds of the game's first experiment, if known.
    std::shared_ptr<const Distribution> odds =
        {}; ///< Those of the experiment or the hypothesis, even while they are hidden.
    std::shared_ptr<const Distribution> finerExact = {}; ///< Those of Experiment::finer, if there is one.
    RunningTally finerSeen = {};                         ///< What was seen of it.
};

/// Works out one game's odds in the background, and keeps its simulations and typed tallies.
class OddsModel : public QObject {
    Q_OBJECT

public:
    /// @p seed fixes the simulations. They have a generator of their own, and never reach the store.
    OddsModel(const GameType& type, std::string databasePath, const Changes& changes, std::uint64_t seed);

    /// Starts on @p question, unless it is the present one.
    void ask(const OddsQuestion& question);
    /// Adds trials to the simulation of the present experiment.
    void simulate(std::int64_t trials);
    /// Empties that simulation.
    void resetSimulation();
    /// Takes counts from real dice for the present experiment.
    void setTallies(const Tally& tally);

    /// The latest answer; null before the first.
    [[nodiscard]] std::shared_ptr<const OddsAnswer> answer() const { return m_answer; }
    /// The work under way, to be watched or cancelled.
    [[nodiscard]] const Job& job() const { return m_job; }

signals:
    /// There is a new answer().
    void answered();

private:
    [[nodiscard]] RunningTally& keptCounts();
    void work();

    const GameType& m_type;
    std::string m_databasePath;
    Random m_seeds;
    std::uint64_t m_seed;
    std::optional<OddsQuestion> m_question;
    Experiment m_experiment; // of the question
    std::shared_ptr<const OddsAnswer> m_answer;
    bool m_mustReadHistory = true;
    std::vector<Match> m_newMatches; // finished since the answer was made
    std::int64_t m_newTrials = 0;    // asked for since the answer was made
    std::map<std::pair<OddsQuestion::Source, std::string>, RunningTally> m_keptCounts;
    Job m_job;
};

} // namespace parlour
