#include "gui/odds/odds_model.h"

#include "core/games/rules.h"
#include "core/odds/chance_model.h"
#include "core/storage/history_store.h"
#include "gui/common/changes.h"

namespace parlour {
namespace {

using Source = OddsQuestion::Source;

/// Typed tallies are always of the experiment itself.
const Experiment& countedIn(const OddsAnswer& answer) {
    return answer.experiment.finer && answer.question.source != Source::RealDice ? *answer.experiment.finer
                                                                                 : answer.experiment;
}

const RunningTally& countsOf(const OddsAnswer& answer) {
    return &countedIn(answer) == &answer.experiment ? answer.comparison.seen : answer.finerSeen;
}

void observe(const Match& match, const OddsAnswer& answer, RunningTally& seen) {
    for (const Seat& seat : match.seats) {
        const OddsQuestion& asked = answer.question;
        if (asked.playerId.empty() ? asked.pupils.empty() || asked.pupils.contains(seat.playerId)
                                   : seat.playerId == asked.playerId) {
            for (const std::int64_t total : countedIn(answer).observe(match.setup, seat))
                seen.add(total);
        }
    }
}

/// Fills in the exact odds, from the answer before where that was about the same chance.
void findExactOdds(OddsAnswer& answer, const OddsAnswer* before, const GameType& type,
                   const Progress& progress) {
    const OddsQuestion& asked = answer.question;
    const bool sameSetup =
        before && before->question.setup == asked.setup && before->question.hypothesis == asked.hypothesis;
    const auto oddsOf = [&](const Experiment& experiment) {
        return experiment.chance()->oddsIfKnown(answer.whyNotExact, progress);
    };
    if (sameSetup && before->question.experiment == asked.experiment) {
        answer.odds = before->odds;
        answer.finerExact = before->finerExact;
        answer.whyNotExact = before->whyNotExact;
    } else {
        answer.finerExact = answer.experiment.finer ? oddsOf(*answer.experiment.finer) : nullptr;
        answer.odds = oddsOf(asked.hypothesis.empty()
                                 ? answer.experiment
                                 : rulesOf(type).experiments(asked.hypothesis).at(asked.experiment));
    }
    answer.results = asked.experiment == 0 ? answer.odds
                     : sameSetup           ? before->results
                                           : oddsOf(rulesOf(type).experiments(asked.setup).front());
}

} // namespace

OddsModel::OddsModel(const GameType& type, std::string databasePath, const Changes& changes,
                     std::uint64_t seed)
    : m_type(type), m_databasePath(std::move(databasePath)), m_seeds(seed, 1), m_seed(m_seeds.next()) {
    const auto countsGames = [this] { return m_question && m_question->source == Source::Games; };
    connect(&changes, &Changes::matchFinished, this, [this, countsGames](const Match& match) {
        if (countsGames() && match.game == m_type.id) {
            m_newMatches.push_back(match);
            work();
        }
    });
    connect(&changes, &Changes::historyChanged, this, [this, countsGames] {
        m_mustReadHistory = true;
        if (countsGames())
            work();
    });
    connect(&m_job, &Job::failed, this, [this] { m_newTrials = 0; });
    connect(&m_job, &Job::cancelled, this, [this] {
        if (std::exchange(m_newTrials, 0) > 0)
            work();
    });
}

void OddsModel::ask(const OddsQuestion& question) {
    if (m_question == question)
        return;
    m_question = question;
    m_experiment = rulesOf(m_type).experiments(question.setup).at(question.experiment);
    m_mustReadHistory = true;
    m_newTrials = 0;
    work();
}

void OddsModel::simulate(std::int64_t trials) {
    m_newTrials += trials;
    work();
}

void OddsModel::resetSimulation() {
    m_seed = m_seeds.next();
    m_newTrials = 0;
    setTallies({});
}

void OddsModel::setTallies(const Tally& tally) {
    keptCounts() = {};
    if (tally.trials() > 0)
        keptCounts().add(tally);
    work();
}

RunningTally& OddsModel::keptCounts() {
    return m_keptCounts[{m_question->source, m_experiment.key()}];
}

void OddsModel::work() {
    const bool fromGames = m_question->source == Source::Games;
    const bool readsHistory = fromGames && m_mustReadHistory;
    const RunningTally start = !fromGames     ? keptCounts()
                               : readsHistory ? RunningTally()
                                              : countsOf(*m_answer);
    const auto compute = [&type = m_type, blank = OddsAnswer{*m_question, m_experiment, {}, {}, {}},
                          before = m_answer, start, path = readsHistory ? m_databasePath : "",
                          matches = fromGames && !readsHistory ? m_newMatches : std::vector<Match>(),
                          run = Simulation{m_newTrials, m_seed}](const Progress& progress) {
        auto answer = std::make_shared<OddsAnswer>(blank);
        findExactOdds(*answer, before.get(), type, progress);
        RunningTally seen = start;
        if (!path.empty()) {
            Database database = Job::openStore(path, progress);
            HistoryStore(database).scan(
                {.game = type.id}, [&](MatchRows rows) { observe(toMatch(rows), *answer, seen); }, progress);
        }
        for (const Match& match : matches)
            observe(match, *answer, seen);
        if (run.trials > 0)
            countedIn(*answer).chance()->simulateInto(seen, run, progress);
        if (&countedIn(*answer) != &answer->experiment)
            seen = (answer->finerSeen = std::move(seen)).mapped(answer->experiment.fromFiner);
        answer->comparison =
            Comparison(answer->question.hidesTheory ? nullptr : answer->odds, std::move(seen));
        return answer;
    };
    m_job.start(compute, [this, fromGames](const std::shared_ptr<OddsAnswer>& answer) {
        m_answer = answer;
        m_mustReadHistory = !fromGames;
        m_newMatches.clear();
        if (std::exchange(m_newTrials, 0) > 0)
            keptCounts() = countsOf(*answer);
        emit answered();
    });
}

} // namespace parlour
