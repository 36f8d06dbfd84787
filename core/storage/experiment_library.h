#pragma once

#include "core/lab/design.h"

namespace parlour {

class Database;

/// The experiments of the Lab: the ready ones, and those that have been made, opened or brought by a lesson.
/// A mystery that is here only for a lesson is offered to nobody until it has been revealed.
class ExperimentLibrary {
public:
    /// How an experiment has come here. Once it has been the user's Own, it stays so.
    enum class Origin { Own, Lesson };

    /// The designs are those of the @p game with that ID, and the ready ones are worded in that @p language.
    /// @p database must outlive the library.
    ExperimentLibrary(Database& database, std::string game, Language language = {})
        : m_database(database), m_game(std::move(game)), m_language(std::move(language)) {}

    /// What the Lab lists: the ready ones, the latest of the user's own, and the one that is @p present on
    /// its table. The latest mystery of a ready kind takes the place of that kind, until it has been
    /// revealed.
    [[nodiscard]] std::vector<lab::Design> listed(const lab::Design& present) const;
    /// The latest that are not of a ready kind, the newest first.
    [[nodiscard]] std::vector<lab::Design> own() const;
    /// The experiment with that @p definition if it may be offered, and otherwise the first ready one.
    [[nodiscard]] lab::Design resume(const std::string& definition) const;
    /// @p design, with the named events that are kept for the same experiment and that it lacks. If it has no
    /// questions, it takes those too.
    [[nodiscard]] lab::Design withKeptEvents(lab::Design design) const;

    /// Keeps what has been @p edited out of the design @p before, or made new, and gives it as it is kept. It
    /// takes the place of a draft of the same title that was never tried, and otherwise gets a title that no
    /// other has.
    lab::Design revise(const std::optional<lab::Design>& before, lab::Design edited);
    /// Keeps a @p design unless it is kept already, so that a draw never changes whether a mystery is
    /// revealed.
    void add(const lab::Design& design, Origin origin);
    /// Keeps a @p design as it now is, and as the latest.
    void replace(const lab::Design& design, Origin origin);
    /// Forgets a @p design. Its trials stay in the history.
    void remove(const lab::Design& design);

private:
    [[nodiscard]] bool hasBeenTried(const lab::Design& design) const;
    [[nodiscard]] bool contains(const lab::Design& design) const;
    [[nodiscard]] std::optional<lab::Design> offerOf(const std::string& definition) const;
    [[nodiscard]] std::vector<lab::Design>
    latest(const std::function<bool(const lab::Design&)>& isWanted) const;

    Database& m_database;
    std::string m_game;
    Language m_language;
};

/// @p title, or else with the first of " (2)", " (3)"… that is not among those @p taken.
std::string freeTitle(const std::string& title, const std::vector<std::string>& taken);

} // namespace parlour
