#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/pupil_work.h"

#include <set>

namespace parlour {

class Database;

/// The teacher's one account of a pupil's work on a lesson. It keeps their hand-ins, and puts into the
/// history the trials of the one that counts and of no other. Each change is all or nothing.
class PupilAccount {
public:
    /// What has come of a hand-in.
    enum class Arrival {
        Known,  ///< It has nothing new.
        Kept,   ///< It does not count, for now.
        Counted ///< It is the pupil's work.
    };

    /// The @p pupil has their ID here. @p database and @p lesson must outlive this.
    PupilAccount(Database& database, const Lesson& lesson, Player pupil);

    /// A file's trials that have been deleted from the history are left out.
    [[nodiscard]] PupilWork work() const;

    /// The first hand-in counts, and then whatever continues it. Throws an Error if it does not fit the
    /// lesson.
    Arrival take(HandIn handIn);
    /// Makes the hand-in with that KeptHandIn::id the one that counts, and sets the others aside.
    void choose(std::int64_t handInId);
    /// Replaces their work with what the teacher has @p typed. Without tallies, the chosen hand-in counts
    /// again.
    void record(const PupilWork& typed);

private:
    [[nodiscard]] PupilWork storedWork() const;
    void store(const PupilWork& work);
    void store(const KeptHandIn& kept, const HandIn& file);
    [[nodiscard]] HandIn fileOf(const KeptHandIn& kept) const;
    [[nodiscard]] std::vector<Match> checkedMatches(const HandIn& handIn) const;
    [[nodiscard]] bool isInHistory(const std::string& matchId) const;
    [[nodiscard]] bool startsLike(const std::vector<Match>& matches, const KeptHandIn& fileless) const;
    void count(const KeptHandIn& kept, std::optional<std::int64_t> vote, std::int64_t trialsCounted = 0);
    void withdraw(const KeptHandIn& kept, const std::set<std::string>& spared = {});
    void withdrawTheRest();

    Database& m_database;
    const Lesson& m_lesson;
    Player m_pupil;
    std::int64_t m_lessonRow;
    std::int64_t m_playerRow;
};

} // namespace parlour
