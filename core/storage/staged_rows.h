#pragma once

#include "core/games/match.h"
#include "core/storage/database.h"

#include <span>

namespace parlour {

/// One row of a history file that has been read, but not yet checked against the rest of its match.
struct StagedRow {
    std::int64_t line = 0;           ///< Where the file has it.
    std::string matchId;             ///< In lower case.
    std::int64_t finishedAt = 0;     ///< Seconds since 1970, UTC.
    std::string game;                ///< A GameType::id.
    std::int64_t seat = 0;           ///< From 1.
    std::int64_t person = 0;         ///< Among the file's players, from 0.
    Outcome outcome = Outcome::None; ///< As the file claims.
    std::int64_t score = 0;          ///< As the file claims.
    std::string setup;               ///< As the file has it.
    std::string moves;               ///< As the file has them.

    /// Compares every field.
    bool operator==(const StagedRow&) const = default;
};

/// Holds a history file's rows in a temporary database. A spreadsheet may have sorted a match's rows apart,
/// and the file may be far larger than memory.
class StagedRows {
public:
    /// @p stop ends the sorting too.
    explicit StagedRows(std::stop_token stop);

    /// Lines must rise.
    void add(const StagedRow& row);
    /// Visits each match's rows by seat, in the order in which the matches first appear.
    void forEachMatch(const std::function<void(std::span<const StagedRow>)>& visit, const Progress& progress);

private:
    Database m_database{"", Database::Role::Scratch};
    std::int64_t m_lastLine = 0;
};

} // namespace parlour
