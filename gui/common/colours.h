#pragma once

#include <QColor>

/// The colours of the table and its pieces, which are the same in the light and the dark theme.
namespace parlour::colours {

inline constexpr QColor feltCentre(0x1F, 0x6E, 0x53); ///< Under the lamp.
inline constexpr QColor feltEdge(0x12, 0x45, 0x35);   ///< At the rim, and behind fields.
inline constexpr QColor feltButton(0x2C, 0x68, 0x55); ///< Quiet buttons.
inline constexpr QColor chalk(0xFF, 0xFF, 0xFF);      ///< Text on the felt.
inline constexpr QColor softChalk(0xDC, 0xEE, 0xE6);  ///< Lesser text on the felt.
inline constexpr QColor gold(0xF8, 0xC6, 0x33);       ///< Yellow cards, the main button and the winner.
inline constexpr QColor paleGold(0xFF, 0xE0, 0x82);   ///< Gold that is light enough for small text.
inline constexpr QColor red(0xB8, 0x24, 0x2E);        ///< Red cards and apples; far darker than gold.
inline constexpr QColor ink(0x1D, 0x20, 0x25);        ///< Pips, and text on light pieces.
inline constexpr QColor ivory(0xFC, 0xFA, 0xF2);      ///< Dice and gloves.
inline constexpr QColor blush(0xFD, 0xE4, 0xE1);      ///< Behind a problem.
inline constexpr QColor darkRed(0x86, 0x14, 0x14);    ///< The text of a problem.
inline constexpr QColor shade(0, 0, 0, 56);           ///< Shadows and trays.

} // namespace parlour::colours
