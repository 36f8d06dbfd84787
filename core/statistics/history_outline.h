#pragma once

#include "core/statistics/sittings.h"

namespace parlour {

/// A listing as the rows of a table: one for each sitting, with its matches beneath while it is open, and one
/// for each other match. It stores nothing for a row, so opening a sitting takes no longer for its size.
class HistoryOutline {
public:
    /// What a row stands for.
    enum class Kind { Match, ClosedSitting, OpenSitting, MatchInSitting };

    /// One row.
    struct Row {
        Kind kind = Kind::Match;          ///< What it stands for.
        int key = 0;                      ///< Where its match, or its sitting's first, is among keys().
        const Sitting* sitting = nullptr; ///< The one that it is, or is in.
        int sittingRow = -1;              ///< That sitting's own row.

        /// Whether it is a sitting's own row.
        [[nodiscard]] bool isSitting() const {
            return kind == Kind::ClosedSitting || kind == Kind::OpenSitting;
        }
    };

    /// The rows from @c top to @c bottom, both included.
    struct Span {
        int top;    ///< The first.
        int bottom; ///< The last.
    };

    /// Takes the @p keys and @p sittings of a SittingListing. All are closed at first.
    explicit HistoryOutline(std::vector<MatchKey> keys = {}, std::vector<Sitting> sittings = {});

    /// Every match, whether its row shows or not.
    [[nodiscard]] const std::vector<MatchKey>& keys() const { return m_keys; }
    /// How many rows show.
    [[nodiscard]] int rowCount() const { return m_rowCount; }
    /// A number that is no row's gives a Row of no sitting.
    [[nodiscard]] Row at(int row) const;
    /// The matches that those rows stand for, each once. A sitting's row stands for all of its matches.
    [[nodiscard]] std::vector<MatchKey> keysIn(std::vector<Span> spans) const;

    /// Opens or closes the sitting whose own @p row that is.
    void toggle(int row);

private:
    struct Place {
        int row;
        bool isOpen;
    };

    std::vector<MatchKey> m_keys;
    std::vector<Sitting> m_sittings;
    std::vector<Place> m_places; // of each sitting
    int m_rowCount = 0;
};

} // namespace parlour
