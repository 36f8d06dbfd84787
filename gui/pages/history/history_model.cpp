#include "gui/pages/history/history_model.h"

#include "core/games/game_type.h"
#include "core/statistics/history_listing.h"
#include "core/storage/database.h"
#include "gui/common/face.h"
#include "gui/common/impatience.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"
#include "gui/pages/history/sitting_text.h"
#include "gui/table/emblems.h"
#include "gui/table/game_ui.h"

namespace parlour {

QString finishedText(const Match& match) {
    return localTimeText(match.finishedAt);
}

HistoryModel::HistoryModel(Database& database) : m_database(database) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(250);
    connect(&m_retry, &QTimer::timeout, this, &HistoryModel::readable);
}

void HistoryModel::setKeys(std::vector<MatchKey> keys) {
    setOutline(HistoryOutline(std::move(keys)));
}

void HistoryModel::setOutline(HistoryOutline outline) {
    beginResetModel();
    m_outline = std::move(outline);
    m_cache.clear();
    endResetModel();
}

void HistoryModel::toggle(int row) {
    const HistoryOutline::Row own = m_outline.at(row);
    if (own.kind == HistoryOutline::Kind::ClosedSitting) {
        beginInsertRows({}, row + 1, row + own.sitting->count);
        m_outline.toggle(row);
        endInsertRows();
    } else if (own.kind == HistoryOutline::Kind::OpenSitting) {
        beginRemoveRows({}, row + 1, row + own.sitting->count);
        m_outline.toggle(row);
        endRemoveRows();
    }
    emit dataChanged(index(row, 0), index(row, 0));
}

void HistoryModel::setGame(const std::string& game) {
    m_game = game;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

const Match* HistoryModel::matchAt(int row) const {
    const HistoryOutline::Row own = m_outline.at(row);
    return own.isSitting() ? nullptr : read(own.key);
}

QString HistoryModel::sittingSummary(int row) const {
    constexpr int mostResults = 10;
    const HistoryOutline::Row own = m_outline.at(row);
    const Match* first = own.isSitting() ? read(own.key) : nullptr;
    if (!first)
        return {};
    QString summary = SittingText(*own.sitting, *first).summary();
    if (uiOf(first->game).history.hasOutcomes) // they have been counted
        return summary;
    summary += '\n';
    for (int key = own.key; key < own.key + std::min(own.sitting->count, mostResults); ++key) {
        if (const Match* match = read(key))
            summary += '\n' + cellOf(*match, HistoryColumn::Score);
    }
    return own.sitting->count > mostResults ? summary + "\n…" : summary;
}

const Match* HistoryModel::read(int key) const {
    if (m_cache.contains(key) || m_retry.isActive() || key < 0 || key >= std::ssize(keys()))
        return m_cache[key];
    // Painting must not wait for a writer.
    const Impatience brief(m_database, std::chrono::milliseconds(10));
    try {
        if (std::optional<Match> match = HistoryStore(m_database).find(keys()[key]))
            m_cache.insert(key, new Match(std::move(*match)));
    } catch (const StorageError& error) {
        if (error.cause() == StorageError::Cause::Busy)
            m_retry.start();
    } catch (const Error& error) {
        qWarning("A stored match cannot be read: %s", logTextOf(error).c_str());
    }
    return m_cache[key];
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_outline.rowCount();
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(HistoryColumn::Score) + 1;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const HistoryOutline::Row row = m_outline.at(index.row());
    const auto column = static_cast<HistoryColumn>(index.column());
    const bool isSpoken = role == Qt::AccessibleTextRole && row.isSitting() && column == HistoryColumn::Time;
    const Match* match =
        role == Qt::DisplayRole || role == Qt::DecorationRole || isSpoken ? read(row.key) : nullptr;
    if (!match)
        return {};
    if (isSpoken)
        return SittingText(*row.sitting, *match).spoken(row.kind == HistoryOutline::Kind::OpenSitting);
    if (role == Qt::DisplayRole)
        return row.isSitting() ? cellOf(*row.sitting, *match, column) : cellOf(*match, column);
    if (row.kind == HistoryOutline::Kind::MatchInSitting) // its sitting has the pictures
        return {};
    return column == HistoryColumn::Time      ? emblemOf(toText(match->game))
           : column == HistoryColumn::Players ? Face(match->seats.front()).icon()
                                              : QVariant();
}

QString HistoryModel::cellOf(const Match& match, HistoryColumn column) const {
    const auto ofEachSeat = [&match](auto word) {
        QStringList words;
        for (const Seat& seat : match.seats)
            words << word(seat);
        return words.join(", ");
    };
    switch (column) {
    case HistoryColumn::Time:
        return finishedText(match);
    case HistoryColumn::Game:
        return toText(m_game.empty() ? storedGameType(match.game).title : setupName(m_game, match.setup));
    case HistoryColumn::Players:
        return ofEachSeat([](const Seat& seat) { return toText(seat.name.display()); });
    case HistoryColumn::Outcome:
        return ofEachSeat([](const Seat& seat) { return toText(outcomeText(seat.outcome)); });
    case HistoryColumn::Score:
        if (const auto resultOf = uiOf(match.game).history.resultOf)
            return toText(resultOf(match));
        return ofEachSeat([](const Seat& seat) { return QString::number(seat.score); });
    }
    return {};
}

QString HistoryModel::cellOf(const Sitting& sitting, const Match& first, HistoryColumn column) const {
    const SittingText text(sitting, first);
    switch (column) {
    case HistoryColumn::Time:
        return localTimeText(sitting.to);
    case HistoryColumn::Game:
        return cellOf(first, column);
    case HistoryColumn::Players:
        return text.player();
    case HistoryColumn::Outcome:
        return text.outcomes();
    case HistoryColumn::Score:
        return text.scores();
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
