#include "core/lab/ready_designs.h"

#include "core/lab/starters.h"

#include <algorithm>
#include <span>

namespace parlour::lab {
namespace {

Step numbered(Device device, int sides, int draws) {
    Step step{device, {}, draws};
    for (int side = 1; side <= sides; ++side)
        step.entries.push_back({std::to_string(side)});
    return step;
}

/// Those that need version 2 of the format.
std::vector<Design> designsWithStages(const Language& language) {
    const auto word = [&](const Message& text) { return text.render(language); };
    const auto entry = [&](const Message& label, int weight, const char* colour) {
        return Entry{word(label), weight, colour};
    };
    // Two outcomes, and two more whose weights depend on them.
    const auto stages = [&](Device device, const std::array<Message, 2>& names,
                            const std::vector<Entry>& first, const std::vector<Entry>& second,
                            const std::array<int, 4>& weights) {
        std::vector<Step> steps{{Device::Spinner, first, 1, true, word(names[0])},
                                {device, {}, 1, true, word(names[1])}};
        for (std::size_t at = 0; at < weights.size(); ++at) {
            if (weights[at] > 0)
                steps[1].entries.push_back(
                    {second[at % 2].label, weights[at], second[at % 2].colour, {}, {}, first[at / 2].label});
        }
        return steps;
    };
    const auto drawIs = [&](int draw, const Message& label) {
        return Condition{Condition::Form::Draw, word(label), draw};
    };
    const auto chance = [](const Condition& of, const std::optional<Condition>& given = {}) {
        return std::vector<SetQuestion>{{SetQuestion::Kind::Chance, of, given}};
    };
    constexpr const char* red = "#c62b38";
    constexpr const char* blue = "#2f6fc4";
    constexpr const char* gold = "#f7c531";
    constexpr const char* green = "#3c9a5f";
    constexpr const char* purple = "#7b4bb0";
    constexpr const char* orange = "#f08a3c";
    return {
        {.title = word(message("Lab", "Late for school")),
         .question = word(message("Lab", "The bus is late more often in the rain. How often is it late?")),
         .steps = stages(Device::Spinner, {message("Lab", "Weather"), message("Lab", "Bus")},
                         {entry(message("Lab", "rain"), 3, blue), entry(message("Lab", "dry"), 7, gold)},
                         {entry(message("Lab", "late"), 1, red), entry(message("Lab", "on time"), 1, green)},
                         {2, 3, 1, 9}),
         .family = "late-for-school",
         .shown = ChanceStyle::Decimal,
         .questions = chance(drawIs(2, message("Lab", "late")))},
        {.title = word(message("Lab", "A medical test")),
         .question = word(message("Lab", "The test is positive. How likely is it that the patient is ill?")),
         .steps = stages(
             Device::Spinner, {message("Lab", "Patient"), message("Lab", "Test")},
             {entry(message("Lab", "ill"), 1, purple), entry(message("Lab", "well"), 99, green)},
             {entry(message("Lab", "positive"), 1, orange), entry(message("Lab", "negative"), 1, blue)},
             {9, 1, 1, 9}),
         .family = "medical-test",
         .shown = ChanceStyle::Percent,
         .questions = chance(drawIs(1, message("Lab", "ill")), drawIs(2, message("Lab", "positive")))},
        {.title = word(message("Lab", "Pick a bag")),
         .question = word(message("Lab", "The counter is red. Which bag did it come from?")),
         .steps = stages(Device::Bag, {message("Lab", "Bag"), message("Lab", "Counter")},
                         {entry(Message::verbatim("X"), 1, purple), entry(Message::verbatim("Y"), 1, gold)},
                         {entry(message("Lab", "red"), 1, red), entry(message("Lab", "blue"), 1, blue)},
                         {3, 2, 1, 3}),
         .family = "pick-a-bag",
         .questions = chance(drawIs(1, Message::verbatim("X")), drawIs(2, message("Lab", "red")))},
        {.title = word(message("Lab", "Two cards")),
         .question = word(message("Lab", "Two cards are dealt. How likely is it that both are hearts?")),
         .steps = {packOfCards(language, 2)},
         .measure = Measure::Count,
         .of = word(message("Lab", "heart")),
         .family = "two-cards",
         .questions = chance({Condition::Form::Count, word(message("Lab", "heart")), 0, 2, 2})},
        {.title = word(message("Lab", "Three doors")),
         .question = word(message(
             "Lab",
             "One door hides a car. You pick a door, and the host shows a goat behind another. Stay or switch?")),
         .steps = stages(
             Device::Spinner, {message("Lab", "Your first pick"), message("Lab", "The verdict")},
             {entry(message("Lab", "car"), 1, gold), entry(message("Lab", "goat"), 2, purple)},
             {entry(message("Lab", "stay wins"), 1, blue), entry(message("Lab", "switch wins"), 1, orange)},
             {1, 0, 0, 1}),
         .family = "three-doors",
         .questions = chance(drawIs(2, message("Lab", "switch wins")))},
        {.title = word(message("Lab", "Runs in coin flips")),
         .question = word(message("Lab", "In 100 flips, how long is the longest run of one side?")),
         .steps = {{Device::Coin, usualEntries(Device::Coin, language), 100}},
         .measure = Measure::Longest,
         .family = "runs"}};
}

void fillAtRandom(std::span<Entry> entries, const Step& step, Random& random) {
    constexpr std::int64_t usualWeight = 10;
    const auto kinds = static_cast<int>(entries.size());
    for (Entry& entry : entries)
        entry.weight = 1;
    // A die or a coin has one heavy side, or none. The rest share out ten, or as many as they need.
    if (step.device == Device::Die || step.device == Device::Coin) {
        entries[random.below(kinds)].weight += random.below(4);
        return;
    }
    const std::int64_t weight = std::max({usualWeight, std::int64_t{2} * kinds, step.draws});
    for (std::int64_t left = weight - kinds; left > 0;) {
        const int some = 1 + random.below(static_cast<int>(left));
        entries[random.below(kinds)].weight += some;
        left -= some;
    }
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
    std::ranges::move(designsWithStages(language), std::back_inserter(all));
    return all;
}

Topic topicOf(const Design& design) {
    const std::array<std::pair<Message, std::vector<std::string_view>>, 5> topics{
        {{message("Lab", "Counters, coins and spinners"), {"two-counters", "two-coins", "spinner"}},
         {message("Lab", "Dice"), {"difference", "product", "four-rolls", "until-six", "fairground"}},
         {message("Lab", "One thing depends on another"),
          {"late-for-school", "medical-test", "pick-a-bag", "three-doors"}},
         {message("Lab", "Cards and coincidences"), {"two-cards", "aces", "birthdays", "runs"}},
         {message("Lab", "Mysteries"), {"mystery-bag", "mystery-die"}}}};
    int place = 0;
    for (const auto& [title, families] : topics) {
        if (std::ranges::count(families, design.family) > 0)
            return {place, title};
        ++place;
    }
    return {place, message("Lab", "Your own")};
}

Design surprise(Design design, Random& random) {
    for (Step& step : design.steps) {
        for (std::span<Entry> rest = step.entries; const Step& device : step.devices()) {
            fillAtRandom(rest.first(device.entries.size()), step, random);
            rest = rest.subspan(device.entries.size());
        }
    }
    design.mystery = Mystery::behind("");
    return design;
}

bool isRightGuess(const Design& mystery, const Design& guess) {
    const auto fits = [](const Step& truth, const Step& guessed) {
        // Twice the counters give the same chances, unless some stay out.
        const bool countMatters = !truth.replaces && truth.draws > 1;
        const std::int64_t trueWhole = countMatters ? 1 : truth.weight();
        const std::int64_t guessedWhole = countMatters ? 1 : guessed.weight();
        return std::ranges::equal(truth.entries, guessed.entries, [&](const Entry& one, const Entry& other) {
            return one.weight * guessedWhole == other.weight * trueWhole;
        });
    };
    return std::ranges::equal(mystery.steps, guess.steps, [&](const Step& one, const Step& other) {
        return std::ranges::equal(one.devices(), other.devices(), fits);
    });
}

Message describeMeasure(Measure measure, const std::string& of) {
    const std::array words{message("Lab", "What came up, in order"),
                           message("Lab", "How many were “%1”"),
                           message("Lab", "How many different ones"),
                           message("Lab", "The numbers added up"),
                           message("Lab", "The numbers multiplied"),
                           message("Lab", "The highest number"),
                           message("Lab", "The highest less the lowest"),
                           message("Lab", "How many tries until “%1”"),
                           message("Lab", "The longest run")};
    return words.at(static_cast<std::size_t>(measure)).arg(of);
}

} // namespace parlour::lab
