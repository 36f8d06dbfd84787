#pragma once

#include "core/lessons/lesson.h"
#include "core/odds/tally.h"

namespace parlour {

class Database;

/// What the teacher has of one pupil in one lesson.
struct PupilWork {
    /// The numbers are stored, so they never change.
    enum class Source { Waiting = 0, File = 1, Typed = 2 };

    Player pupil;                          ///< Without a name if they have been deleted.
    Source source = Source::Waiting;       ///< Where the rest has come from.
    std::int64_t handedInAt = 0;           ///< HandIn::handedInAt.
    std::int64_t trials = 0;               ///< How many they made.
    std::optional<std::int64_t> vote = {}; ///< The result that they predicted.
    Tally tally = {};                      ///< What they saw.

    /// With what the teacher has typed. While the tally is a file's, later files still count.
    [[nodiscard]] PupilWork retyped(const Tally& typed, std::optional<std::int64_t> prediction) const;
};

/// A lesson that was set on this computer.
struct KeptLesson {
    Lesson lesson;           ///< Without its pupils.
    std::string folder = {}; ///< Where it was handed out; empty if it has not been.
    bool isRevealed = false; ///< Whether the class has been shown the odds.
    std::vector<PupilWork> work =
        {}; ///< In alphabetical order. A deleted pupil is there only if they have any.
};

/// The teacher's lessons.
class LessonStore {
public:
    /// @p database must outlive the store.
    explicit LessonStore(Database& database) : m_database(database) {}

    /// The latest first, without their pupils.
    [[nodiscard]] std::vector<Lesson> all() const;
    /// Nothing if no such lesson is kept.
    [[nodiscard]] std::optional<KeptLesson> find(const std::string& id) const;

    /// Stores @p lesson unless it is kept already, and adds to it whoever is in its class now. Returns it
    /// with all its pupils. Throws an Error if they are too many.
    Lesson enrol(Lesson lesson);
    /// Sets KeptLesson::folder.
    void setFolder(const std::string& id, const std::string& folder);
    /// Replaces what a pupil of that lesson has done.
    void record(const std::string& id, const PupilWork& work);
    /// Sets KeptLesson::isRevealed.
    void reveal(const std::string& id, bool isRevealed);
    /// Its matches stay in the history.
    void remove(const std::string& id);

private:
    Database& m_database;
};

} // namespace parlour
