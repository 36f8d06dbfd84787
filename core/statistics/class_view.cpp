#include "core/statistics/class_view.h"

#include "core/games/game_type.h"
#include "core/games/rules.h"
#include "core/odds/chance_model.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace parlour {
namespace {

constexpr std::size_t mostBesideMean = 6; // columns
constexpr std::size_t mostWords = 16;     // as many as four coins have

std::int64_t triesOf(const ClassTallies& tallies) {
    std::int64_t tries = 0;
    for (const auto& entry : tallies.byId)
        tries += entry.second.trials();
    return tries;
}

Thinkers& thinkersOf(const GameType& type, ClassHistory& history) {
    const auto found =
        std::ranges::find_if(history.thinkers, [&](const Thinkers& each) { return &each.type() == &type; });
    return found == history.thinkers.end() ? history.thinkers.emplace_back(type) : *found;
}

ClassView::Row rowOf(const Name& name, const Tally& tally, const std::vector<ClassView::Figure>& figures) {
    ClassView::Row row{name, tally.trials(), {}};
    double sum = 0;
    for (const Tally::Entry& entry : tally.entries())
        sum += static_cast<double>(entry.first) * static_cast<double>(entry.second);
    for (const ClassView::Figure& figure : figures) {
        if (row.tries > 0)
            row.values.push_back(
                (figure.total ? static_cast<double>(tally.count({*figure.total, *figure.total})) : sum) /
                static_cast<double>(row.tries));
    }
    return row;
}

} // namespace

ClassHistory readClassHistory(const HistoryStore& history, const HistoryFilter& filter,
                              const Progress& progress) {
    ClassHistory result;
    std::map<std::string, ClassTallies> byTitle;
    std::map<std::pair<std::string, std::string>, std::vector<ClassTallies*>> bySetup;
    std::map<std::string, Person> people;
    const auto count = [&](MatchRows rows) {
        const Match match = toMatch(rows);
        const GameType& type = storedGameType(match.game);
        if (!type.isKnown)
            return;
        const auto counts = [&](std::size_t seat) {
            return filter.accepts(rows[seat]) && !skillOf(rows[seat].player->id) &&
                   !rows[seat].player->name.isErased();
        };
        if (rulesOf(type).hasCoach(match.seats.size()))
            thinkersOf(type, result).add(match, counts, progress);
        std::vector<ClassTallies*>& experiments = bySetup[{match.game, match.setup}];
        if (experiments.empty()) {
            for (const Experiment& each :
                 rulesOf(type).experiments(history.definitionOf(type.id, match.setup))) {
                // A game's results sort before its other experiments, where as many have tried them.
                const std::string key = type.id + (experiments.empty() ? '0' : '1') + each.key();
                experiments.push_back(
                    &byTitle.try_emplace(key, ClassTallies{type.title, each, {}}).first->second);
            }
        }
        for (std::size_t seat = 0; seat < rows.size(); ++seat) {
            if (!counts(seat))
                continue;
            people.try_emplace(rows[seat].player->id, *rows[seat].player);
            for (ClassTallies* tallies : experiments) {
                Tally& tally = tallies->byId[rows[seat].player->id];
                for (const std::int64_t total : tallies->experiment.observe(match.setup, match.seats[seat]))
                    tally.add(total);
            }
        }
    };
    history.scan(filter, count, progress);

    std::multimap<std::string, Person> byName;
    for (const auto& entry : people)
        byName.emplace(sortKey(entry.second.name.getFullName()), entry.second);
    for (const auto& entry : byName)
        result.people.push_back(entry.second);
    for (auto& entry : byTitle)
        result.experiments.push_back(std::move(entry.second));
    std::stable_sort(
        result.experiments.begin(), result.experiments.end(), [](const auto& left, const auto& right) {
            return std::pair(left.byId.size(), triesOf(left)) > std::pair(right.byId.size(), triesOf(right));
        });
    return result;
}

ClassView::ClassView(const ClassTallies& tallies, const std::vector<Person>& people, const Progress& progress)
    : experiment(tallies.experiment) {
    const std::shared_ptr<const Distribution> odds = experiment.chance()->oddsIfKnown(whyNotExact, progress);
    // Without odds, the results of words are those that anybody saw.
    std::set<std::int64_t> seenByAny;
    for (auto each = tallies.byId.begin(); !odds && !experiment.isNumeric() && each != tallies.byId.end();
         ++each) {
        for (const Tally::Entry& entry : each->second.entries())
            seenByAny.insert(entry.first);
    }
    const std::vector<std::int64_t> seenTotals(seenByAny.begin(), seenByAny.end());
    const std::span<const std::int64_t> totals = odds ? odds->totals : seenTotals;
    // The mean stands for many numbers. Words have none, so they get more columns.
    const std::size_t shares = !experiment.isNumeric()           ? std::min(totals.size(), mostWords)
                               : totals.size() <= mostBesideMean ? totals.size()
                                                                 : 0;
    if (experiment.isNumeric())
        figures.push_back({message("Odds", "Mean"), std::nullopt});
    else if (shares < totals.size())
        whatIsLeftOut = message("Odds", "The table has only the first %1 of the %2 results.")
                            .arg(static_cast<std::int64_t>(shares))
                            .arg(Message::number(static_cast<double>(totals.size())));
    for (const std::int64_t total : totals.first(shares))
        figures.push_back({experiment.label(total), total});

    Tally everybody;
    for (const Person& person : people) {
        if (const auto found = tallies.byId.find(person.id); found != tallies.byId.end()) {
            pupils.push_back(rowOf(person.name, found->second, figures));
            everybody.add(found->second);
        }
    }
    pooled = rowOf({}, everybody, figures);
    RunningTally seen;
    seen.add(everybody);
    comparison = Comparison(odds, std::move(seen));
    for (const Figure& figure : figures) {
        if (odds)
            exact.values.push_back(figure.total ? comparison.chance({*figure.total, *figure.total})
                                                : comparison.mean);
    }
}

void ClassView::exportCsv(const Sink& sink) const {
    CsvWriter csv(sink);
    exportTable(csv);
}

void ClassView::exportTable(TableWriter& table) const {
    table.headings({"first_name", "last_name", "figure", "tries", "value", "pooled", "exact"});
    for (const Row& pupil : pupils) {
        for (std::size_t figure = 0; figure < figures.size(); ++figure) {
            table.text(pupil.name.displayFirst().render())
                .text(pupil.name.getFamilyName())
                .numberOrText(figures[figure].name.render())
                .number(pupil.tries);
            for (const Row* row : {&pupil, &pooled, &exact})
                table.decimal(row->values.empty() ? "" : Message::number(row->values[figure], 6).render());
            table.endRow();
        }
    }
}

} // namespace parlour
