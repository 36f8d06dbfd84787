#include "tests/support/store.h"

#include "core/exchange/exports.h"
#include "core/games/move_codec.h"
#include "core/games/play.h"

#include <QFile>

namespace parlour::test {

Player Store::add(const std::string& first, const std::string& family) {
    Player player(first, family);
    player.setId(players.add(player));
    return player;
}

Match Store::play(const std::string& game, const std::string& setup,
                  const std::vector<std::pair<Player, std::string>>& seats) {
    Match match = gameType(game).newMatch(setup);
    for (const auto& seat : seats) {
        match.seat(seat.first.getId(), seat.first.getName());
        MoveCodec(gameType(game)).readSeat(seat.second, match.seats.back());
    }
    return matches.save(match, clock += 60);
}

Match Store::playAtRandom(const GameType& type, const std::vector<Player>& seated, Random& random) {
    Match match = type.newMatch(type.defaultSetup);
    for (std::size_t seat = 0; seat < std::min(seated.size(), type.maxSeats); ++seat)
        match.seat(seated[seat].getId(), seated[seat].getName());
    Play game(type, match);
    while (game.turn())
        game.actAtRandom(random);
    return matches.save(game.match(), clock += 60);
}

std::vector<Match> Store::finished(const HistoryFilter& filter) const {
    std::vector<Match> result;
    history.scan(filter, [&](MatchRows rows) { result.push_back(toMatch(rows)); });
    return result;
}

std::string Store::csv(const HistoryFilter& filter) const {
    std::string text;
    exportHistoryCsv(history, filter, [&](std::string_view part) { text += part; });
    return text;
}

Player computerAt(Skill skill, std::size_t seat) {
    Player player(computerName(skill), "");
    player.setId(computerId(skill, seat));
    return player;
}

std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

QByteArray withBadPage(QByteArray database, const QByteArray& earlier) {
    constexpr qsizetype pageSize = 4096;
    const qsizetype page =
        Store().database.integer("SELECT rootpage FROM sqlite_schema WHERE name = 'history_by_uuid'");
    const qsizetype start = (page - 1) * pageSize;
    return database.replace(start, pageSize, earlier.mid(start, pageSize).leftJustified(pageSize, 'x'));
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        failCase(QString("Cannot write %1").arg(path));
}

} // namespace parlour::test
