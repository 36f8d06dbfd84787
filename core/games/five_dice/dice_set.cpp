#include "core/games/five_dice/dice_set.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace parlour::five_dice {
namespace {

using Faces = std::vector<int>;

int differentFaces(const Faces& rising) {
    int different = 0;
    for (std::size_t die = 0; die < rising.size(); ++die)
        different += die == 0 || rising[die] != rising[die - 1];
    return different;
}

std::tuple<std::size_t, int, const Faces&> orderOf(const Faces& faces) {
    return {faces.size(), differentFaces(faces), faces};
}

const std::vector<Faces>& allSets() {
    static const std::vector<Faces> all = [] {
        std::vector<Faces> sets(1);
        for (int keep = 0; keep < keepCount; ++keep) {
            for (int face = sets[keep].empty() ? 1 : sets[keep].back(); face <= faceCount; ++face) {
                sets.push_back(sets[keep]);
                sets.back().push_back(face);
            }
        }
        std::ranges::sort(sets, {}, orderOf);
        return sets;
    }();
    return all;
}

} // namespace

DiceSet DiceSet::of(const std::vector<int>& faces) {
    Faces rising = faces;
    std::ranges::sort(rising);
    return DiceSet(static_cast<int>(std::ranges::lower_bound(allSets(), orderOf(rising), {}, orderOf) -
                                    allSets().begin()));
}

const std::vector<int>& DiceSet::faces() const {
    return allSets().at(m_number);
}

int DiceSet::count(int face) const {
    return static_cast<int>(std::ranges::count(faces(), face));
}

int DiceSet::ways() const {
    constexpr std::array factorial{1, 1, 2, 6, 24, 120};
    int orders = factorial.at(size());
    for (int face = 1; face <= faceCount; ++face)
        orders /= factorial.at(count(face));
    return orders;
}

std::string DiceSet::text(std::string_view separator) const {
    std::string digits;
    for (const int face : faces())
        digits.append(digits.empty() ? "" : separator).append(std::to_string(face));
    return digits;
}

DiceSet DiceSet::with(DiceSet others) const {
    int number = m_number;
    for (const int face : others.faces())
        number = static_cast<int>(neighbours().larger.at(number)[face - 1]);
    return DiceSet(number);
}

DiceSet DiceSet::without(DiceSet others) const {
    Faces rest;
    std::ranges::set_difference(faces(), others.faces(), std::back_inserter(rest));
    return of(rest);
}

const std::vector<DiceSet>& DiceSet::keeps() const {
    static const auto bySet = [] {
        std::array<std::vector<DiceSet>, setCount> all;
        for (int number = 0; number < keepCount; ++number) {
            const DiceSet keep(number);
            for (int rest = 0; rest < firstOfSize(diceCount - keep.size() + 1); ++rest)
                all[keep.with(DiceSet(rest)).number()].push_back(keep);
        }
        return all;
    }();
    return bySet.at(m_number);
}

const Neighbours& neighbours() {
    static const Neighbours all = [] {
        Neighbours found;
        for (int set = 0; set < setCount; ++set) {
            const Faces& faces = allSets()[set];
            for (int face = faceCount; set < keepCount && face >= 1; --face) {
                Faces more = faces;
                more.push_back(face);
                const int larger = DiceSet::of(more).number();
                found.larger[set].push(larger);
                found.smaller[larger].push(set);
            }
            found.end[faces.size()][differentFaces(faces)] = set + 1;
        }
        return found;
    }();
    return all;
}

} // namespace parlour::five_dice
