#include "core/statistics/markbook.h"

#include "core/lessons/lesson_key.h"
#include "core/storage/class_store.h"
#include "core/storage/mark_store.h"
#include "core/storage/player_store.h"
#include "core/text/unicode.h"
#include "core/text/utc_time.h"

#include <algorithm>
#include <numeric>

namespace parlour {
namespace {

Message topicOf(const quiz::Question& question) {
    if (question.kind == quiz::Kind::Chance && question.other)
        return message("Lessons", "chances with “given”");
    const std::array topics{
        message("Lessons", "finding a chance"),  message("Lessons", "expected numbers"),
        message("Lessons", "comparing chances"), message("Lessons", "tree diagrams"),
        message("Lessons", "two-way tables"),    message("Lessons", "Venn diagrams"),
        message("Lessons", "comparing chances"), message("Lessons", "estimating from trials"),
        message("Lessons", "choices in games"),  message("Lessons", "ideas about chance"),
        message("Lessons", "explaining")};
    return topics.at(static_cast<std::size_t>(question.kind));
}

void addTrouble(std::vector<Markbook::Trouble>& troubles, const Message& what) {
    auto place = std::ranges::find(troubles, what.render(),
                                   [](const Markbook::Trouble& each) { return each.what.render(); });
    if (place == troubles.end())
        place = troubles.insert(place, {what});
    for (++place->times; place != troubles.begin() && place->times > place[-1].times; --place)
        std::swap(*place, place[-1]);
}

std::vector<Message> troublesIn(const quiz::Task& task, const quiz::Record& record) {
    std::vector<Message> troubles;
    for (const quiz::Slip slip : record.slips())
        troubles.push_back(wordsOf(slip).label);
    if (troubles.empty() && (record.grade() == quiz::Grade::Wrong || record.grade() == quiz::Grade::Partly))
        troubles.push_back(topicOf(task.question));
    return troubles;
}

} // namespace

void Markbook::Score::add(const Score& other) {
    *this = {isSet || other.isSet, right + other.right, outOf + other.outOf, toTick + other.toTick};
}

Markbook::Markbook(Database& database, const std::vector<Player>& pupils, const Progress& progress)
    : order(pupils.size()) {
    std::vector<Player> sorted = pupils;
    std::ranges::stable_sort(sorted, {},
                             [](const Player& each) { return sortKey(each.getName().getFullName()); });
    names = labelsOf(sorted);
    std::iota(order.begin(), order.end(), 0);
    for (const Player& pupil : sorted)
        rows.push_back({pupil});
    const MarkStore marks(database);
    for (const std::string& id : marks.lessonsOf(idsOf(pupils))) {
        progress.checkStop();
        if (const std::optional<KeptLesson> kept = LessonStore(database).findWithoutWork(id))
            add(*kept, marks.scripts(id), progress);
    }
    std::ranges::stable_sort(written, {},
                             [](const Written& each) { return std::pair(each.lesson, each.question); });
}

Markbook Markbook::ofLesson(Database& database, const std::string& lessonId, const Progress& progress) {
    const std::set<std::string> enrolled = idsOf(LessonStore(database).pupils(lessonId));
    std::vector<Player> pupils = PlayerStore(database).all();
    std::map<std::string, int> sizes;
    std::string largest;
    for (const Player& each : pupils) {
        if (enrolled.contains(each.getId()) && !each.getClassName().empty() &&
            ++sizes[each.getClassName()] > sizes[largest])
            largest = each.getClassName();
    }
    std::erase_if(pupils, [&](const Player& each) {
        return largest.empty() ? !enrolled.contains(each.getId()) : each.getClassName() != largest;
    });
    Markbook book(database, pupils, progress);
    book.className = largest;
    return book;
}

void Markbook::add(const KeptLesson& kept, const std::map<std::string, PupilAnswers>& scripts,
                   const Progress& progress) {
    const Lesson& lesson = kept.lesson;
    const quiz::AnswerKey key = answerKeyOf(kept.isRevealed ? lesson.unveiled() : lesson, progress);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        Row& row = rows[at];
        const auto script = scripts.find(row.pupil.getId());
        Score& score = row.scores.emplace_back(Score{script != scripts.end()});
        if (!score.isSet || script->second.answers.empty())
            continue;
        for (int question = 0; const quiz::Record& record : markScript(script->second, key)) {
            const quiz::Task& task = key.tasks[question];
            score.right += record.grade() == quiz::Grade::Right;
            score.toTick += record.grade() == quiz::Grade::ToTick;
            score.outOf += task.hasAnswer || record.isWritten;
            for (const Message& trouble : troublesIn(task, record)) {
                addTrouble(row.troubles, trouble);
                addTrouble(troubles, trouble);
            }
            if (record.isWritten && record.isBegun())
                written.push_back({lessons.size(), at, question, task.wording,
                                   kept.isRevealed ? task.question.note : "", record.first.front().plain,
                                   record.tick});
            ++question;
        }
        row.total.add(score);
    }
    lessons.push_back({lesson.id, lesson.className, lesson.question, lesson.setAt});
}

void Markbook::hideNames() {
    std::vector<Player> pupils;
    std::ranges::transform(rows, std::back_inserter(pupils), &Row::pupil);
    order = namelessOrder(pupils, names);
    std::ranges::sort(written, {}, [&](const Written& each) {
        return std::tuple(each.lesson, each.question, pupils[each.row].getId());
    });
}

void Markbook::exportTable(TableWriter& table, const Language& language) const {
    constexpr std::size_t mostTroubles = 3;
    table.raw("first_name")
        .raw("last_name")
        .raw("keeps_getting_wrong")
        .raw("to_tick")
        .raw("right")
        .raw("out_of");
    for (const LessonHeading& lesson : lessons)
        table.text(formatUtc(lesson.setAt).substr(0, 10) + ' ' + lesson.question).raw("out_of");
    table.endRow();
    for (const Row& row : rows) {
        std::string worst;
        for (std::size_t at = 0; at < std::min(row.troubles.size(), mostTroubles); ++at)
            worst += (at > 0 ? "; " : "") + row.troubles[at].what.render(language) + " (" +
                     std::to_string(row.troubles[at].times) + ')';
        table.text(row.pupil.getName().getFirstName()).text(row.pupil.getName().getFamilyName()).text(worst);
        table.number(row.total.toTick).number(row.total.right).number(row.total.outOf);
        for (const Score& score : row.scores)
            score.outOf > 0 ? table.number(score.right).number(score.outOf) : table.raw("").raw("");
        table.endRow();
    }
}

} // namespace parlour
