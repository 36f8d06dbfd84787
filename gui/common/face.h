#pragma once

#include "core/games/match.h"
#include "core/players/computer.h"
#include "core/players/player.h"

#include <QColor>
#include <QIcon>

namespace parlour {

/// The first few @p characters of @p text, as a reader counts them.
QString startOf(const QString& text, int characters);

/// A player's colour, with their picture or monogram. Unless they have chosen it, the colour follows from
/// their ID, so it is the same on every computer.
class Face {
public:
    /// Nobody's.
    Face() = default;
    /// A computer is a robot. Its colour is grey, as is that of a deleted player.
    Face(std::string_view playerId, Name name, Portrait portrait = {});
    /// That of whoever sits there.
    explicit Face(const Seat& seat) : Face(seat.playerId, seat.name, seat.portrait) {}
    /// That of a @p player.
    explicit Face(const Player& player) : Face(player.getId(), player.getName(), player.getPortrait()) {}

    /// Dark enough for white text.
    [[nodiscard]] QColor colour() const { return m_colour; }
    /// The same, for lines on that @p paper.
    [[nodiscard]] QColor inkOn(const QColor& paper) const {
        return paper.lightness() < 128 ? m_colour.lighter(170) : m_colour;
    }
    /// "ZN" for Zoë Núñez, and "Zo" for Zoë.
    [[nodiscard]] QString monogram() const;
    /// As a disc in the middle of @p box.
    void paint(QPainter& painter, const QRectF& box) const;
    /// The same, for a list.
    [[nodiscard]] QIcon icon() const;

private:
    Name m_name;
    std::optional<Skill> m_skill;
    int m_picture = 0;
    QColor m_colour{0x5B, 0x64, 0x70};
};

} // namespace parlour
