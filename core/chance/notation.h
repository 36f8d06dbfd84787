#pragma once

#include "core/text/error.h"

namespace parlour {

/// Like dice that are rolled together, such as the "4d6kh3" of "4d6kh3+2".
struct DiceTerm {
    int sign = 1;             ///< −1 if the term is subtracted.
    int count = 1;            ///< How many are rolled.
    std::vector<int> faces;   ///< One for each side, rising; they may repeat.
    int keep = 1;             ///< How many of the dice score.
    bool keepsHighest = true; ///< Whether the highest or the lowest score.
    std::string die;          ///< One of these dice as it was written, such as "d6".

    /// Whether some faces are likelier than others.
    [[nodiscard]] bool isLoaded() const;
    /// One of these dice, in the usual way of writing it: "d100" for "d%".
    [[nodiscard]] std::string usualDie() const;

    /// Equal dice, however they were written.
    bool operator==(const DiceTerm& other) const {
        return sign == other.sign && count == other.count && faces == other.faces && keep == other.keep &&
               keepsHighest == other.keepsHighest;
    }
};

/// Dice notation that is a plain sum, once it has been read. Formula holds any.
struct Notation {
    static constexpr int lengthLimit = 200;      ///< Characters.
    static constexpr int diceLimit = 1000;       ///< Dice, in all terms together.
    static constexpr int sidesLimit = 1000;      ///< Sides of one die.
    static constexpr int valueLimit = 1'000'000; ///< The size of a face or a constant.

    std::vector<DiceTerm> terms; ///< In the order written.
    std::int64_t constant = 0;   ///< The plain numbers, added up.
    std::string text;            ///< As written, without spaces and in one case.

    /// How many dice are rolled.
    [[nodiscard]] int diceCount() const;
    /// The smallest total.
    [[nodiscard]] std::int64_t lowest() const;
    /// The largest total.
    [[nodiscard]] std::int64_t highest() const;

    /// The same text for every way of writing these dice: "2d6" for "1d6+D6+0". It names them, and need not
    /// roll them in the order written.
    [[nodiscard]] std::string usualText() const;

    /// Equal dice, however they were written: "d6" and "1D6".
    bool operator==(const Notation& other) const {
        return terms == other.terms && constant == other.constant;
    }
};

/// A mistake in dice notation, and where it is.
class NotationError : public Error {
public:
    /// @p position counts characters from 0.
    NotationError(const Message& problem, int position);

    /// The character at which the mistake starts, counted from 0.
    [[nodiscard]] int position() const { return m_position; }

private:
    int m_position;
};

/// Reads notation such as "4d6kh3 - d{0,1} + 2". Throws NotationError, for what only parseFormula() can read
/// too.
Notation parseNotation(std::string_view text);

} // namespace parlour
