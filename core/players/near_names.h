#pragma once

#include "core/players/player.h"

#include <optional>
#include <unordered_map>

namespace parlour {

/// Finds whom a name may have been meant for. It sees through accents, the order of the words, one wrong,
/// missing or swapped letter, and a first name that stands alone.
class NearNames {
public:
    /// @p roster must outlive it.
    explicit NearNames(const std::vector<Player>& roster);

    /// Somebody near who is @p eligible, of that class if there is one; null if nobody is near.
    [[nodiscard]] const Player* find(const Name& name, const std::string& className,
                                     const std::function<bool(const Player&)>& eligible) const;

private:
    std::unordered_map<std::string, std::vector<const Player*>> m_bySpelling;
};

} // namespace parlour
