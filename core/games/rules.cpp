#include "core/games/rules.h"

#include "core/compat/released_fields.h"

namespace parlour {

std::shared_ptr<const Coach> Rules::coach(const std::string& setup, const Progress& progress) const {
    std::unique_lock lock(m_solving, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(10)))
        progress.checkStop();
    std::shared_ptr<const Coach>& coach = m_coaches[setup];
    if (!coach)
        coach = makeCoach(setup, progress);
    return coach;
}

const Rules& rulesOf(const GameType& type) {
    return type.link.rules ? *type.link.rules : rulesFromFields(type);
}

} // namespace parlour
