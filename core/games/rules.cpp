#include "core/games/rules.h"

#include "core/compat/released_fields.h"

namespace parlour {

const Rules& rulesOf(const GameType& type) {
    return type.link.rules ? *type.link.rules : rulesFromFields(type);
}

} // namespace parlour
