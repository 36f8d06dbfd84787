#include "core/statistics/sittings.h"

#include "core/games/rules.h"

#include <algorithm>
#include <tuple>

namespace parlour {
namespace {

/// Is shown single goes, oldest first, and puts each into its sitting.
class SittingFinder {
public:
    void add(const HistoryRow& go) {
        const std::int64_t time = go.key.finishedAt;
        const auto [latest, isNew] = m_latest.try_emplace({go.player, go.game, go.setup});
        if (isNew || time - m_sittings[latest->second].to >= Sitting::breakSeconds) {
            latest->second = m_sittings.size();
            m_sittings.push_back({.from = time, .lowest = go.score, .highest = go.score});
        }
        m_goes.push_back({go.key, latest->second});
        Sitting& sitting = m_sittings[latest->second];
        ++sitting.count;
        sitting.won += go.outcome == Outcome::Win;
        sitting.lost += go.outcome == Outcome::Loss;
        sitting.tied += go.outcome == Outcome::Tie;
        sitting.to = time;
        sitting.lowest = std::min(sitting.lowest, go.score);
        sitting.highest = std::max(sitting.highest, go.score);
        sitting.mean += (static_cast<double>(go.score) - sitting.mean) / sitting.count;
    }

    /// Moves each of the @p keys up to the first of its sitting, and returns the sittings in that order.
    std::vector<Sitting> gather(std::vector<MatchKey>& keys) const {
        std::vector<Sitting> listed;
        std::vector<MatchKey> gathered(keys.size());
        std::vector<int> nextPlaces(m_sittings.size()); // 0 until a sitting has been given its room
        int end = 0;
        for (const MatchKey& key : keys) {
            const auto go = std::ranges::lower_bound(m_goes, key, {}, &Go::key);
            if (go == m_goes.end() || go->key != key || m_sittings[go->sitting].count == 1) {
                gathered[end++] = key;
                continue;
            }
            int& place = nextPlaces[go->sitting];
            if (place == 0) {
                place = listed.emplace_back(m_sittings[go->sitting]).first = end;
                end += listed.back().count;
            }
            gathered[place++] = key;
        }
        keys = std::move(gathered);
        return listed;
    }

private:
    struct Go {
        MatchKey key;
        std::size_t sitting;
    };

    std::vector<Go> m_goes;
    std::vector<Sitting> m_sittings;
    std::map<std::tuple<const Person*, std::string, std::string>, std::size_t> m_latest;
};

void turnRound(SittingListing& listing) {
    std::ranges::reverse(listing.matches.keys);
    std::ranges::reverse(listing.sittings);
    for (Sitting& sitting : listing.sittings)
        sitting.first = static_cast<int>(listing.matches.keys.size()) - sitting.first - sitting.count;
}

} // namespace

SittingListing listSittings(const HistoryStore& history, const HistoryFilter& filter, HistoryOrder order,
                            const Language& language, const Progress& progress) {
    const bool isOldestFirst = order.column == HistoryColumn::Time && !order.descending;
    order.descending |= isOldestFirst;
    SittingFinder finder;
    SittingListing listing;
    listing.matches = listHistory(history, filter, order, language, progress, [&](MatchRows rows) {
        if (storedGameType(rows.front().game).isSingleGo) {
            finder.add(rows.front());
            ++listing.singleGoesOf[rows.front().game];
        }
    });
    listing.sittings = finder.gather(listing.matches.keys);
    if (isOldestFirst)
        turnRound(listing);
    return listing;
}

Message singleGoesText(const GameType& type, int count) {
    const Message goes = type.labelsMoves             ? message("Sittings", "%1 draw(s)", nullptr, count)
                         : rulesOf(type).hasChoices() ? message("Sittings", "%1 throw(s)", nullptr, count)
                                                      : message("Sittings", "%1 roll(s)", nullptr, count);
    return goes.arg(Message::number(count));
}

Message contentsText(const SittingListing& listing) {
    auto others = static_cast<int>(listing.matches.keys.size());
    std::vector<Message> parts;
    parts.reserve(listing.singleGoesOf.size() + 1);
    for (const auto& [game, count] : listing.singleGoesOf) {
        parts.push_back(singleGoesText(storedGameType(game), count));
        others -= count;
    }
    if (others > 0 || parts.empty())
        parts.insert(parts.begin(),
                     message("Sittings", "%1 match(es)", nullptr, others).arg(Message::number(others)));
    return Message::join(std::move(parts), ", ");
}

} // namespace parlour
