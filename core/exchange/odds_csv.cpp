#include "core/exchange/odds_csv.h"

#include "core/odds/chance_model.h"

namespace parlour {

namespace {

/// Without a @p model, results are the totals of dice.
TableWriter& writeResult(CsvWriter& csv, const ChanceModel* model, std::int64_t result) {
    return model ? csv.numberOrText(model->nameOf(result).render()) : csv.number(result);
}

void writeOdds(const ChanceModel* model, const Distribution& odds, const Sink& sink) {
    CsvWriter csv(sink);
    csv.headings({model ? "result" : "total", "ways", "out_of", "probability"});
    const std::string outOf = odds.outOf.get_str();
    for (std::size_t at = 0; at < odds.totals.size(); ++at)
        writeResult(csv, model, odds.totals[at])
            .raw(odds.ways[at].get_str())
            .raw(outOf)
            .raw(formatRatio(odds.ways[at], odds.outOf))
            .endRow();
}

void writeTally(const ChanceModel* model, const Tally& tally, const Sink& sink) {
    CsvWriter csv(sink);
    csv.headings({model ? "result" : "total", "count"});
    for (const Tally::Entry& entry : tally.entries())
        writeResult(csv, model, entry.first).number(entry.second).endRow();
}

} // namespace

void exportOddsCsv(const Distribution& odds, const Sink& sink) {
    writeOdds(nullptr, odds, sink);
}

void exportOddsCsv(const ChanceModel& model, const Sink& sink) {
    writeOdds(&model, model.exactOdds({}), sink);
}

void exportTallyCsv(const Tally& tally, const Sink& sink) {
    writeTally(nullptr, tally, sink);
}

void exportTallyCsv(const ChanceModel& model, const Tally& tally, const Sink& sink) {
    writeTally(&model, tally, sink);
}

void exportComparisonCsv(const Experiment& experiment, const Comparison& comparison, const Sink& sink,
                         const Progress& progress) {
    CsvWriter csv(sink);
    exportComparisonTable(experiment, comparison, csv, progress);
}

void exportComparisonTable(const Experiment& experiment, const Comparison& comparison, TableWriter& table,
                           const Progress& progress) {
    table.headings({"total", "count", "trials", "frequency", "ways", "out_of", "probability"});
    const Distribution* exact = experiment.subject == Subject::Guess ? nullptr : comparison.exact.get();
    const std::string outOf = exact ? exact->outOf.get_str() : "";
    const std::int64_t trials = comparison.seen.now().trials();
    for (const Comparison::Row& row : comparison.rows) {
        progress.report(static_cast<double>(&row - comparison.rows.data()) /
                        static_cast<double>(comparison.rows.size()));
        const mpz_class ways = exact ? exact->waysBetween(row.totals.lowest, row.totals.highest) : 0;
        table.numberOrText(experiment.label(row.totals.lowest).render()).number(row.count).number(trials);
        table.decimal(trials > 0 ? formatRatio(toBig(row.count), toBig(trials)) : "");
        table.decimal(exact ? ways.get_str() : "")
            .decimal(outOf)
            .decimal(exact ? formatRatio(ways, exact->outOf) : "")
            .endRow();
    }
}

} // namespace parlour
