#include "core/exchange/pupil_matching.h"

#include "core/players/near_names.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>
#include <utility>

namespace parlour {
namespace {

using Status = PlannedRow::Status;

/// Where a row's player is looked for, in this order.
enum class Scope { SameClass, NoClass, AnyClass };

class Matching {
public:
    explicit Matching(const std::vector<Player>& roster) : m_roster(roster) {}

    [[nodiscard]] bool isFree(const Player& player) const { return !m_claimed.contains(&player); }

    void claim(PlannedRow& row, const Player& known) {
        const Player listed = std::exchange(row.player, known);
        row.status = Status::Known;
        if (known.getGamerTag().empty())
            row.player.setGamerTag(listed.getGamerTag());
        if (!listed.getClassName().empty())
            row.player.setClassName(listed.getClassName());
        m_claimed.insert(&known);
    }

    void claimByName(const std::vector<PlannedRow*>& rows, Scope scope, bool byTag) {
        const auto keyOf = [&](const Player& player) {
            return std::tuple(player.getName().key(), byTag ? player.getGamerTag() : "",
                              scope == Scope::SameClass ? player.getClassName() : "");
        };
        std::multimap<std::tuple<std::string, std::string, std::string>, const Player*> free;
        for (const Player& player : m_roster) {
            if (isFree(player) && (scope != Scope::NoClass || player.getClassName().empty()))
                free.emplace(keyOf(player), &player);
        }
        for (PlannedRow* row : rows) {
            if (free.empty() || row->status != Status::New ||
                (scope == Scope::AnyClass && !row->player.getClassName().empty()))
                continue;
            const auto key = keyOf(row->player);
            if (const auto found = free.lower_bound(key); found != free.end() && found->first == key)
                claim(*row, *free.extract(found).mapped());
        }
    }

private:
    const std::vector<Player>& m_roster;
    std::set<const Player*> m_claimed;
};

/// "7a" joins 7A.
void spellClassesAlike(std::vector<PlannedRow>& plan, const std::vector<Player>& roster) {
    std::map<std::string, std::string> spellings;
    const auto spellingOf = [&](const Player& player) {
        return spellings.try_emplace(foldCase(player.getClassName()), player.getClassName()).first->second;
    };
    std::ranges::for_each(roster, spellingOf);
    for (PlannedRow& row : plan)
        row.player.setClassName(spellingOf(row.player));
}

} // namespace

void matchPupils(std::vector<PlannedRow>& plan, const std::vector<Player>& roster,
                 const std::map<std::size_t, std::string>& identities) {
    spellClassesAlike(plan, roster);
    Matching matching(roster);
    std::vector<PlannedRow*> open;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const auto said = identities.find(index);
        if (plan[index].status != Status::New)
            continue;
        if (said == identities.end())
            open.push_back(&plan[index]);
        else if (const auto known = std::ranges::find(roster, said->second, &Player::getId);
                 known != roster.end() && matching.isFree(*known))
            matching.claim(plan[index], *known);
    }
    // Namesakes are told apart by their class first, then by their tags, and only then by their order.
    for (const Scope scope : {Scope::SameClass, Scope::NoClass, Scope::AnyClass}) {
        for (const bool byTag : {true, false})
            matching.claimByName(open, scope, byTag);
    }
    const NearNames near(roster);
    for (PlannedRow* row : open) {
        const Player* meant = row->status != Status::New
                                  ? nullptr
                                  : near.find(row->player.getName(), row->player.getClassName(),
                                              [&](const Player& each) { return matching.isFree(each); });
        row->nearId = meant ? meant->getId() : "";
    }
}

} // namespace parlour
