#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/pupil_work.h"

namespace parlour {

class Database;

/// A lesson that was set on this computer.
struct KeptLesson {
    Lesson lesson;           ///< Without its pupils.
    std::string folder = {}; ///< Where it was handed out; empty if it has not been.
    bool isRevealed = false; ///< Whether the class has been shown the odds.
    std::vector<PupilWork> work =
        {};                ///< In alphabetical order. A deleted pupil is there only if they have any.
    HandCounts hands = {}; ///< It is read with the work.
};

/// Enough of a lesson to list it.
struct LessonHeading {
    std::string id;         ///< Lesson::id.
    std::string className;  ///< Lesson::className.
    std::string question;   ///< Lesson::question.
    std::int64_t setAt = 0; ///< Lesson::setAt.
};

/// The teacher's lessons.
class LessonStore {
public:
    /// @p database must outlive the store.
    explicit LessonStore(Database& database) : m_database(database) {}

    /// The latest first, without their pupils.
    [[nodiscard]] std::vector<Lesson> all() const;
    /// The same, far more quickly.
    [[nodiscard]] std::vector<LessonHeading> headings() const;
    /// Nothing if no such lesson is kept.
    [[nodiscard]] std::optional<KeptLesson> find(const std::string& id) const;
    /// The same without KeptLesson::work, which takes far longer to read.
    [[nodiscard]] std::optional<KeptLesson> findWithoutWork(const std::string& id) const;
    /// Those of KeptLesson::work, in the same order.
    [[nodiscard]] std::vector<Player> pupils(const std::string& id) const;

    /// Stores @p lesson unless it is kept already, and adds to it whoever is in its class now. Returns it
    /// with all its pupils. Throws an Error if they are too many, or could not play it or answer it.
    Lesson enrol(Lesson lesson);
    /// Whether this store has lost a @p lesson that was handed out, or some of its pupils, as after a
    /// restore, and holds at least half of its class. Those who have only worked on lessons here do not count
    /// as held.
    [[nodiscard]] bool canTakeBack(const Lesson& lesson) const;
    /// Keeps such a @p lesson again, as handed out in that @p folder. Its pupils are known by their IDs or
    /// else by their names in its class, and the rest are added. Throws an Error unless canTakeBack().
    void takeBack(const Lesson& lesson, const std::string& folder);
    /// Sets KeptLesson::folder.
    void setFolder(const std::string& id, const std::string& folder);
    /// PupilAccount::record() for a pupil of that lesson.
    void record(const std::string& id, const PupilWork& work);
    /// PupilAccount::choose() for a @p pupil of that lesson.
    void choose(const std::string& id, const Player& pupil, std::int64_t handInId);
    /// Sets KeptLesson::isRevealed.
    void reveal(const std::string& id, bool isRevealed);
    /// Its matches stay in the history.
    void remove(const std::string& id);

private:
    void add(Lesson lesson);
    [[nodiscard]] std::vector<std::string> heldIdsOf(const Lesson& lesson) const;

    Database& m_database;
};

} // namespace parlour
