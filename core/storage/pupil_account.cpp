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
    if (!chosen || !chosen->hasFile)
        return work;
    work.trials = m_database.integer(
        "SELECT count(*) FROM hand_ins h, json_each(file, '$.trials') CROSS JOIN history m "
        "WHERE h.id = ? AND uuid = json_extract(value, '$.id') AND seat = 1 AND +m.player = h.player",
        chosen->id);
    work.tally = chosen->tally;
    if (work.trials < chosen->trials) {
        HandIn rest = fileOf(*chosen);
        std::erase_if(rest.trials, [this](const HandIn::Trial& trial) { return !isInHistory(trial.id); });
        work.tally = tallyOf(m_lesson.experiment(), rest.matches(m_lesson, m_pupil));
    }
    return work;
}

PupilAccount::Arrival PupilAccount::take(HandIn handIn) {
    if (m_pupil.getName().isErased()) // their file must not bring their words back
        handIn.answers.clear();
    Arrival arrival = Arrival::Known;
    const auto isKnown = [&](const KeptHandIn& kept) {
        return kept.hasFile && fileOf(kept).continues(handIn);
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
            if (earlier.hasFile ? !handIn.continues(fileOf(earlier)) : !startsLike(matches, earlier))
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
        withdrawTheRest(); // it may have been played on this computer
    });
    return arrival;
}

void PupilAccount::choose(std::int64_t handInId) {
    m_database.write([&] {
        const PupilWork before = storedWork();
        const auto chosen = std::ranges::find(before.handIns, handInId, &KeptHandIn::id);
        if (chosen == before.handIns.end())
            throw Error(message("Lessons", "That hand-in is no longer here."));
        const KeptHandIn* former = before.chosenHandIn();
        m_database.run("UPDATE hand_ins SET standing = iif(id = ?, ?, ?) WHERE lesson = ? AND player = ?",
                       handInId, static_cast<int>(Standing::Counts), static_cast<int>(Standing::SetAside),
                       m_lessonRow, m_playerRow);
        if (former != &*chosen && !before.hasTypedTallies()) {
            if (former)
                withdraw(*former);
            count(*chosen, chosen->vote ? chosen->vote : before.vote);
        }
        withdrawTheRest();
    });
}

void PupilAccount::record(const PupilWork& typed) {
    m_database.write([&] {
        const PupilWork before = storedWork();
        if (const KeptHandIn* chosen = before.chosenHandIn();
            chosen && typed.source != Source::File && typed.trials == 0)
            count(*chosen, typed.vote ? typed.vote : chosen->vote);
        else
            store(typed);
        withdrawTheRest();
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
    for (
        Query row = m_database.query(
            "SELECT id, standing, handed_in_at, trials, vote, tally, file IS NOT NULL, "
            "(SELECT count(DISTINCT json_extract(value, '$.question')) FROM json_each(file, '$.answers')) FROM hand_ins "
            "WHERE lesson = ? AND player = ? ORDER BY id",
            m_lessonRow, m_playerRow);
        row.next();)
        work.handIns.push_back({row.integer(0), static_cast<Standing>(row.integer(1)), row.integer(2),
                                row.integer(3), parseInteger(row.view(4)), readTally(row.text(5)),
                                row.integer(6) != 0, row.integer(7)});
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

/// It has no trials unless KeptHandIn::hasFile.
HandIn PupilAccount::fileOf(const KeptHandIn& kept) const {
    Query row = m_database.query("SELECT file FROM hand_ins WHERE id = ? AND file IS NOT NULL", kept.id);
    return row.next() ? parseHandIn(row.view(0)) : HandIn();
}

std::vector<Match> PupilAccount::checkedMatches(const HandIn& handIn) const {
    std::vector<Match> matches = handIn.matches(m_lesson, m_pupil);
    std::set<std::string> ofOtherLessons;
    for (Query row =
             m_database.query("SELECT json_extract(value, '$.id') FROM hand_ins, json_each(file, '$.trials') "
                              "WHERE player = ? AND lesson != ?",
                              m_playerRow, m_lessonRow);
         row.next();)
        ofOtherLessons.insert(row.text(0));
    // As when a friend's file, or last week's, has been given other IDs.
    const auto isTaken = [&](const Match& match) {
        const std::optional<Match> stored = HistoryStore(m_database).findById(match.id);
        return ofOtherLessons.contains(match.id) ||
               (stored && !(isInHistory(match.id) &&
                            std::ranges::equal(stored->seats, match.seats, {}, &Seat::moves, &Seat::moves)));
    };
    if (std::ranges::any_of(matches, isTaken))
        throw Error(message(
            "Lessons", "Its trials are here already, with another player, another lesson or other moves."));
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
    HandIn fresh = fileOf(kept);
    fresh.trials.erase(fresh.trials.begin(), fresh.trials.begin() + trialsCounted);
    for (const Match& match : checkedMatches(fresh)) {
        if (!history.contains(match.id))
            history.add(match);
    }
    store({m_pupil, Source::File, kept.handedInAt, kept.trials, vote, kept.tally});
}

void PupilAccount::withdraw(const KeptHandIn& kept, const std::set<std::string>& spared) {
    const HandIn file = fileOf(kept);
    for (const HandIn::Trial& trial : file.trials) {
        if (!spared.contains(trial.id))
            m_database.run(
                "DELETE FROM history WHERE (finished_at, sequence) IN "
                "(SELECT finished_at, sequence FROM history WHERE uuid = ? AND seat = 1 AND player = ?)",
                trial.id, m_playerRow);
    }
}

/// Takes every kept trial that does not count out of the history. Two hand-ins may start with the same
/// trials.
void PupilAccount::withdrawTheRest() {
    const PupilWork now = storedWork();
    const KeptHandIn* chosen = now.chosenHandIn();
    if (chosen && !chosen->hasFile) // there is no telling which are its own
        return;
    const KeptHandIn* counted = now.source == Source::File ? chosen : nullptr;
    std::set<std::string> spared;
    for (const HandIn file = counted && now.handIns.size() > 1 ? fileOf(*counted) : HandIn();
         const HandIn::Trial& trial : file.trials)
        spared.insert(trial.id);
    for (const KeptHandIn& each : now.handIns) {
        if (&each != counted)
            withdraw(each, spared);
    }
}

} // namespace parlour
