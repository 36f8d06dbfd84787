#include "core/lab/branching.h"

#include <cmath>
#include <utility>

namespace parlour::lab {

Branching::Branching(const Design& design) {
    std::vector<const Entry*> entries;
    for (std::size_t step = 0; step < design.steps.size(); ++step) {
        for (const Entry& entry : design.steps[step].entries) {
            const auto number = static_cast<int>(entries.size());
            if (m_branches.empty() || m_branches.back().step != step || entry.after != entries.back()->after)
                m_branches.push_back({step, number});
            m_branches.back().end = number + 1;
            m_branches.back().weight += entry.weight;
            m_places.push_back({m_branches.size() - 1});
            entries.push_back(&entry);
        }
    }
    // From the end, since the orders of a branch are made of those of the branches that follow it.
    std::map<std::string_view, std::size_t> following;
    std::map<std::string_view, std::size_t> ofThisStep;
    std::size_t firstFollowing = m_branches.size();
    for (std::size_t index = m_branches.size(); index-- > 0;) {
        Branch& branch = m_branches[index];
        if (index + 1 < m_branches.size() && m_branches[index + 1].step != branch.step) {
            following = std::exchange(ofThisStep, {});
            firstFollowing = index + 1;
        }
        ofThisStep[entries[branch.first]->after] = index;
        for (int number = branch.first; number < branch.end; ++number) {
            const auto own = following.find(entries[number]->label);
            Place& place = m_places[number];
            place.next = own == following.end() ? firstFollowing : own->second;
            place.ordersBefore = branch.fromLast;
            branch.fromLast += place.next < m_branches.size() ? m_branches[place.next].sequences : 1;
        }
        branch.sequences =
            branch.fromLast *
            std::pow(branch.end - branch.first, static_cast<double>(design.steps[branch.step].draws - 1));
    }
}

} // namespace parlour::lab
