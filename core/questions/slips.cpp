#include "core/questions/slips.h"

#include <array>

namespace parlour::quiz {

const SlipWords& wordsOf(Slip slip) {
    static const auto all = std::to_array<SlipWords>(
        {{"complement", message("Slips", "gave the opposite chance"),
          message("Slips", "That would be right if the question asked for the opposite."),
          message("Slips", "Did you count when it happens, or when it does not?")},
         {"put-back", message("Slips", "put the first one back"),
          message("Slips", "That would be right if the first one went back in."),
          message("Slips", "After the first draw, how many are left?")},
         {"one-order", message("Slips", "counted one way only"),
          message("Slips", "That would be right if there were only one way for it to happen."),
          message("Slips", "List every way. Which have you left out?")},
         {"added", message("Slips", "added along the branches"),
          message("Slips", "That would be right if the chances along a path were added."),
          message("Slips", "When one thing must follow another, is that likelier than the first alone?")},
         {"equally-likely", message("Slips", "took all as equally likely"),
          message("Slips", "That would be right if every outcome were as likely as any other."),
          message("Slips", "Look again. Do some come up more easily than others?")},
         {"overlap", message("Slips", "counted the overlap twice"),
          message("Slips", "That would be right if they could never happen together."),
          message("Slips", "Have you counted anything twice?")},
         {"reversed", message("Slips", "turned “given” round"),
          message("Slips", "That would be right if the question were the other way round."),
          message("Slips", "Which of the two is known already?")},
         {"joint", message("Slips", "took “given” for “and”"),
          message("Slips", "That would be right if the question asked for both together."),
          message("Slips", "Something is known already. Out of which cases should you count?")},
         {"unconditional", message("Slips", "left out what is given"),
          message("Slips", "That would be right if nothing were known already."),
          message("Slips", "Which cases are ruled out by what you are told?")}});
    return all.at(static_cast<std::size_t>(slip));
}

} // namespace parlour::quiz
