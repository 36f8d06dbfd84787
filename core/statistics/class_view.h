#pragma once

#include "core/formats/csv_writer.h"
#include "core/games/experiment.h"
#include "core/odds/comparison.h"
#include "core/statistics/thinkers.h"
#include "core/storage/history_store.h"

#include <map>

namespace parlour {

/// What each player has seen of one experiment.
struct ClassTallies {
    Message game;                      ///< The game's title.
    Experiment experiment;             ///< What was counted.
    std::map<std::string, Tally> byId; ///< For those who have tried it.
};

/// Every experiment that the wanted seats have taken part in.
struct ClassHistory {
    std::vector<Person> people;            ///< In alphabetical order.
    std::vector<ClassTallies> experiments; ///< Those that most players have tried first.
    std::vector<Thinkers> thinkers = {};   ///< For each game with a coach that has been played.
};

/// Reads the wanted part of the history in one pass. Computers and deleted players do not count.
ClassHistory readClassHistory(const HistoryStore& history, const HistoryFilter& filter,
                              const Progress& progress = {});

/// Each chosen pupil's figures for one experiment, beside the pooled and the exact ones.
struct ClassView {
    /// The mean, or the share of one result.
    struct Figure {
        Message name;                      ///< "Mean" or "Yellow".
        std::optional<std::int64_t> total; ///< The result whose share it is; nothing for the mean.
    };
    /// One pupil, everybody, or the exact odds.
    struct Row {
        Name name;                  ///< Of a pupil.
        std::int64_t tries = 0;     ///< How often they tried.
        std::vector<double> values; ///< One for each figure; none if they are not known.
    };

    /// Pools those of @p people who have tried it. The exact odds are left out if they are past the limit.
    ClassView(const ClassTallies& tallies, const std::vector<Person>& people, const Progress& progress = {});

    /// first_name,last_name,figure,tries,value,pooled,exact: a row for each pupil and figure.
    void exportTable(TableWriter& table) const;
    /// exportTable() as CSV.
    void exportCsv(const Sink& sink) const;

    Experiment experiment;                ///< What was counted.
    std::vector<Figure> figures;          ///< The columns.
    std::vector<Row> pupils;              ///< In the order given.
    Row pooled;                           ///< All of them together.
    Row exact;                            ///< What should happen.
    Comparison comparison;                ///< The pooled counts beside the exact odds.
    Message whyNotExact;                  ///< Set if the exact odds are past the limit.
    std::optional<Message> whatIsLeftOut; ///< Set if there are too many results for each to have a column.
};

} // namespace parlour
