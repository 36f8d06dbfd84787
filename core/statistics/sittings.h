#pragma once

#include "core/statistics/history_listing.h"

namespace parlour {

/// One player's single goes at one game with one setup, up to a break of half an hour. Whatever else is
/// played meanwhile does not end it, since a class takes turns.
struct Sitting {
    static constexpr std::int64_t breakSeconds = 1800; ///< A break as long as this ends it.

    int first = 0;            ///< Where its matches begin among the listing's keys.
    int count = 0;            ///< Matches.
    int won = 0;              ///< Matches.
    int lost = 0;             ///< Matches.
    int tied = 0;             ///< Matches.
    std::int64_t from = 0;    ///< When its earliest match finished.
    std::int64_t to = 0;      ///< When its latest did.
    std::int64_t lowest = 0;  ///< Of the scores.
    std::int64_t highest = 0; ///< Of the scores.
    double mean = 0;          ///< Of the scores.
};

/// A listing in which the matches of each sitting stand together.
struct SittingListing {
    HistoryListing matches;             ///< Every wanted match, and the totals.
    std::vector<Sitting> sittings = {}; ///< Those of two or more matches, in the order of the keys.
    std::map<std::string, int> singleGoesOf =
        {}; ///< By GameType::id: how many of the matches are single goes.
};

/// As listHistory(), with the wanted matches gathered into sittings. A sitting's matches keep that @p order,
/// and it stands where the first of them would; in the order of time, where the latest would.
SittingListing listSittings(const HistoryStore& history, const HistoryFilter& filter, HistoryOrder order = {},
                            const Language& language = {}, const Progress& progress = {});

/// That many matches of a game of single goes: "37 rolls".
Message singleGoesText(const GameType& type, int count);
/// What a @p listing holds: "9 matches, 120 rolls, 54 throws".
Message contentsText(const SittingListing& listing);

} // namespace parlour
