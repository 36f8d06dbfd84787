#include "core/storage/schema.h"

#include "core/storage/database.h"

#include <algorithm>
#include <array>

namespace parlour {
namespace {

constexpr std::int64_t applicationId = 0x50524C52; // "PRLR"

// A released step is never edited: add another. Each table needs an entry in table_contents.cpp.
constexpr std::array steps{R"(
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    first_name TEXT NOT NULL, -- empty once the player is deleted
    last_name TEXT NOT NULL,
    tag TEXT NOT NULL,
    dice TEXT NOT NULL);

-- The IDs that a player has on other computers, learnt from imports.
CREATE TABLE aliases (
    uuid TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players) WITHOUT ROWID;

CREATE TABLE unfinished (
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    uuid TEXT NOT NULL,
    setup TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, seat)) WITHOUT ROWID;

-- A row for each seat, kept in time order, so that listing and exporting read straight through.
CREATE TABLE history (
    finished_at INTEGER NOT NULL,
    sequence INTEGER NOT NULL, -- the order of storing, among matches of the same second
    seat INTEGER NOT NULL,
    uuid TEXT NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    outcome INTEGER NOT NULL,
    score INTEGER NOT NULL,
    apples INTEGER NOT NULL,
    ranked INTEGER NOT NULL, -- whether the score can be the game's record
    moves TEXT NOT NULL,
    PRIMARY KEY (finished_at, sequence, seat)) WITHOUT ROWID;
CREATE UNIQUE INDEX history_by_uuid ON history (uuid) WHERE seat = 1;
CREATE INDEX history_by_score ON history (game, score DESC) WHERE ranked;
CREATE INDEX history_by_player ON history (player, game, setup);

CREATE TABLE managers (
    manager_id TEXT PRIMARY KEY,
    surname TEXT NOT NULL);

CREATE TABLE catalogue (
    key TEXT PRIMARY KEY, -- a built-in game's ID, or a UUID
    title TEXT NOT NULL,
    objective TEXT NOT NULL,
    cost INTEGER NOT NULL,
    downloads INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    best_player TEXT NOT NULL,
    manager TEXT REFERENCES managers ON UPDATE CASCADE ON DELETE SET NULL);
)",
                           R"(
-- The last match that a game's opponent has been told to forget.
CREATE TABLE forgotten (
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (player, game)) WITHOUT ROWID;
)",
                           R"(
-- Each match that an opponent has forgotten, since times cannot be trusted to tell earlier from later.
CREATE TABLE forgotten_matches (uuid TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT OR IGNORE INTO forgotten_matches SELECT uuid FROM forgotten f JOIN history h USING (player, game)
    WHERE (h.finished_at, h.sequence) <= (f.finished_at, f.sequence);
)",
                           R"(
-- What a setup stands for, where the history may hold only its name: the experiments of the Lab.
CREATE TABLE definitions (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    definition TEXT NOT NULL,
    UNIQUE (game, key));
)",
                           R"(
-- A deleted pupil keeps theirs until the class is removed, so that this reaches their results too.
ALTER TABLE players ADD COLUMN class TEXT NOT NULL DEFAULT '';

-- The lessons that were set here.
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    lesson TEXT NOT NULL, -- as its file has it, but without the pupils
    folder TEXT NOT NULL,
    is_revealed INTEGER NOT NULL);

CREATE TABLE lesson_pupils (
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    source INTEGER NOT NULL DEFAULT 0,
    handed_in_at INTEGER NOT NULL DEFAULT 0,
    trials INTEGER NOT NULL DEFAULT 0,
    vote TEXT NOT NULL DEFAULT '',
    tally TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (lesson, player)) WITHOUT ROWID;

-- What pupils have done here towards a lesson. The table "unfinished" has their match under the attempt too.
CREATE TABLE attempt_votes (attempt TEXT PRIMARY KEY, vote INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE attempt_matches (attempt TEXT NOT NULL, uuid TEXT NOT NULL);
CREATE INDEX attempt_matches_by_attempt ON attempt_matches (attempt);
)",
                           R"(
-- The hand-in of each pupil that counts, and those that do not continue it.
CREATE TABLE hand_ins (
    id INTEGER PRIMARY KEY,
    lesson INTEGER NOT NULL,
    player INTEGER NOT NULL,
    standing INTEGER NOT NULL,
    handed_in_at INTEGER NOT NULL,
    trials INTEGER NOT NULL,
    vote TEXT NOT NULL,
    tally TEXT NOT NULL,
    file TEXT, -- null for one that was counted before this table, until its file is read again
    FOREIGN KEY (lesson, player) REFERENCES lesson_pupils ON UPDATE CASCADE ON DELETE CASCADE);
CREATE INDEX hand_ins_by_pupil ON hand_ins (lesson, player);
INSERT INTO hand_ins SELECT NULL, lesson, player, 0, handed_in_at, trials, vote, tally, NULL
    FROM lesson_pupils WHERE source = 1;

-- The players who are here only because they have worked on another computer's lesson.
CREATE TABLE guests (player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE);
INSERT INTO guests SELECT id FROM players WHERE id NOT IN (SELECT player FROM lesson_pupils) AND uuid IN (
    SELECT substr(attempt, 38) FROM attempt_votes UNION SELECT substr(attempt, 38) FROM attempt_matches
    UNION SELECT substr(game, 38) FROM unfinished);

-- The definitions that are here only because a lesson has brought them.
CREATE TABLE lesson_experiments (key TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO lesson_experiments SELECT key FROM definitions WHERE game = 'lab' AND (
    key IN (SELECT substr(setup, 1, 9) FROM attempt_matches JOIN history USING (uuid)
            WHERE seat = 1 AND player IN guests)
    OR instr(definition, '"family"') AND rtrim(definition, char(10)) IN
        (SELECT rtrim(json_extract(lesson, '$.setup'), char(10)) FROM lessons));

-- One seat's help does not keep the others from the record. A computer's ID starts with c0de7ab1.
UPDATE history SET ranked = 1 WHERE game = 'five-dice' AND NOT ranked AND score > 0 AND moves NOT LIKE '%helped'
    AND player NOT IN (SELECT id FROM players WHERE uuid LIKE 'c0de7ab1-e5ea-4d1c-9b07-5ea7ed0000%');
)",
                           R"(
-- No table changes. Pig can now have six seats, and an earlier version could not replay such a match.
)",
                           R"(
-- Whether the tutor is on, for each player who has chosen.
CREATE TABLE tutors (player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE, is_on INTEGER NOT NULL);
)",
                           R"(
-- Each counted answer that a pupil has given here, in order. A teacher's copies are in the files of hand_ins.
CREATE TABLE attempt_answers (
    id INTEGER PRIMARY KEY,
    attempt TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    answer TEXT NOT NULL); -- a list of one, as a hand-in has it
CREATE INDEX attempt_answers_by_attempt ON attempt_answers (attempt);

-- The teacher's marks for written answers.
CREATE TABLE ticks (
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    question INTEGER NOT NULL,
    words TEXT NOT NULL, -- their hash, so that a mark never passes to the words of another hand-in
    is_right INTEGER NOT NULL,
    PRIMARY KEY (lesson, player, question, words)) WITHOUT ROWID;

-- How many hands went up for each answer.
CREATE TABLE hands (
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    question INTEGER NOT NULL,
    answer TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (lesson, question, answer)) WITHOUT ROWID;
)",
                           R"(
ALTER TABLE players ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN picture INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0; -- their place among those who are playing, from 1

-- Each puzzle that a player has tried, in order. Their level is worked out from these.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    day INTEGER NOT NULL, -- the Julian day of the local date
    game TEXT NOT NULL, -- empty for a question
    own_match TEXT NOT NULL, -- the UUID of the player's own match that it came from, or else empty
    move INTEGER NOT NULL, -- how many moves of that match came before it
    is_solved INTEGER NOT NULL);
CREATE INDEX puzzles_by_player ON puzzles (player);
)"};

std::size_t versionOf(Database& database, std::size_t newest) {
    Query header = database.query("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
                                  "FROM pragma_user_version, pragma_application_id");
    header.next();
    const auto version = static_cast<std::size_t>(header.integer(0));
    const bool isNew = version == 0 && header.integer(2) == 0;
    if (version > newest)
        throw StorageError(StorageError::Cause::TooNew, database.path());
    if (!isNew && (version == 0 || header.integer(1) != applicationId))
        throw StorageError(StorageError::Cause::Damaged, database.path());
    return version;
}

/// Every table, column and index, in order.
std::vector<std::string> partsOf(Database& database) {
    std::vector<std::string> parts;
    Query row = database.query("SELECT s.name || '.' || ifnull(c.name, '') FROM sqlite_schema s "
                               "LEFT JOIN pragma_table_info(s.name) c ORDER BY 1");
    while (row.next())
        parts.push_back(row.text(0));
    return parts;
}

const std::vector<std::string>& partsOfVersion(std::size_t version) {
    static std::array<std::vector<std::string>, steps.size() + 1> parts;
    static std::array<std::once_flag, steps.size() + 1> known;
    std::call_once(known.at(version), [version] {
        Database model(":memory:", Database::Role::Scratch);
        for (const char* step : std::span(steps).first(version))
            model.runScript(step);
        parts.at(version) = partsOf(model);
    });
    return parts.at(version);
}

} // namespace

std::span<const char* const> schemaSteps() {
    return steps;
}

std::size_t checkedVersion(Database& database) {
    const std::size_t version = versionOf(database, steps.size());
    if (!std::ranges::includes(partsOf(database), partsOfVersion(version)))
        throw StorageError(StorageError::Cause::Damaged, database.path());
    return version;
}

void migrate(Database& database, std::span<const char* const> wanted,
             const std::function<void(std::size_t)>& beforeChange) {
    const std::size_t version = versionOf(database, wanted.size());
    if (version == wanted.size())
        return;
    if (beforeChange)
        beforeChange(version);
    database.write([&] {
        // Read again under the lock, since another process may have got there first.
        for (const char* step : wanted.subspan(versionOf(database, wanted.size())))
            database.runScript(step);
        database.runScript("PRAGMA application_id = " + std::to_string(applicationId) +
                           "; PRAGMA user_version = " + std::to_string(wanted.size()));
    });
}

} // namespace parlour
