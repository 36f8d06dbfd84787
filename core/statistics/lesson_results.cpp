#include "core/statistics/lesson_results.h"

#include "core/lab/lab_model.h"
#include "core/lessons/lesson_key.h"
#include "core/odds/chance_model.h"
#include "core/odds/wording.h"

#include <algorithm>
#include <numeric>

namespace parlour {
namespace {

/// "6, 7" or, of many, "6, 7, 8, …".
Message listOf(const Experiment& experiment, const std::vector<std::int64_t>& results) {
    constexpr std::size_t mostNamed = 4;
    std::vector<Message> names;
    for (std::size_t at = 0; at < std::min(results.size(), mostNamed + 1); ++at)
        names.push_back(at == mostNamed ? Message::verbatim("…")
                                        : message("Lessons", "“%1”").arg(experiment.label(results[at])));
    return Message::join(std::move(names), ", ");
}

Comparison compare(const LessonOdds& odds, const Tally& tally) {
    RunningTally seen;
    seen.add(tally);
    return {odds.exact, std::move(seen)};
}

} // namespace

LessonOdds::LessonOdds(const Lesson& lesson, const Progress& progress)
    : definition(lesson.definition), experiment(lesson.experiment()),
      exact(experiment.chance()->oddsIfKnown(whyNotExact, progress)), key(answerKeyOf(lesson, progress)) {
    const Range range = experiment.chance()->range();
    if (exact && exact->totals.size() <= mostListed)
        results = exact->totals;
    for (std::int64_t result = range.lowest;
         !exact && range.highest - range.lowest < std::int64_t{mostListed} && result <= range.highest;
         ++result)
        results.push_back(result);
}

Tally LessonOdds::readTallies(std::string_view text) const {
    Tally tally = parseTallies(text, results);
    for (const Tally::Entry& entry : tally.entries()) {
        if (exact ? exact->waysBetween(entry.first, entry.first) == 0
                  : !experiment.chance()->range().contains(entry.first))
            throw Error(message("Lessons", "%1 is not a result of this lesson.").arg(entry.first));
    }
    return tally;
}

std::string LessonOdds::writeTallies(const Tally& tally) const {
    std::string text;
    for (auto result = results.begin(); tally.trials() > 0 && result != results.end(); ++result)
        text += std::to_string(tally.count({*result, *result})) + ' ';
    for (auto entry = tally.entries().begin(); results.empty() && entry != tally.entries().end(); ++entry)
        text += std::to_string(entry->first) + ':' + std::to_string(entry->second) + ' ';
    return text.substr(0, text.size() - 1);
}

LessonResults::LessonResults(KeptLesson lesson, std::shared_ptr<const LessonOdds> known,
                             const Progress& progress)
    : kept(std::move(lesson)), odds(std::move(known)) {
    const Lesson shown = kept.isRevealed ? kept.lesson.unveiled() : kept.lesson;
    if (!odds || odds->definition != shown.definition || odds->experiment.key() != shown.experiment().key() ||
        !std::ranges::equal(odds->key.tasks, shown.questions, {}, &quiz::Task::question))
        odds = std::make_shared<LessonOdds>(shown, progress);
    answers = AnswerSheet(kept, odds->key, progress);
    const auto prediction = std::ranges::find_if(shown.questions, &quiz::Question::isPrediction);
    Tally pooled;
    std::vector<Player> pupils;
    for (PupilWork& work : kept.work) {
        if (!work.vote && prediction != shown.questions.end())
            work.vote = parseInteger(
                answers.records[pupils.size()][prediction - shown.questions.begin()].first[0].plain);
        pupils.push_back(work.pupil);
        pooled.add(work.tally);
        if (work.vote)
            votes.add(*work.vote);
    }
    names = labelsOf(pupils);
    order.resize(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::size_t at) {
        return std::pair(!kept.work[at].isInQuestion(), kept.work[at].source != PupilWork::Source::Waiting);
    });
    comparison = compare(*odds, pooled);
}

LessonResults::LessonResults(Lesson lesson, std::shared_ptr<const LessonOdds> known, const Tally& tally)
    : kept{std::move(lesson)}, odds(std::move(known)), comparison(compare(*odds, tally)) {}

void LessonResults::hideNames() {
    std::vector<Player> pupils;
    std::ranges::transform(kept.work, std::back_inserter(pupils), &PupilWork::pupil);
    order = namelessOrder(pupils, names);
    answers.order = order;
    areNamesHidden = true;
}

int LessonResults::handedIn() const {
    return static_cast<int>(std::ssize(kept.work) -
                            std::ranges::count(kept.work, PupilWork::Source::Waiting, &PupilWork::source));
}

std::vector<Comparison::Row> LessonResults::rows(std::size_t most) const {
    if (odds->results.empty() || odds->results.size() > most)
        return comparison.summary(most);
    std::vector<Comparison::Row> all;
    for (const std::int64_t result : odds->results)
        all.push_back({{result, result},
                       comparison.seen.now().count({result, result}),
                       comparison.chance({result, result})});
    return all;
}

Message LessonResults::answer() const {
    const Distribution* exact = odds->exact.get();
    if (!exact)
        return odds->whyNotExact;
    const mpz_class& most = *std::ranges::max_element(exact->ways);
    std::vector<std::int64_t> likeliest;
    std::int64_t seen = 0;
    std::int64_t foreseen = 0;
    for (std::size_t at = 0; at < exact->totals.size(); ++at) {
        if (const std::int64_t result = exact->totals[at]; exact->ways[at] == most) {
            likeliest.push_back(result);
            seen += comparison.seen.now().count({result, result});
            foreseen += votes.count({result, result});
        }
    }
    const bool isEven = likeliest.size() == exact->totals.size();
    std::vector<Message> parts{
        (isEven
             ? message("Lessons", "Every result is as likely as any other: each has a chance of %2, or %3.")
         : likeliest.size() == 1
             ? message("Lessons", "%1 is the likeliest, with a chance of %2, or %3.")
             : message("Lessons", "%1 are the likeliest, each with a chance of %2, or %3."))
            .arg(listOf(odds->experiment, likeliest))
            .arg(fractionText(most, exact->outOf))
            .arg(percentText(most, exact->outOf))};
    if (const std::int64_t trials = comparison.seen.now().trials(); trials > 0 && !isEven)
        parts.push_back(message("Lessons", "We got that in %1 of our %2 tries, which is %3.")
                            .arg(Message::number(static_cast<double>(seen)))
                            .arg(Message::number(static_cast<double>(trials)))
                            .arg(percentText(comparison.share(seen))));
    if (votes.trials() > 0 && !isEven)
        parts.push_back(message("Lessons", "Right predictions: %1 of %2.").arg(foreseen).arg(votes.trials()));
    if (const std::optional<lab::Design> design = kept.lesson.design(); design && design->wager)
        parts.push_back(
            message("Lessons", "In the long run, one game gains %1 on average.")
                .arg(Message::number(lab::expectedGain(lab::Recorder(*design), *exact).get_d(), 2)));
    return Message::join(std::move(parts), " ");
}

void LessonResults::exportTable(TableWriter& table) const {
    const auto writeResult = [&](std::int64_t result) {
        table.numberOrText(odds->experiment.label(result).render());
    };
    table.raw("result").raw("class").raw("frequency").raw("probability");
    for (const Message& name : names)
        table.text(name.render());
    table.endRow();
    table.raw("prediction").raw("").raw("").raw("");
    for (const PupilWork& work : kept.work)
        work.vote ? writeResult(*work.vote) : static_cast<void>(table.raw(""));
    table.endRow();
    const std::int64_t trials = comparison.seen.now().trials();
    for (const Comparison::Row& row :
         odds->results.empty() ? comparison.rows : rows(LessonOdds::mostListed)) {
        if (odds->results.empty() && row.count == 0)
            continue;
        writeResult(row.totals.lowest);
        table.number(row.count).decimal(trials > 0 ? formatRatio(toBig(row.count), toBig(trials)) : "");
        table.decimal(odds->exact
                          ? formatRatio(odds->exact->waysBetween(row.totals.lowest, row.totals.highest),
                                        odds->exact->outOf)
                          : "");
        for (const PupilWork& work : kept.work)
            work.source == PupilWork::Source::Waiting ? table.raw("")
                                                      : table.number(work.tally.count(row.totals));
        table.endRow();
    }
    for (std::size_t question = 0; question < odds->key.tasks.size(); ++question) {
        table.raw("answer " + std::to_string(question + 1)).raw("").raw("").raw("");
        for (const std::vector<quiz::Record>& records : answers.records)
            table.text(firstAnswerOf(odds->key.tasks[question], records[question]).render());
        table.endRow();
    }
}

} // namespace parlour
