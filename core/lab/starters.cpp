#include "core/lab/starters.h"

#include "core/lab/ready_designs.h"

namespace parlour::lab {

std::vector<Starter> starters(const Language& language) {
    const auto word = [&](const Message& text) { return text.render(language); };
    const auto start = [&](std::vector<Step> steps, Measure measure = Measure::Sequence,
                           std::string of = {}) {
        return Design{word(message("Lab", "My experiment")), "", std::move(steps), measure, std::move(of)};
    };
    const std::vector<Entry> colours{{word(message("Lab", "red")), 1, "#c62b38"},
                                     {word(message("Lab", "blue")), 1, "#2f6fc4"}};
    Step bag{Device::Bag, colours, 2, false};
    bag.entries[0].weight = bag.entries[1].weight = 2;
    Step second{Device::Spinner, {}};
    for (const Entry& before : colours) {
        second.entries.push_back({word(message("Lab", "win")), 1, "#3c9a5f", {}, {}, before.label});
        second.entries.push_back({word(message("Lab", "lose")), 1, "#f08a3c", {}, {}, before.label});
    }
    return {{message("Lab", "A spinner"), start({{Device::Spinner, colours}})},
            {message("Lab", "Counters from a bag"), start({bag})},
            {message("Lab", "Coins"), start({{Device::Coin, usualEntries(Device::Coin, language), 2}})},
            {message("Lab", "Dice"),
             start({{Device::Die, usualEntries(Device::Die, language), 2}}, Measure::Sum)},
            {message("Lab", "Cards"),
             start({packOfCards(language, 2)}, Measure::Count, word(message("Lab", "red")))},
            {message("Lab", "One thing depends on another"), start({{Device::Spinner, colours}, second})}};
}

Step packOfCards(const Language& language, int draws) {
    struct Name {
        Message mark;
        Message tag;
    };
    std::vector<Name> ranks{{message("Cards", "A"), message("Lab", "ace")}};
    for (int pips = 2; pips <= 10; ++pips)
        ranks.push_back({Message::verbatim(std::to_string(pips)), Message::verbatim(std::to_string(pips))});
    ranks.insert(ranks.end(), {{message("Cards", "J"), message("Lab", "jack")},
                               {message("Cards", "Q"), message("Lab", "queen")},
                               {message("Cards", "K"), message("Lab", "king")}});
    const std::array<Name, 4> suits{{{Message::verbatim("♠"), message("Lab", "spade")},
                                     {Message::verbatim("♥"), message("Lab", "heart")},
                                     {Message::verbatim("♦"), message("Lab", "diamond")},
                                     {Message::verbatim("♣"), message("Lab", "club")}}};
    Step pack{Device::Bag, {}, draws, false, message("Lab", "Card").render(language)};
    for (const Name& suit : suits) {
        const bool isRed = &suit == &suits[1] || &suit == &suits[2];
        const Message colour = isRed ? message("Lab", "red") : message("Lab", "black");
        for (std::int64_t value = 0; const Name& rank : ranks)
            pack.entries.push_back(
                {rank.mark.render(language) + suit.mark.render(),
                 1,
                 isRed ? "#c62b38" : "#1d2025",
                 ++value,
                 {rank.tag.render(language), suit.tag.render(language), colour.render(language)}});
    }
    return pack;
}

} // namespace parlour::lab
