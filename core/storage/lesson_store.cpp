#include "core/storage/lesson_store.h"

#include "core/lessons/lesson_json.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <sstream>

namespace parlour {
namespace {

std::string writeTally(const Tally& tally) {
    std::string text;
    for (const Tally::Entry& entry : tally.entries())
        text += std::to_string(entry.first) + ' ' + std::to_string(entry.second) + ' ';
    return text;
}

Tally readTally(const std::string& text) {
    Tally tally;
    std::istringstream numbers(text);
    for (Tally::Entry entry; numbers >> entry.first >> entry.second;)
        tally.add(entry.first, entry.second);
    return tally;
}

} // namespace

PupilWork PupilWork::retyped(const Tally& typed, std::optional<std::int64_t> prediction) const {
    if (source == Source::File && typed == tally)
        return {pupil, source, handedInAt, trials, prediction, tally};
    return {pupil,      typed.trials() > 0 || prediction ? Source::Typed : Source::Waiting,
            0,          typed.trials(),
            prediction, typed};
}

std::vector<Lesson> LessonStore::all() const {
    std::vector<Lesson> lessons;
    for (Query row = m_database.query("SELECT lesson FROM lessons ORDER BY id DESC"); row.next();)
        lessons.push_back(parseLesson(row.view(0)));
    return lessons;
}

std::optional<KeptLesson> LessonStore::find(const std::string& id) const {
    Query head = m_database.query("SELECT id, lesson, folder, is_revealed FROM lessons WHERE uuid = ?", id);
    if (!head.next())
        return std::nullopt;
    KeptLesson kept{parseLesson(head.view(1)), head.text(2), head.integer(3) != 0};
    Query row = m_database.query(
        "SELECT uuid, first_name, last_name, source, handed_in_at, trials, vote, tally FROM lesson_pupils "
        "JOIN players ON id = player WHERE lesson = ? AND (first_name != '' OR source != 0) ORDER BY id",
        head.integer(0));
    while (row.next()) {
        kept.work.push_back({Player(row.text(1), row.text(2)), static_cast<PupilWork::Source>(row.integer(3)),
                             row.integer(4), row.integer(5), parseInteger(row.view(6)),
                             readTally(row.text(7))});
        kept.work.back().pupil.setId(row.text(0));
    }
    std::ranges::stable_sort(
        kept.work, {}, [](const PupilWork& each) { return sortKey(each.pupil.getName().getFullName()); });
    return kept;
}

Lesson LessonStore::enrol(Lesson lesson) {
    lesson.pupils.clear();
    lesson.check();
    m_database.write([&] {
        if (!find(lesson.id)) {
            m_database.run("INSERT INTO lessons VALUES (NULL, ?, ?, '', 0)", lesson.id, writeLesson(lesson));
            reveal(lesson.id, false);
        }
        m_database.run(
            "INSERT OR IGNORE INTO lesson_pupils (lesson, player) SELECT l.id, p.id FROM lessons l, players p "
            "WHERE l.uuid = ? AND class = ? AND first_name != ''",
            lesson.id, lesson.className);
        const KeptLesson kept = find(lesson.id).value();
        for (const PupilWork& work : kept.work) {
            if (!work.pupil.getName().isErased())
                lesson.pupils.push_back(work.pupil);
        }
        lesson.check();
    });
    return lesson;
}

void LessonStore::setFolder(const std::string& id, const std::string& folder) {
    m_database.write([&] { m_database.run("UPDATE lessons SET folder = ? WHERE uuid = ?", folder, id); });
}

void LessonStore::record(const std::string& id, const PupilWork& work) {
    m_database.write([&] {
        m_database.run(
            "UPDATE lesson_pupils SET source = ?, handed_in_at = ?, trials = ?, vote = ?, tally = ? WHERE "
            "lesson = (SELECT id FROM lessons WHERE uuid = ?) AND player = (SELECT id FROM players WHERE uuid = ?)",
            static_cast<int>(work.source), work.handedInAt, work.trials,
            work.vote ? std::to_string(*work.vote) : "", writeTally(work.tally), id, work.pupil.getId());
    });
}

void LessonStore::reveal(const std::string& id, bool isRevealed) {
    m_database.write([&] {
        m_database.run("UPDATE lessons SET is_revealed = ? WHERE uuid = ?", isRevealed, id);
        // The class view takes the odds of an experiment from its definition.
        if (const std::optional<KeptLesson> kept = find(id); kept && kept->lesson.design())
            HistoryStore(m_database)
                .define(kept->lesson.game, kept->lesson.newMatch({}).setup,
                        (isRevealed ? kept->lesson.unveiled() : kept->lesson).definition);
    });
}

void LessonStore::remove(const std::string& id) {
    m_database.write([&] { m_database.run("DELETE FROM lessons WHERE uuid = ?", id); });
}

} // namespace parlour
