#include "core/exchange/odds_csv.h"

namespace parlour {

void exportOddsCsv(const Distribution& odds, const Sink& sink) {
    CsvWriter csv(sink);
    csv.raw("total,ways,out_of,probability").endRow();
    const std::string outOf = odds.outOf.get_str();
    for (std::size_t at = 0; at < odds.totals.size(); ++at)
        csv.number(odds.totals[at])
            .raw(odds.ways[at].get_str())
            .raw(outOf)
            .raw(formatRatio(odds.ways[at], odds.outOf))
            .endRow();
}

void exportTallyCsv(const Tally& tally, const Sink& sink) {
    CsvWriter csv(sink);
    csv.raw("total,count").endRow();
    for (const Tally::Entry& entry : tally.entries())
        csv.number(entry.first).number(entry.second).endRow();
}

void exportComparisonCsv(const Experiment& experiment, const Comparison& comparison, const Sink& sink,
                         const Progress& progress) {
    CsvWriter csv(sink);
    exportComparisonTable(experiment, comparison, csv, progress);
}

void exportComparisonTable(const Experiment& experiment, const Comparison& comparison, TableWriter& table,
                           const Progress& progress) {
    table.headings({"total", "count", "trials", "frequency", "ways", "out_of", "probability"});
    const Distribution* exact = comparison.exact.get();
    const std::string outOf = exact ? exact->outOf.get_str() : "";
    const std::int64_t trials = comparison.seen.now().trials();
    for (const Comparison::Row& row : comparison.rows) {
        progress.report(static_cast<double>(&row - comparison.rows.data()) /
                        static_cast<double>(comparison.rows.size()));
        const mpz_class ways = exact ? exact->waysBetween(row.totals.lowest, row.totals.highest) : 0;
        table.decimal(experiment.label(row.totals.lowest).render()).number(row.count).number(trials);
        table.decimal(trials > 0 ? formatRatio(toBig(row.count), toBig(trials)) : "");
        table.decimal(exact ? ways.get_str() : "")
            .decimal(outOf)
            .decimal(exact ? formatRatio(ways, exact->outOf) : "")
            .endRow();
    }
}

} // namespace parlour
