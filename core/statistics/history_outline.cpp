#include "core/statistics/history_outline.h"

#include <algorithm>

namespace parlour {

HistoryOutline::HistoryOutline(std::vector<MatchKey> keys, std::vector<Sitting> sittings)
    : m_keys(std::move(keys)), m_sittings(std::move(sittings)) {
    int saved = 0; // rows, by the sittings so far
    m_places.reserve(m_sittings.size());
    for (const Sitting& sitting : m_sittings) {
        m_places.push_back({sitting.first - saved, false});
        saved += sitting.count - 1;
    }
    m_rowCount = static_cast<int>(m_keys.size()) - saved;
}

HistoryOutline::Row HistoryOutline::at(int row) const {
    const auto above = std::ranges::upper_bound(m_places, row, {}, &Place::row) - m_places.begin();
    if (above == 0)
        return {Kind::Match, row};
    const Sitting& sitting = m_sittings[above - 1];
    const Place& place = m_places[above - 1];
    if (row == place.row)
        return {place.isOpen ? Kind::OpenSitting : Kind::ClosedSitting, sitting.first, &sitting, row};
    const int key = sitting.first + (place.isOpen ? 0 : sitting.count) + (row - place.row - 1);
    return key < sitting.first + sitting.count ? Row{Kind::MatchInSitting, key, &sitting, place.row}
                                               : Row{Kind::Match, key};
}

std::vector<MatchKey> HistoryOutline::keysIn(std::vector<Span> spans) const {
    std::ranges::sort(spans, {}, &Span::top);
    std::vector<MatchKey> keys;
    int taken = 0;
    for (const Span& span : spans) {
        const Row last = at(span.bottom);
        const int begin = std::max(taken, at(span.top).key);
        taken = std::max(taken, last.sittingRow >= span.top ? last.sitting->first + last.sitting->count
                                                            : last.key + 1);
        keys.insert(keys.end(), m_keys.begin() + begin, m_keys.begin() + taken);
    }
    return keys;
}

void HistoryOutline::toggle(int row) {
    const auto place = std::ranges::lower_bound(m_places, row, {}, &Place::row);
    place->isOpen = !place->isOpen;
    const int added = m_sittings[place - m_places.begin()].count * (place->isOpen ? 1 : -1);
    std::for_each(place + 1, m_places.end(), [added](Place& later) { later.row += added; });
    m_rowCount += added;
}

} // namespace parlour
