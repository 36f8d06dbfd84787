#include "core/lab/ready_designs.h"

#include <algorithm>

namespace parlour::lab {
namespace {

Step numbered(Device device, int sides, int draws) {
    Step step{device, {}, draws};
    for (int side = 1; side <= sides; ++side)
        step.entries.push_back({std::to_string(side)});
    return step;
}

} // namespace

std::vector<Entry> usualEntries(Device device, const Language& language) {
    if (device == Device::Coin)
        return {{message("Lab", "heads").render(language), 1, "#f7c531"},
                {message("Lab", "tails").render(language), 1, "#5b6470"}};
    return numbered(device, device == Device::Die ? 6 : 0, 1).entries;
}

std::vector<Design> readyDesigns(const Language& language) {
    const auto word = [&](const Message& text) { return text.render(language); };
    const auto red = [&](int weight) { return Entry{word(message("Lab", "red")), weight, "#c62b38"}; };
    const auto blue = [&](int weight) { return Entry{word(message("Lab", "blue")), weight, "#2f6fc4"}; };
    const auto yellow = [&](int weight) { return Entry{word(message("Lab", "yellow")), weight, "#f7c531"}; };
    const Entry ace{word(message("Lab", "ace")), 4, "#c62b38"};
    std::vector<Design> all;
    const auto add = [&](const char* family, const Message& title, const Message& question, Step step,
                         Measure measure, const std::string& of = {}) -> Design& {
        all.push_back({word(title), word(question), {std::move(step)}, measure, of, {}, {}, family});
        return all.back();
    };
    add("two-counters", message("Lab", "Two counters from a bag"),
        message("Lab", "Is one of each likelier than two the same?"),
        {Device::Bag, {red(3), blue(2)}, 2, false}, Measure::Sequence);
    add("two-coins", message("Lab", "Two coins"),
        message("Lab", "Are no heads, one head and two heads equally likely?"),
        {Device::Coin, usualEntries(Device::Coin, language), 2}, Measure::Count,
        word(message("Lab", "heads")));
    add("spinner", message("Lab", "An unequal spinner"),
        message("Lab", "There are three colours. Is each a third?"),
        {Device::Spinner, {red(3), blue(2), yellow(1)}}, Measure::Sequence);
    add("difference", message("Lab", "The difference of two dice"),
        message("Lab", "Which difference comes up most?"), numbered(Device::Die, 6, 2), Measure::Range);
    add("product", message("Lab", "The product of two dice"),
        message("Lab", "Is an even product as likely as an odd one?"), numbered(Device::Die, 6, 2),
        Measure::Product);
    add("four-rolls", message("Lab", "A six in four rolls"),
        message("Lab", "Would you bet on at least one six?"), numbered(Device::Die, 6, 4), Measure::Count,
        "6");
    add("until-six", message("Lab", "Rolls until a six"),
        message("Lab", "On which roll is the first six likeliest?"), numbered(Device::Die, 6, 24),
        Measure::Until, "6");
    add("birthdays", message("Lab", "Shared birthdays"),
        message("Lab", "Will 30 pupils have 30 different birthdays?"), numbered(Device::Spinner, 365, 30),
        Measure::Different);
    add("aces", message("Lab", "Aces in a hand"),
        message("Lab", "How many aces are there in 13 cards from 52?"),
        {Device::Bag, {ace, {word(message("Lab", "other")), 48, "#5b6470"}}, 13, false}, Measure::Count,
        ace.label);
    add("fairground", message("Lab", "A fairground game"),
        message("Lab", "Pay 2, and win 3, 6 or 20 for one, two or three sixes. Is it worth playing?"),
        numbered(Device::Die, 6, 3), Measure::Count, "6")
        .wager = Wager{2, {{"1", 3}, {"2", 6}, {"3", 20}}};
    add("mystery-bag", message("Lab", "A mystery bag"),
        message("Lab", "There are ten counters. How many of each colour?"),
        {Device::Bag, {red(1), blue(1), yellow(1)}}, Measure::Sequence)
        .mystery = Mystery();
    add("mystery-die", message("Lab", "A mystery die"), message("Lab", "Is it loaded, and if so, how?"),
        numbered(Device::Die, 6, 1), Measure::Sum)
        .mystery = Mystery();
    return all;
}

Design surprise(Design design, Random& random) {
    constexpr std::int64_t usualWeight = 10;
    for (Step& step : design.steps) {
        const auto kinds = static_cast<int>(step.entries.size());
        for (Entry& entry : step.entries)
            entry.weight = 1;
        // A die or a coin has one heavy side, or none. The rest share out ten, or as many as they need.
        if (step.device == Device::Die || step.device == Device::Coin) {
            step.entries[random.below(kinds)].weight += random.below(4);
            continue;
        }
        const std::int64_t weight = std::max({usualWeight, std::int64_t{2} * kinds, step.draws});
        for (std::int64_t left = weight - kinds; left > 0;) {
            const int some = 1 + random.below(static_cast<int>(left));
            step.entries[random.below(kinds)].weight += some;
            left -= some;
        }
    }
    design.mystery = Mystery::behind("");
    return design;
}

Message describeMeasure(Measure measure, const std::string& of) {
    const std::array words{
        message("Lab", "What came up, in order"),      message("Lab", "How many were “%1”"),
        message("Lab", "How many different ones"),     message("Lab", "The numbers added up"),
        message("Lab", "The numbers multiplied"),      message("Lab", "The highest number"),
        message("Lab", "The highest less the lowest"), message("Lab", "How many tries until “%1”")};
    return words.at(static_cast<std::size_t>(measure)).arg(of);
}

} // namespace parlour::lab
