#include "core/storage/attempt.h"

#include "core/lessons/lesson_json.h"
#include "core/storage/database.h"
#include "core/storage/experiment_library.h"
#include "core/storage/history_store.h"
#include "core/storage/player_store.h"
#include "core/text/utc_time.h"

#include <algorithm>

namespace parlour {

Attempt::Attempt(Database& database, Lesson lesson, Player pupil)
    : m_database(database), m_lesson(std::move(lesson)), m_pupil(std::move(pupil)) {}

Match Attempt::newMatch() {
    return m_lesson.newMatch(admitted());
}

Player Attempt::admitted() {
    // The file of a class that was removed here must not bring its names back.
    if (m_database.integer(
            "SELECT 1 FROM lessons l, players p WHERE l.uuid = ? AND p.uuid = ? AND first_name = ''",
            m_lesson.id, PlayerStore(m_database).identify(m_pupil.getId()).value_or("")) != 0)
        throw Error(message("Lessons", "This pupil has been deleted on this computer."));
    Player here = m_pupil;
    here.setId(PlayerStore(m_database).admit(m_pupil));
    return here;
}

std::optional<std::int64_t> Attempt::vote() const {
    Query row = m_database.query("SELECT vote FROM attempt_votes WHERE attempt = ?", key());
    return row.next() ? std::optional(row.integer(0)) : std::nullopt;
}

void Attempt::setVote(std::int64_t result) {
    m_database.write([&] {
        if (count() > 0)
            throw Error(message("Lessons", "A prediction cannot be changed after the first trial."));
        m_database.run("INSERT OR REPLACE INTO attempt_votes VALUES (?, ?)", key(), result);
    });
}

std::vector<quiz::Answer> Attempt::answers() const {
    std::vector<quiz::Answer> all;
    for (Query row =
             m_database.query("SELECT answer FROM attempt_answers WHERE attempt = ? ORDER BY id", key());
         row.next();)
        std::ranges::move(parseAnswers(row.view(0)), std::back_inserter(all));
    return all;
}

void Attempt::add(const quiz::Answer& answer) {
    m_database.write([&] {
        m_database.run("INSERT INTO attempt_answers SELECT NULL, ?, id, ? FROM players WHERE uuid = ?", key(),
                       writeAnswers({answer}), admitted().getId());
    });
}

std::int64_t Attempt::count() const {
    return m_database.integer(
        "SELECT count(*) FROM attempt_matches JOIN history USING (uuid) WHERE attempt = ? AND seat = 1",
        key());
}

std::vector<Match> Attempt::matches() const {
    std::vector<std::string> ids;
    for (Query row =
             m_database.query("SELECT uuid FROM attempt_matches WHERE attempt = ? ORDER BY rowid", key());
         row.next();)
        ids.push_back(row.text(0));
    std::vector<Match> all;
    for (auto id = ids.begin(); id != ids.end() && std::ssize(all) < m_lesson.trials; ++id) {
        if (std::optional<Match> match = HistoryStore(m_database).findById(*id))
            all.push_back(std::move(*match));
    }
    return all;
}

void Attempt::playRest(Random random, const Progress& progress) {
    m_database.write([&] {
        MatchStore store(m_database, key());
        const Match blank = newMatch();
        const auto playOut = m_lesson.autoplay();
        if (const std::optional<lab::Design> design = m_lesson.design())
            ExperimentLibrary(m_database, m_lesson.game).add(*design, ExperimentLibrary::Origin::Lesson);
        for (std::int64_t done = count(); done < m_lesson.trials; ++done) {
            progress.report(static_cast<double>(done) / static_cast<double>(m_lesson.trials));
            Match match = store.unfinished(blank.game).value_or(blank);
            playOut(match, random);
            static_cast<void>(store.save(std::move(match), currentTime()));
        }
    });
}

HandIn Attempt::handIn() const {
    HandIn work{m_lesson.id, m_pupil.getId(), currentTime(), vote(), {}, answers()};
    for (const Match& match : matches())
        work.add(match);
    return work;
}

} // namespace parlour
