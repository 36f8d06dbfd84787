#include "gui/common/log_text.h"

#include "core/text/error.h"

#include <typeinfo>

namespace parlour {

std::string logTextOf(const std::exception& error) {
    const auto* ours = dynamic_cast<const Error*>(&error);
    return ours ? logTextOf(ours->reason()) : typeid(error).name();
}

std::string logTextOf(const Message& reason) {
    Language withoutNames;
    withoutNames.embed = [](const std::string&) { return "…"; };
    return reason.render(withoutNames);
}

} // namespace parlour
