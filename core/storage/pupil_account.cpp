#include "core/storage/pupil_account.h"

#include "core/lessons/lesson_json.h"
#include "core/odds/chance_model.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/text/input.h"

#include <algorithm>
#include <sstream>

namespace parlour {
namespace {

using Source = PupilWork::Source;
using Standing = KeptHandIn::Standing;

std::string writeVote(std::optional<std::int64_t> vote) {
    return vote ? std::to_string(*vote) : "";
}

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

PupilAccount::PupilAccount(Database& database, const Lesson& lesson, Player pupil)
    : m_database(database), m_lesson(lesson), m_pupil(std::move(pupil)),
      m_lessonRow(database.integer("SELECT id FROM lessons WHERE uuid = ?", lesson.id)),
      m_playerRow(database.integer("SELECT id FROM players WHERE uuid = ?", m_pupil.getId())) {}

PupilWork PupilAccount::work() const {
    PupilWork work = storedWork();
    const KeptHandIn* chosen = work.source == Source::File ? work.chosenHandIn() : nullptr;
    std::optional<HandIn> file = chosen ? fileOf(*chosen) : std::nullopt;
    if (!file)
        return work;
    const bool isWhole = std::erase_if(file->trials, [this](const HandIn::Trial& trial) {
                             return !isInHistory(trial.id);
                         }) == 0;
    work.trials = std::ssize(file->trials);
    work.tally = isWhole ? chosen->tally : tallyOf(m_lesson.experiment(), file->matches(m_lesson, m_pupil));
    return work;
}

PupilAccount::Arrival PupilAccount::take(const HandIn& handIn) {
    Arrival arrival = Arrival::Known;
    const auto isKnown = [&](const KeptHandIn& kept) {
        const std::optional<HandIn> file = fileOf(kept);
        return file && file->continues(handIn);
    };
    // Most are known, and then a store that cannot be written to is no trouble.
    if (std::ranges::any_of(storedWork().handIns, isKnown))
        return arrival;
    const Experiment experiment = m_lesson.experiment();
    if (handIn.vote && !experiment.chance()->range().contains(*handIn.vote))
        throw Error(message("Lessons", "Its prediction is not a result of the lesson."));
    const std::vector<Match> matches = checkedMatches(handIn);
    const Tally tally = tallyOf(experiment, matches);
    m_database.write([&] {
        const PupilWork before = storedWork();
        if (std::ranges::any_of(before.handIns, isKnown)) // another thread has got there first
            return;
        const KeptHandIn* chosen = before.chosenHandIn();
        KeptHandIn kept{1 + m_database.integer("SELECT max(id) FROM hand_ins"),
                        chosen ? Standing::InQuestion : Standing::Counts,
                        handIn.handedInAt,
                        std::ssize(matches),
                        handIn.vote,
                        tally};
        for (const KeptHandIn& earlier : before.handIns) {
            const std::optional<HandIn> file = fileOf(earlier);
            if (file ? !handIn.continues(*file) : !startsLike(matches, earlier))
                continue;
            m_database.run("DELETE FROM hand_ins WHERE id = ?", earlier.id);
            kept.id = std::min(kept.id, earlier.id);
            kept.standing = &earlier == chosen ? Standing::Counts : kept.standing;
        }
        store(kept, handIn);
        arrival =
            kept.standing == Standing::Counts && !before.hasTypedTallies() ? Arrival::Counted : Arrival::Kept;
        // A prediction that the teacher has corrected since the first file stays so.
        if (arrival == Arrival::Counted)
            count(kept, chosen || !kept.vote ? before.vote : kept.vote, chosen ? chosen->trials : 0);
    });
    return arrival;
}

void PupilAccount::choose(std::int64_t handInId) {
    m_database.write([&] {
        const PupilWork before = storedWork();
        const auto chosen = std::ranges::find(before.handIns, handInId, &KeptHandIn::id);
        if (chosen == before.handIns.end())
            throw Error(message("Lessons", "That hand-in is no longer here."));
        const bool stays = chosen->standing == Standing::Counts;
        m_database.run("UPDATE hand_ins SET standing = iif(id = ?, ?, ?) WHERE lesson = ? AND player = ?",
                       handInId, static_cast<int>(Standing::Counts), static_cast<int>(Standing::SetAside),
                       m_lessonRow, m_playerRow);
        // All of them, since two may start with the same trials. Without its file, the chosen one could not
        // put those back.
        if (fileOf(*chosen)) {
            for (const KeptHandIn& each : before.handIns)
                withdraw(each);
        }
        if (!before.hasTypedTallies())
            count(*chosen, stays || !chosen->vote ? before.vote : chosen->vote);
    });
}

void PupilAccount::record(const PupilWork& typed) {
    m_database.write([&] {
        const PupilWork before = storedWork();
        const KeptHandIn* chosen = before.chosenHandIn();
        if (chosen && typed.source != Source::File && typed.trials == 0)
            return count(*chosen, typed.vote ? typed.vote : chosen->vote);
        if (chosen && typed.source != Source::File)
            withdraw(*chosen);
        store(typed);
    });
}

PupilWork PupilAccount::storedWork() const {
    PupilWork work{m_pupil};
    if (Query row = m_database.query("SELECT source, handed_in_at, trials, vote, tally FROM lesson_pupils "
                                     "WHERE lesson = ? AND player = ?",
                                     m_lessonRow, m_playerRow);
        row.next())
        work = {m_pupil,        static_cast<Source>(row.integer(0)), row.integer(1),
                row.integer(2), parseInteger(row.view(3)),           readTally(row.text(4))};
    for (Query row = m_database.query("SELECT id, standing, handed_in_at, trials, vote, tally FROM hand_ins "
                                      "WHERE lesson = ? AND player = ? ORDER BY id",
                                      m_lessonRow, m_playerRow);
         row.next();)
        work.handIns.push_back({row.integer(0), static_cast<Standing>(row.integer(1)), row.integer(2),
                                row.integer(3), parseInteger(row.view(4)), readTally(row.text(5))});
    return work;
}

void PupilAccount::store(const PupilWork& work) {
    m_database.run("UPDATE lesson_pupils SET source = ?, handed_in_at = ?, trials = ?, vote = ?, tally = ? "
                   "WHERE lesson = ? AND player = ?",
                   static_cast<int>(work.source), work.handedInAt, work.trials, writeVote(work.vote),
                   writeTally(work.tally), m_lessonRow, m_playerRow);
}

void PupilAccount::store(const KeptHandIn& kept, const HandIn& file) {
    m_database.run("INSERT INTO hand_ins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", kept.id, m_lessonRow,
                   m_playerRow, static_cast<int>(kept.standing), kept.handedInAt, kept.trials,
                   writeVote(kept.vote), writeTally(kept.tally), writeHandIn(file));
}

std::optional<HandIn> PupilAccount::fileOf(const KeptHandIn& kept) const {
    Query row = m_database.query("SELECT file FROM hand_ins WHERE id = ? AND file IS NOT NULL", kept.id);
    return row.next() ? std::optional(parseHandIn(row.view(0))) : std::nullopt;
}

std::vector<Match> PupilAccount::checkedMatches(const HandIn& handIn) const {
    std::vector<Match> matches = handIn.matches(m_lesson, m_pupil);
    for (const Match& match : matches) {
        // As when a friend's file has been given another pupil's ID.
        if (const std::optional<Match> stored = HistoryStore(m_database).findById(match.id);
            stored && !(isInHistory(match.id) &&
                        std::ranges::equal(stored->seats, match.seats, {}, &Seat::moves, &Seat::moves)))
            throw Error(message(
                "Lessons", "Its trials are in the history already, with another player or other moves."));
    }
    return matches;
}

bool PupilAccount::isInHistory(const std::string& matchId) const {
    return m_database.integer("SELECT player FROM history WHERE uuid = ? AND seat = 1", matchId) ==
           m_playerRow;
}

// Schema 5 kept only a hand-in's tally, and its trials in the history.
bool PupilAccount::startsLike(const std::vector<Match>& matches, const KeptHandIn& fileless) const {
    if (std::ssize(matches) < fileless.trials)
        return false;
    const std::vector<Match> start(matches.begin(), matches.begin() + fileless.trials);
    return tallyOf(m_lesson.experiment(), start) == fileless.tally &&
           std::ranges::any_of(start, [this](const Match& match) { return isInHistory(match.id); });
}

void PupilAccount::count(const KeptHandIn& kept, std::optional<std::int64_t> vote,
                         std::int64_t trialsCounted) {
    HistoryStore history(m_database);
    HandIn fresh = fileOf(kept).value_or(HandIn());
    fresh.trials.erase(fresh.trials.begin(), fresh.trials.begin() + trialsCounted);
    for (const Match& match : checkedMatches(fresh)) {
        if (!history.contains(match.id))
            history.add(match);
    }
    store({m_pupil, Source::File, kept.handedInAt, kept.trials, vote, kept.tally});
}

void PupilAccount::withdraw(const KeptHandIn& kept) {
    const HandIn file = fileOf(kept).value_or(HandIn());
    for (const HandIn::Trial& trial : file.trials)
        m_database.run(
            "DELETE FROM history WHERE (finished_at, sequence) IN "
            "(SELECT finished_at, sequence FROM history WHERE uuid = ? AND seat = 1 AND player = ?)",
            trial.id, m_playerRow);
}

} // namespace parlour
