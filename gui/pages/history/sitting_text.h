#pragma once

#include "core/statistics/sittings.h"

#include <QCoreApplication>

namespace parlour {

/// A sitting in words.
class SittingText {
    Q_DECLARE_TR_FUNCTIONS(parlour::SittingText)

public:
    /// @p match is any one of the @p sitting's, and gives the game, the setup and the player.
    SittingText(const Sitting& sitting, const Match& match);

    /// "Ann · 37 rolls".
    [[nodiscard]] QString player() const;
    /// "12 won, 10 lost, 8 tied"; empty in a game that nobody wins.
    [[nodiscard]] QString outcomes() const;
    /// "2 to 12"; empty where a score only stands for a result.
    [[nodiscard]] QString scores() const;
    /// For a screen reader: when, what, and whether it @p isOpen.
    [[nodiscard]] QString spoken(bool isOpen) const;
    /// All that is known of it, in a few lines.
    [[nodiscard]] QString summary() const;

private:
    Sitting m_sitting;
    const GameType& m_type;
    std::string m_setup;
    Name m_player;
};

/// A @p time, in seconds since 1970, as the reader's local date and time.
QString localTimeText(std::int64_t time);

} // namespace parlour
