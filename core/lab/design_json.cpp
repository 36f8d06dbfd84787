#include "core/lab/design_json.h"

#include "core/chance/random.h"
#include "core/text/json_fields.h"
#include "core/text/unicode.h"

#include <charconv>

namespace parlour::lab {
namespace {

constexpr int version = 1;
constexpr std::array<std::string_view, 4> devices{"coin", "die", "spinner", "bag"};
constexpr std::array<std::string_view, 8> measures{"sequence", "count",   "different", "sum",
                                                   "product",  "highest", "range",     "until"};

Step readStep(const Fields& fields) {
    Step step{static_cast<Device>(fields.oneOf("device", devices)),
              {},
              fields.has("draws") ? fields.whole("draws") : 1};
    step.replaces = step.device != Device::Bag || fields.flag("replace", true);
    for (const Json& outcome : fields.list("outcomes")) {
        const Fields entry(outcome);
        std::string colour = toLower(entry.textOrEmpty("colour"));
        if (colour.size() == 4 && colour[0] == '#')
            colour = {'#', colour[1], colour[1], colour[2], colour[2], colour[3], colour[3]};
        step.entries.push_back({entry.text("label"), entry.has("weight") ? entry.whole("weight") : 1, colour,
                                entry.has("value") ? std::optional(entry.whole("value")) : std::nullopt});
    }
    return step;
}

// A veil is words of 64 bits in hexadecimal: the salt, the hash of the word, and each weight under a mask.
constexpr std::size_t veilDigits = 16;

std::string veilOf(const Design& design) {
    std::string veil;
    const auto add = [&](std::uint64_t word) {
        for (std::size_t digit = veilDigits; digit-- > 0;)
            veil += "0123456789abcdef"[word >> 4 * digit & 15];
    };
    add(design.mystery->salt);
    add(design.mystery->wordHash);
    Random masks(design.mystery->salt);
    for (const Step& step : design.steps) {
        for (const Entry& entry : step.entries)
            add(static_cast<std::uint64_t>(entry.weight) ^ masks.next());
    }
    return veil;
}

void liftVeil(std::string_view veil, Design& design) {
    const auto require = [](bool isSound) {
        if (!isSound)
            throw Error(message("Lab", "The mystery does not fit its outcomes. The file has been changed."));
    };
    const auto next = [&] {
        std::uint64_t word = 0;
        require(veil.size() >= veilDigits &&
                std::from_chars(veil.data(), veil.data() + veilDigits, word, 16).ptr ==
                    veil.data() + veilDigits);
        veil.remove_prefix(veilDigits);
        return word;
    };
    design.mystery = Mystery{next(), next()};
    Random masks(design.mystery->salt);
    for (Step& step : design.steps) {
        for (Entry& entry : step.entries) {
            entry.weight = static_cast<std::int64_t>(next() ^ masks.next());
            require(entry.weight >= 1 && entry.weight <= Design::weightLimit);
        }
    }
    require(veil.empty());
}

Json parseJson(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw Error(
            message(
                "Lab",
                "This is not an experiment file, or it has a mistake in line %1. Look for a missing or extra comma, bracket or quotation mark.")
                .arg(1 + std::ranges::count(text.substr(0, error.byte - 1), '\n')));
    } catch (const Json::out_of_range&) {
        throw Error(message("Lab", "A number in it is too large."));
    }
}

} // namespace

void checkFileSize(std::size_t bytes) {
    if (bytes > fileLimit)
        throw Error(message("Lab", "An experiment file can have at most 1 MB."));
}

Design parseDesign(std::string_view json) {
    const Json whole = parseJson(json);
    if (!whole.contains("parlour"))
        throw Error(message("Lab", "This is not an experiment file: it has no “parlour” version."));
    const Fields fields(whole);
    if (fields.whole("parlour") > version)
        throw Error(
            message(
                "Lab",
                "This experiment is from a newer version of Parlour: its format is %1, and this one reads %2.")
                .arg(fields.whole("parlour"))
                .arg(version));
    checkedRange(fields.whole("parlour"), message("Lab", "The version"), 1, version);
    Design design{fields.text("title"), fields.textOrEmpty("question")};
    for (const Json& step : fields.list("steps")) {
        try {
            design.steps.push_back(readStep(Fields(step)));
        } catch (const Error& error) {
            throw Error(message("Lab", "Step %1: %2").arg(std::ssize(design.steps) + 1).arg(error.reason()));
        }
    }
    design.measure = static_cast<Measure>(fields.oneOf("measure", measures));
    design.of = usesLabel(design.measure) ? fields.textOrEmpty("of") : "";
    design.family = fields.textOrEmpty("family");
    if (fields.has("stake") || fields.has("prizes"))
        design.wager = Wager{fields.whole("stake")};
    if (fields.has("prizes")) {
        const Fields prizes(fields.get("prizes"));
        for (const auto& prize : fields.get("prizes").items())
            design.wager->prizes[prize.key()] = prizes.whole(prize.key());
    }
    if (fields.has("mystery")) {
        liftVeil(fields.text("mystery"), design);
        design.mystery->isRevealed = fields.has("revealed") && fields.text("revealed") == design.id();
    }
    design.check();
    return design;
}

std::string writeDesign(const Design& design) {
    using Ordered = nlohmann::ordered_json;
    Ordered whole{{"parlour", version}, {"title", design.title}};
    const auto addIfAny = [](Ordered& object, const char* key, const std::string& text) {
        if (!text.empty())
            object[key] = text;
    };
    addIfAny(whole, "question", design.question);
    for (const Step& step : design.steps) {
        Ordered written{{"device", devices.at(static_cast<std::size_t>(step.device))}, {"draws", step.draws}};
        if (step.device == Device::Bag)
            written["replace"] = step.replaces;
        for (const Entry& entry : step.entries) {
            Ordered outcome{{"label", entry.label}};
            if (!design.mystery && entry.weight != 1)
                outcome["weight"] = entry.weight;
            if (entry.value)
                outcome["value"] = *entry.value;
            addIfAny(outcome, "colour", entry.colour);
            written["outcomes"].push_back(std::move(outcome));
        }
        whole["steps"].push_back(std::move(written));
    }
    whole["measure"] = measures.at(static_cast<std::size_t>(design.measure));
    addIfAny(whole, "of", design.of);
    addIfAny(whole, "family", design.family);
    if (design.wager) {
        whole["stake"] = design.wager->stake;
        whole["prizes"] = design.wager->prizes;
    }
    addIfAny(whole, "mystery", design.mystery ? veilOf(design) : "");
    addIfAny(whole, "revealed", design.mystery && design.mystery->isRevealed ? design.id() : "");
    const std::string spaced = whole.dump(2) + '\n';
    return spaced.size() <= fileLimit ? spaced : whole.dump();
}

} // namespace parlour::lab
