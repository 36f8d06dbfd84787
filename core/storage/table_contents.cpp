#include "core/storage/table_contents.h"

#include <array>

namespace parlour {

std::span<const TableContents> tableContents() {
    static constexpr auto all = std::to_array<TableContents>({
        // Their portraits and who is playing are left out, since a click sets those again.
        {"players", "SELECT uuid FROM players WHERE first_name != '' ORDER BY 1", 1, true},
        {"players",
         "SELECT uuid || first_name || ' ' || last_name FROM players WHERE first_name != '' ORDER BY 1"},
        {"players", "SELECT uuid || tag FROM players WHERE tag != '' ORDER BY 1"},
        {"players", "SELECT uuid || class FROM players WHERE class != '' ORDER BY 1", 5},
        {"puzzles", "SELECT uuid FROM puzzles ORDER BY 1", 10},
        {"aliases", "SELECT uuid FROM aliases ORDER BY 1"},
        {"catalogue", "SELECT key FROM catalogue ORDER BY 1", 1, true},
        {"catalogue",
         "SELECT json_array(key, title, objective, cost, downloads, best_score, best_player, manager) "
         "FROM catalogue ORDER BY 1"},
        {"managers", "SELECT json_array(manager_id, surname) FROM managers ORDER BY 1"},
        {"forgotten_matches", "SELECT uuid FROM forgotten_matches ORDER BY 1", 3},
        {"definitions",
         "SELECT game || key || iif(json_valid(definition), json_remove(definition, '$.revealed'), definition) "
         "FROM definitions ORDER BY 1",
         4},
        {"lessons", "SELECT uuid FROM lessons ORDER BY 1", 5},
        // A file's tally grows as the pupil goes on, and its trials are listed with the history.
        {"lesson_pupils",
         "SELECT l.uuid || p.uuid || vote || ':' || iif(source = 2, tally, '') FROM lesson_pupils w "
         "JOIN lessons l ON l.id = w.lesson JOIN players p ON p.id = player WHERE source != 0 ORDER BY 1",
         5},
        {"hand_ins",
         "SELECT DISTINCT json_extract(value, '$.id') FROM hand_ins, json_each(file, '$.trials') ORDER BY 1",
         6},
        {"hand_ins",
         "SELECT DISTINCT json_extract(file, '$.hand_in_for') || json_extract(file, '$.pupil_id') || value "
         "FROM hand_ins, json_each(file, '$.answers') ORDER BY 1",
         9},
        {"ticks",
         "SELECT json_array(l.uuid, p.uuid, question, words, is_right) FROM ticks t "
         "JOIN lessons l ON l.id = t.lesson JOIN players p ON p.id = player ORDER BY 1",
         9},
        {"hands",
         "SELECT json_array(uuid, question, answer, count) FROM hands h JOIN lessons l ON l.id = h.lesson ORDER BY 1",
         9},
        {"attempt_answers", "SELECT DISTINCT attempt || answer FROM attempt_answers ORDER BY 1", 9},
        {"attempt_votes", "SELECT attempt || ' ' || vote FROM attempt_votes ORDER BY 1", 5},
        {"attempt_matches", "SELECT attempt || uuid FROM attempt_matches ORDER BY 1", 5},
        {"history", "SELECT uuid FROM history WHERE seat = 1 ORDER BY 1", 1, true},

        {"unfinished"},         // games are abandoned every day, and each would keep a backup for a year
        {"forgotten"},          // forgotten_matches says the same
        {"guests"},             // a mark on players, which are listed
        {"tutors"},             // a switch, which takes one click to set again
        {"lesson_experiments"}, // a mark on definitions, which are listed
    });
    return all;
}

} // namespace parlour
