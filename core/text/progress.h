#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace parlour {

/// Unwinds long work that was asked to stop.
class Cancelled : public std::exception {};

/// What long work tells its caller, and how the caller stops it. An empty one does neither.
struct Progress {
    std::stop_token stop;                 ///< Set by the caller to cancel.
    std::function<void(double)> listener; ///< Hears the fraction done, from 0 to 1.

    /// Throws Cancelled once a stop has been requested.
    void checkStop() const {
        if (stop.stop_requested())
            throw Cancelled();
    }

    /// For one stage of the work, which runs from the fraction @p from to @p to. It must not outlive this.
    [[nodiscard]] Progress part(double from, double to) const {
        return {stop, [this, from, to](double fraction) { report(from + fraction * (to - from)); }};
    }

    /// Passes on how far the work is, after checkStop().
    void report(double fraction) const {
        checkStop();
        if (listener)
            listener(fraction);
    }
};

} // namespace parlour
