#include "gui/pages/home/daily_puzzles.h"

#include "core/storage/history_store.h"
#include "gui/common/translation.h"

#include <QDate>

namespace parlour {

DailyPuzzles::DailyPuzzles(Database& database) : m_database(database) {
    connect(&m_making, &Job::failed, this, &DailyPuzzles::failed);
}

void DailyPuzzles::read(const Player& player) {
    if (player.getId() != m_player.getId())
        m_record = {};
    m_player = player;
    m_next.reset();
    const auto work = [player, day = today()](Database& database, const Progress& progress) {
        const PuzzleRecord record{PuzzleStore(database).triesOf(player.getId())};
        return std::pair(
            record, nextPuzzle(HistoryStore(database), player, record, day, installedLanguage(), progress));
    };
    if (player.getId().empty())
        m_making.discard();
    else
        m_making.startInStore(m_database.path(), work, [this](std::pair<PuzzleRecord, Puzzle> found) {
            std::tie(m_record, m_next) = std::move(found);
            emit changed();
        });
    emit changed();
}

void DailyPuzzles::save(const Puzzle& puzzle, bool isSolved) {
    const PuzzleTry go = tryOf(puzzle, today(), isSolved);
    PuzzleStore(m_database).add(m_player.getId(), go);
    m_record.tries.push_back(go);
    read(m_player);
}

void DailyPuzzles::retry() {
    if (!m_next && !m_making.isRunning() && !m_player.getId().empty())
        read(m_player);
}

std::int64_t DailyPuzzles::today() {
    return QDate::currentDate().toJulianDay();
}

} // namespace parlour
