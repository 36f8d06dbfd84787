#include "gui/common/dealer.h"

#include "core/storage/database.h"
#include "core/text/utc_time.h"
#include "gui/common/changes.h"

#include <QDebug>

namespace parlour {

Dealer::Dealer(Database& database, Changes& changes, std::uint64_t seed)
    : m_database(database), m_changes(changes), m_random(seed) {}

Dealer::Dealer(Database& database, Changes& changes, std::uint64_t seed, Assignment assignment)
    : m_database(database), m_changes(changes), m_random(seed), m_assignment(std::move(assignment)) {}

Match Dealer::commit(Match match) {
    return commitAll({std::move(match)}).front();
}

std::vector<Match> Dealer::commitAll(std::vector<Match> matches) {
    m_database.write([&] {
        for (Match& match : matches)
            match = this->matches().save(std::move(match), currentTime());
    });
    for (const Match& match : matches) {
        qDebug() << "Saved" << match.game.c_str() << match.id.c_str() << "at move" << match.moveCount();
        if (match.finishedAt != 0)
            emit m_changes.matchFinished(match);
    }
    return matches;
}

const std::string& Dealer::databasePath() const {
    return m_database.path();
}

} // namespace parlour
