#include "core/storage/mark_store.h"

#include "core/chance/hash.h"
#include "core/lessons/lesson_json.h"
#include "core/storage/database.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace parlour {
namespace {

std::string markOfWords(const std::string& words) {
    return markOf(hashOf(collapseSpaces(words)), 16);
}

} // namespace

std::vector<std::string> MarkStore::lessonsOf(const std::set<std::string>& pupilIds) const {
    std::vector<std::string> ids;
    for (
        Query row = m_database.query(
            "SELECT l.uuid, p.uuid FROM lessons l CROSS JOIN lesson_pupils w ON w.lesson = l.id "
            "JOIN players p ON p.id = player WHERE json_type(l.lesson, '$.questions') IS NOT NULL ORDER BY l.id");
        row.next();) {
        if ((ids.empty() || ids.back() != row.view(0)) && pupilIds.contains(row.text(1)))
            ids.push_back(row.text(0));
    }
    return ids;
}

std::map<std::string, PupilAnswers> MarkStore::scripts(const std::string& lessonId) const {
    const std::int64_t lesson = m_database.integer("SELECT id FROM lessons WHERE uuid = ?", lessonId);
    std::map<std::string, PupilAnswers> all;
    for (
        Query row = m_database.query(
            "SELECT uuid, json_extract(file, '$.answers') FROM lesson_pupils w JOIN players p ON p.id = w.player "
            "LEFT JOIN hand_ins h ON h.id = (SELECT id FROM hand_ins WHERE lesson = ?1 AND player = p.id ORDER BY standing, id) "
            "WHERE w.lesson = ?1",
            lesson);
        row.next();)
        all[row.text(0)].answers = parseAnswers(row.view(1));
    for (Query row = m_database.query(
             "SELECT uuid, question, words, is_right FROM ticks JOIN players ON id = player WHERE lesson = ?",
             lesson);
         row.next();) {
        PupilAnswers& script = all[row.text(0)];
        const auto first = std::ranges::find(script.answers, row.integer(1), &quiz::Answer::question);
        if (first != script.answers.end() && !first->parts.empty() &&
            markOfWords(first->parts.front()) == row.view(2))
            script.ticks[first->question] = row.integer(3) != 0;
    }
    return all;
}

void MarkStore::tick(const std::string& lessonId, const std::string& pupilId, int question,
                     const std::string& words, bool isRight) {
    m_database.write([&] {
        const std::int64_t lesson = m_database.integer("SELECT id FROM lessons WHERE uuid = ?", lessonId);
        const std::int64_t player =
            m_database.integer("SELECT id FROM players WHERE uuid = ? AND first_name != ''", pupilId);
        if (lesson == 0 || player == 0)
            throw Error(message("Lessons", "That hand-in is no longer here."));
        m_database.run("INSERT OR REPLACE INTO ticks VALUES (?, ?, ?, ?, ?)", lesson, player, question,
                       markOfWords(words), isRight);
    });
}

HandCounts MarkStore::hands(const std::string& lessonId) const {
    HandCounts all;
    for (
        Query row = m_database.query(
            "SELECT question, answer, count FROM hands WHERE lesson = (SELECT id FROM lessons WHERE uuid = ?)",
            lessonId);
        row.next();)
        all[static_cast<int>(row.integer(0))][row.text(1)] = row.integer(2);
    return all;
}

void MarkStore::setHands(const std::string& lessonId, int question,
                         const std::map<std::string, std::int64_t>& counts) {
    m_database.write([&] {
        m_database.run(
            "DELETE FROM hands WHERE lesson = (SELECT id FROM lessons WHERE uuid = ?) AND question = ?",
            lessonId, question);
        for (const auto& [answer, count] : counts) {
            if (count > 0)
                m_database.run("INSERT INTO hands SELECT id, ?, ?, ? FROM lessons WHERE uuid = ?", question,
                               answer, count, lessonId);
        }
    });
}

void MarkStore::erase(const std::set<std::string>& playerIds) {
    m_database.write([&] {
        std::set<std::string> changed;
        const auto change = [&](const char* table, const char* sql, std::int64_t player) {
            m_database.run(sql, player);
            if (m_database.integer("SELECT changes()") > 0)
                changed.insert(table);
        };
        for (const std::string& id : playerIds) {
            const std::int64_t player = m_database.integer("SELECT id FROM players WHERE uuid = ?", id);
            change("ticks", "DELETE FROM ticks WHERE player = ?", player);
            change("attempt_answers", "DELETE FROM attempt_answers WHERE player = ?", player);
            change("hand_ins",
                   "UPDATE hand_ins SET file = json_remove(file, '$.answers') "
                   "WHERE player = ? AND json_type(file, '$.answers') IS NOT NULL",
                   player);
        }
        for (const std::string& table : changed) // a pupil's words may name them
            m_database.rewrite(table);
    });
}

} // namespace parlour
