#include "core/games/rock_paper_scissors/hand.h"

#include "core/text/error.h"
#include "core/text/unicode.h"

namespace parlour {

Outcome Round::outcome() const {
    constexpr std::array byLead{Outcome::Tie, Outcome::Win, Outcome::Loss};
    return byLead[static_cast<std::size_t>(static_cast<int>(player) - static_cast<int>(computer) + 3) % 3];
}

Message toString(Hand hand) {
    return hand == Hand::Rock    ? message("RockPaperScissors", "rock")
           : hand == Hand::Paper ? message("RockPaperScissors", "paper")
                                 : message("RockPaperScissors", "scissors");
}

Hand parseHand(std::string_view text, const Language& language) {
    const std::string word = foldCase(trim(text));
    for (const Hand hand : allHands) {
        if (word == toString(hand).render() || word == foldCase(toString(hand).render(language)))
            return hand;
    }
    throw Error(message("RockPaperScissors", "Please type rock, paper or scissors."));
}

} // namespace parlour
