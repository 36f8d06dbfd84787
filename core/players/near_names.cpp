#include "core/players/near_names.h"

#include "core/text/unicode.h"

#include <iterator>
#include <numeric>
#include <set>
#include <sstream>

namespace parlour {
namespace {

/// The plain name, and then that without each of its letters. Two names that are one slip apart share one.
std::vector<std::string> spellingsOf(const std::string& name) {
    constexpr std::size_t shortest = 5; // or Tom would be taken for Tim
    std::istringstream input(plainWords(name));
    const std::multiset<std::string> words(std::istream_iterator<std::string>(input), {});
    const std::string plain = std::accumulate(words.begin(), words.end(), std::string());
    std::vector<std::string> all(plain.empty() ? 0 : 1, plain);
    for (std::size_t at = 0; plain.size() >= shortest && at < plain.size(); ++at)
        all.push_back(std::string(plain).erase(at, 1));
    return all;
}

} // namespace

NearNames::NearNames(const std::vector<Player>& roster) {
    for (const Player& player : roster) {
        if (player.getName().isStarter())
            continue;
        for (const std::string& spelling : spellingsOf(player.getName().getFullName()))
            m_bySpelling[spelling].push_back(&player);
        if (const std::vector<std::string> first = spellingsOf(player.getName().getFirstName());
            !first.empty())
            m_bySpelling[first.front()].push_back(&player);
    }
}

const Player* NearNames::find(const Name& name, const std::string& className,
                              const std::function<bool(const Player&)>& eligible) const {
    constexpr std::size_t mostTried =
        50; // of one spelling, or 10,000 namesakes would each try all the others
    const Player* nearest = nullptr;
    for (const std::string& spelling : spellingsOf(name.getFullName())) {
        const auto found = m_bySpelling.find(spelling);
        for (std::size_t at = 0;
             found != m_bySpelling.end() && at < std::min(found->second.size(), mostTried); ++at) {
            const Player* player = found->second[at];
            if (eligible(*player) &&
                (!nearest || (nearest->getClassName() != className && player->getClassName() == className)))
                nearest = player;
        }
    }
    return nearest;
}

} // namespace parlour
