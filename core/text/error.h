#pragma once

#include "core/text/message.h"

#include <stdexcept>

namespace parlour {

/// A refusal or failure that the user should read. Whoever throws it has changed nothing.
class Error : public std::runtime_error {
public:
    /// what() is the English wording of @p reason.
    explicit Error(Message reason) : std::runtime_error(reason.render()), m_reason(std::move(reason)) {}

    /// The cause, ready to be translated.
    [[nodiscard]] const Message& reason() const { return m_reason; }

private:
    Message m_reason;
};

/// Gives what @p work gives. If that throws an Error, the @p place is put before its reason: "Step 2: …".
template <class Work>
auto within(const Message& place, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(message("Games", "%1: %2").arg(place).arg(error.reason()));
    }
}

} // namespace parlour
