#include "gui/pages/history/history_model.h"

#include "core/games/game_type.h"
#include "core/statistics/history_listing.h"
#include "core/storage/database.h"
#include "gui/common/face.h"
#include "gui/common/impatience.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"
#include "gui/table/emblems.h"
#include "gui/table/game_ui.h"

#include <QDateTime>
#include <QLocale>

namespace parlour {

QString finishedText(const Match& match) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(match.finishedAt), QLocale::ShortFormat);
}

HistoryModel::HistoryModel(Database& database) : m_database(database) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(250);
    connect(&m_retry, &QTimer::timeout, this, &HistoryModel::readable);
}

void HistoryModel::setKeys(std::vector<MatchKey> keys) {
    beginResetModel();
    m_keys = std::move(keys);
    m_cache.clear();
    endResetModel();
}

void HistoryModel::setGame(const std::string& game) {
    m_game = game;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

const Match* HistoryModel::matchAt(int row) const {
    if (m_cache.contains(row) || m_retry.isActive() || row < 0 || row >= rowCount())
        return m_cache[row];
    // Painting must not wait for a writer.
    const Impatience brief(m_database, std::chrono::milliseconds(10));
    try {
        if (std::optional<Match> match = HistoryStore(m_database).find(m_keys[row]))
            m_cache.insert(row, new Match(std::move(*match)));
    } catch (const StorageError& error) {
        if (error.cause() == StorageError::Cause::Busy)
            m_retry.start();
    } catch (const Error& error) {
        qWarning("A stored match cannot be read: %s", logTextOf(error).c_str());
    }
    return m_cache[row];
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_keys.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(HistoryColumn::Score) + 1;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const Match* match =
        role == Qt::DisplayRole || role == Qt::DecorationRole ? matchAt(index.row()) : nullptr;
    if (!match)
        return {};
    const auto column = static_cast<HistoryColumn>(index.column());
    if (role == Qt::DecorationRole)
        return column == HistoryColumn::Time      ? emblemOf(toText(match->game))
               : column == HistoryColumn::Players ? Face(match->seats.front()).icon()
                                                  : QVariant();
    const auto ofEachSeat = [match](auto word) {
        QStringList words;
        for (const Seat& seat : match->seats)
            words << word(seat);
        return words.join(", ");
    };
    switch (column) {
    case HistoryColumn::Time:
        return finishedText(*match);
    case HistoryColumn::Game:
        return toText(m_game.empty() ? storedGameType(match->game).title : setupName(m_game, match->setup));
    case HistoryColumn::Players:
        return ofEachSeat([](const Seat& seat) { return toText(seat.name.display()); });
    case HistoryColumn::Outcome:
        return ofEachSeat([](const Seat& seat) { return toText(outcomeText(seat.outcome)); });
    case HistoryColumn::Score:
        if (const auto resultOf = uiOf(match->game).history.resultOf)
            return toText(resultOf(*match));
        return ofEachSeat([](const Seat& seat) { return QString::number(seat.score); });
    }
    return {};
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const GameUi::History& own = uiOf(m_game).history;
    return QStringList{tr("Finished"), toText(own.setupHeading), tr("Players"), tr("Outcome"),
                       toText(own.scoreHeading)}
        .value(section);
}

} // namespace parlour
