#include "core/storage/lesson_store.h"

#include "core/lessons/lesson_json.h"
#include "core/lessons/lesson_key.h"
#include "core/storage/database.h"
#include "core/storage/experiment_library.h"
#include "core/storage/mark_store.h"
#include "core/storage/player_store.h"
#include "core/storage/pupil_account.h"
#include "core/text/unicode.h"
#include "core/text/utc_time.h"

#include <algorithm>

namespace parlour {

std::vector<Lesson> LessonStore::all() const {
    std::vector<Lesson> lessons;
    for (Query row = m_database.query("SELECT lesson FROM lessons ORDER BY id DESC"); row.next();)
        lessons.push_back(parseLesson(row.view(0)));
    return lessons;
}

std::vector<LessonHeading> LessonStore::headings() const {
    std::vector<LessonHeading> all;
    for (Query row = m_database.query(
             "SELECT uuid, json_extract(lesson, '$.class'), json_extract(lesson, '$.question'), "
             "json_extract(lesson, '$.set_at') FROM lessons ORDER BY id DESC");
         row.next();)
        all.push_back({row.text(0), row.text(1), row.text(2), parseUtc(row.view(3)).value_or(0)});
    return all;
}

std::optional<KeptLesson> LessonStore::find(const std::string& id) const {
    std::optional<KeptLesson> kept = findWithoutWork(id);
    if (!kept)
        return kept;
    std::map<std::string, PupilAnswers> scripts = MarkStore(m_database).scripts(id);
    for (const Player& pupil : pupils(id)) {
        kept->work.push_back(PupilAccount(m_database, kept->lesson, pupil).work());
        kept->work.back().script = std::move(scripts[pupil.getId()]);
    }
    kept->hands = MarkStore(m_database).hands(id);
    return kept;
}

std::optional<KeptLesson> LessonStore::findWithoutWork(const std::string& id) const {
    Query row = m_database.query("SELECT lesson, folder, is_revealed FROM lessons WHERE uuid = ?", id);
    return row.next() ? std::optional(KeptLesson{parseLesson(row.view(0)), row.text(1), row.integer(2) != 0})
                      : std::nullopt;
}

std::vector<Player> LessonStore::pupils(const std::string& id) const {
    std::vector<Player> all;
    Query row = m_database.query(
        "SELECT uuid, first_name, last_name, colour, picture FROM lesson_pupils JOIN players ON id = player "
        "WHERE lesson = (SELECT id FROM lessons WHERE uuid = ?) AND (first_name != '' OR source != 0) ORDER BY id",
        id);
    while (row.next()) {
        all.emplace_back(row.text(1), row.text(2)).setId(row.text(0));
        all.back().setPortrait(portraitAt(row, 3));
    }
    std::ranges::stable_sort(all, {},
                             [](const Player& each) { return sortKey(each.getName().getFullName()); });
    return all;
}

Lesson LessonStore::enrol(Lesson lesson) {
    lesson.pupils.clear();
    lesson.check();
    lesson.checkPlayable();
    static_cast<void>(answerKeyOf(lesson));
    m_database.write([&] {
        add(lesson);
        m_database.run(
            "INSERT OR IGNORE INTO lesson_pupils (lesson, player) SELECT l.id, p.id FROM lessons l, players p "
            "WHERE l.uuid = ? AND class = ? AND first_name != ''",
            lesson.id, lesson.className);
        lesson.pupils = pupils(lesson.id);
        std::erase_if(lesson.pupils, [](const Player& each) { return each.getName().isErased(); });
        lesson.check();
    });
    return lesson;
}

void LessonStore::add(Lesson lesson) {
    if (findWithoutWork(lesson.id))
        return;
    lesson.pupils.clear();
    m_database.run("INSERT INTO lessons VALUES (NULL, ?, ?, '', 0)", lesson.id, writeLesson(lesson));
    reveal(lesson.id, false);
}

/// The ID here of each pupil of a handed-out lesson who is in a class of this store's own; empty for the
/// others.
std::vector<std::string> LessonStore::heldIdsOf(const Lesson& lesson) const {
    const PlayerStore players(m_database);
    std::vector<Player> unclaimed = players.all();
    std::erase_if(unclaimed, [&](const Player& each) {
        return each.getClassName().empty() || players.isGuest(each.getId());
    });
    std::vector<std::string> ids(lesson.pupils.size());
    for (const bool byId : {true, false}) {
        for (std::size_t at = 0; at < ids.size(); ++at) {
            const std::optional<std::string> known = players.identify(lesson.pupils[at].getId());
            const auto found = std::ranges::find_if(unclaimed, [&](const Player& each) {
                return byId ? each.getId() == known
                            : !known && each.getName().key() == lesson.pupils[at].getName().key() &&
                                  foldCase(each.getClassName()) == foldCase(lesson.className);
            });
            if (found != unclaimed.end()) {
                ids[at] = found->getId();
                unclaimed.erase(found);
            }
        }
    }
    return ids;
}

bool LessonStore::canTakeBack(const Lesson& lesson) const {
    const auto isLost = [&](const Player& pupil) {
        return m_database.integer("SELECT 1 FROM lesson_pupils w JOIN lessons l ON l.id = w.lesson "
                                  "JOIN players p ON p.id = player WHERE l.uuid = ? AND p.uuid = ?",
                                  lesson.id,
                                  PlayerStore(m_database).identify(pupil.getId()).value_or("")) == 0;
    };
    return std::ranges::any_of(lesson.pupils, isLost) &&
           2 * std::ranges::count(heldIdsOf(lesson), "") <= std::ssize(lesson.pupils);
}

void LessonStore::takeBack(const Lesson& lesson, const std::string& folder) {
    m_database.write([&] {
        if (!canTakeBack(lesson))
            throw Error(message(
                "Lessons", "Only a computer that has the class, and has lost its lesson, can take it back."));
        PlayerStore players(m_database);
        const std::vector<std::string> held = heldIdsOf(lesson);
        add(lesson);
        setFolder(lesson.id, folder);
        for (std::size_t at = 0; at < held.size(); ++at) {
            const Player& pupil = lesson.pupils[at];
            const bool isKnown = players.identify(pupil.getId()).has_value();
            if (!isKnown && held[at].empty())
                players.add(pupil);
            else if (!isKnown)
                players.addAlias(pupil.getId(), held[at]);
            m_database.run("INSERT OR IGNORE INTO lesson_pupils (lesson, player) SELECT l.id, p.id "
                           "FROM lessons l, players p WHERE l.uuid = ? AND p.uuid = ?",
                           lesson.id, players.identify(pupil.getId()).value());
        }
    });
}

void LessonStore::setFolder(const std::string& id, const std::string& folder) {
    m_database.write([&] { m_database.run("UPDATE lessons SET folder = ? WHERE uuid = ?", folder, id); });
}

void LessonStore::record(const std::string& id, const PupilWork& work) {
    if (const std::optional<KeptLesson> kept = findWithoutWork(id))
        PupilAccount(m_database, kept->lesson, work.pupil).record(work);
}

void LessonStore::choose(const std::string& id, const Player& pupil, std::int64_t handInId) {
    if (const std::optional<KeptLesson> kept = findWithoutWork(id))
        PupilAccount(m_database, kept->lesson, pupil).choose(handInId);
}

void LessonStore::reveal(const std::string& id, bool isRevealed) {
    m_database.write([&] {
        m_database.run("UPDATE lessons SET is_revealed = ? WHERE uuid = ?", isRevealed, id);
        const std::optional<KeptLesson> kept = findWithoutWork(id);
        if (!kept || !kept->lesson.design())
            return;
        // The class view takes the odds of an experiment from the library.
        ExperimentLibrary library(m_database, kept->lesson.game);
        library.replace(
            library.withKeptEvents((isRevealed ? kept->lesson.unveiled() : kept->lesson).design().value()),
            ExperimentLibrary::Origin::Lesson);
    });
}

void LessonStore::remove(const std::string& id) {
    m_database.write([&] { m_database.run("DELETE FROM lessons WHERE uuid = ?", id); });
}

} // namespace parlour
