#pragma once

namespace parlour {

/// The colour and the picture that a player has chosen. The numbers are stored, so they never change.
struct Portrait {
    int colour = 0;  ///< From 1; 0 leaves it to the player's ID.
    int picture = 0; ///< From 1; 0 shows the player's initials.

    /// Compares both.
    bool operator==(const Portrait&) const = default;
};

} // namespace parlour
