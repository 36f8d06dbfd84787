#pragma once

#include "core/games/game_type.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/storage/match_store.h"
#include "core/storage/player_store.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace parlour::test {

/// A real SQLite file in a folder that is removed afterwards.
struct Store {
    QTemporaryDir folder;
    Database database{folder.filePath("parlour.db").toStdString()};
    PlayerStore players{database};
    MatchStore matches{database};
    HistoryStore history{database};
    std::int64_t clock = 1'772'357'400; // 2026-03-01T09:30:00Z; each saved match moves it on a minute

    /// Adds a player and returns them with their ID.
    Player add(const std::string& first, const std::string& family = {});
    /// Saves a match in which each player has made the moves written beside them.
    Match play(const std::string& game, const std::string& setup,
               const std::vector<std::pair<Player, std::string>>& seats);
    /// Plays and saves a whole match at random.
    Match playAtRandom(const GameType& type, const std::vector<Player>& seated, Random& random);
    /// Every finished match, oldest first.
    [[nodiscard]] std::vector<Match> finished(const HistoryFilter& filter = {}) const;
    /// The history as `export history` writes it.
    [[nodiscard]] std::string csv(const HistoryFilter& filter = {}) const;
};

/// A computer for that @p seat of Store::play().
Player computerAt(Skill skill, std::size_t seat);

/// The English reason of the Error that @p action throws; empty if it throws none.
std::string refusal(const std::function<void()>& action);

/// A database file's bytes with garbage over the history's index of IDs, which opening it does not read; or
/// with that page as it was in an @p earlier state of the file.
QByteArray withBadPage(QByteArray database, const QByteArray& earlier = {});

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace parlour::test

/// Fails, showing both texts, unless @p text holds @p part. Either may be Qt or standard text.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString whole_ = parlour::test::asText(text);                                                  \
        const QString part_ = parlour::test::asText(part);                                                   \
        QVERIFY2(whole_.contains(part_), qPrintable("\"" + part_ + "\" is not in:\n" + whole_));             \
    } while (false)

namespace parlour::test {
inline QString asText(const QString& text) {
    return text;
}
inline QString asText(const QByteArray& text) {
    return QString::fromUtf8(text);
}
inline QString asText(const std::string& text) {
    return QString::fromStdString(text);
}
inline QString asText(const char* text) {
    return QString::fromUtf8(text);
}
} // namespace parlour::test

/// Deletes the file of an open Database. Windows refuses that, which leaves the test nothing more to try.
#ifdef Q_OS_WIN
#define DELETE_WHILE_OPEN(database)                                                                          \
    do {                                                                                                     \
        QVERIFY(!QFile::remove(parlour::test::asText((database).path())));                                   \
        QSKIP("An open store cannot be deleted here");                                                       \
    } while (false)
#else
#define DELETE_WHILE_OPEN(database) QVERIFY(QFile::remove(parlour::test::asText((database).path())))
#endif
