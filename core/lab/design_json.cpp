#include "core/lab/design_json.h"

#include "core/chance/random.h"
#include "core/lab/condition_json.h"
#include "core/lab/events.h"
#include "core/lab/set_question_json.h"
#include "core/text/json_fields.h"
#include "core/text/unicode.h"

#include <charconv>

namespace parlour::lab {
namespace {

using Ordered = nlohmann::ordered_json;

constexpr int version = 2;
constexpr std::array<std::string_view, 4> deviceWords{"coin", "die", "spinner", "bag"};
constexpr std::array<std::string_view, 9> measures{"sequence", "count", "different", "sum",    "product",
                                                   "highest",  "range", "until",     "longest"};
constexpr std::array<std::string_view, 3> styles{"fraction", "decimal", "percent"};

/// A file of version 1 may hold the keys of version 2, with any meaning, and they are ignored.
enum class Keys { Old, All };

Error needsNewVersion(std::string_view word) {
    return Error(message("Lab", "“%1” needs version 2 of the format, so “parlour” must be 2.").arg(word));
}

std::vector<Entry> readEntries(const Json& outcomes, Keys keys) {
    std::vector<Entry> entries;
    for (const Json& outcome : outcomes) {
        const Fields entry(outcome);
        std::string colour = toLower(entry.textOrEmpty("colour"));
        if (colour.size() == 4 && colour[0] == '#')
            colour = {'#', colour[1], colour[1], colour[2], colour[2], colour[3], colour[3]};
        entries.push_back({entry.text("label"), entry.has("weight") ? entry.whole("weight") : 1, colour,
                           entry.has("value") ? std::optional(entry.whole("value")) : std::nullopt});
        if (keys == Keys::All && entry.has("tags"))
            entries.back().tags = entry.texts("tags");
    }
    return entries;
}

/// The lists of "after", in the order of the labels of the step @p before, if there is one.
std::vector<Entry> readLists(const Json& after, const Step* before) {
    if (!after.is_object())
        throw Error(message("Lab", "“after” must give a list of outcomes for each label, in braces, { }."));
    if (!before)
        throw Error(message("Lab", "The first step cannot have “after”, since no step comes before it."));
    const std::vector<std::string> labels = before->labels();
    std::multimap<std::ptrdiff_t, Entry> ordered;
    for (const auto& list : after.items()) {
        const std::string label = requiredText(list.key(), message("Lab", "A label"));
        const std::ptrdiff_t place = std::ranges::find(labels, label) - labels.begin();
        for (Entry& entry : within(message("Lab", "After “%1”").arg(label),
                                   [&] { return readEntries(Fields(after).list(list.key()), Keys::All); })) {
            entry.after = label;
            ordered.emplace(place, std::move(entry));
        }
    }
    if (ordered.empty() && !labels.empty())
        throw Error(message("Lab", "“after” has no outcomes for “%1”.").arg(labels.front()));
    std::vector<Entry> entries;
    for (auto& each : ordered)
        entries.push_back(std::move(each.second));
    return entries;
}

Step readStep(const Fields& fields, const Step* before, Keys keys) {
    Step step{static_cast<Device>(fields.oneOf("device", deviceWords)),
              {},
              fields.has("draws") ? fields.whole("draws") : 1};
    step.replaces = step.device != Device::Bag || fields.flag("replace", true);
    if (keys == Keys::Old && fields.has("after") && !fields.has("outcomes"))
        throw needsNewVersion("after");
    const bool isDependent = keys == Keys::All && fields.has("after");
    if (isDependent && fields.has("outcomes"))
        throw Error(message("Lab", "“after” stands in place of “outcomes”, so a step cannot have both."));
    step.entries =
        isDependent ? readLists(fields.get("after"), before) : readEntries(fields.list("outcomes"), keys);
    step.name = keys == Keys::All ? fields.textOrEmpty("name") : "";
    return step;
}

void readNewKeys(const Fields& fields, Design& design) {
    if (fields.has("shown"))
        design.shown = static_cast<ChanceStyle>(fields.oneOf("shown", styles));
    const Json none = Json::array();
    for (const Json& event : fields.has("events") ? fields.list("events") : none)
        design.events.push_back(within(message("Lab", "Event %1").arg(std::ssize(design.events) + 1),
                                       [&] { return readCondition(event); }));
    design.questions = readQuestions(fields.has("questions") ? fields.list("questions") : none);
}

void addIfAny(Ordered& object, const char* key, const std::string& text) {
    if (!text.empty())
        object[key] = text;
}

Ordered writeStep(const Step& step, bool showsWeights) {
    Ordered written = Ordered::object();
    addIfAny(written, "name", step.name);
    written["device"] = deviceWords.at(static_cast<std::size_t>(step.device));
    written["draws"] = step.draws;
    if (step.device == Device::Bag)
        written["replace"] = step.replaces;
    for (const Entry& entry : step.entries) {
        Ordered outcome{{"label", entry.label}};
        if (showsWeights && entry.weight != 1)
            outcome["weight"] = entry.weight;
        if (entry.value)
            outcome["value"] = *entry.value;
        addIfAny(outcome, "colour", entry.colour);
        if (!entry.tags.empty())
            outcome["tags"] = entry.tags;
        (step.isDependent() ? written["after"][entry.after] : written["outcomes"])
            .push_back(std::move(outcome));
    }
    return written;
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
    const Keys keys = fields.whole("parlour") == 1 ? Keys::Old : Keys::All;
    for (const Json& step : fields.list("steps")) {
        const Step* before = design.steps.empty() ? nullptr : &design.steps.back();
        design.steps.push_back(within(message("Lab", "Step %1").arg(std::ssize(design.steps) + 1),
                                      [&] { return readStep(Fields(step), before, keys); }));
    }
    design.measure = static_cast<Measure>(fields.oneOf("measure", measures));
    if (keys == Keys::All)
        readNewKeys(fields, design);
    else if (design.measure == Measure::Longest)
        throw needsNewVersion("longest");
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
    for (std::int64_t number = 0; const SetQuestion& asked : design.questions)
        within(message("Lab", "Question %1").arg(++number), [&] { checkGiven(asked, design); });
    return design;
}

int versionOf(const Design& design) {
    const auto isNew = [](const Step& step) {
        return !step.name.empty() || step.isDependent() ||
               std::ranges::any_of(step.entries, [](const Entry& entry) { return !entry.tags.empty(); });
    };
    const bool usesNewKeys = design.measure == Measure::Longest || design.shown != ChanceStyle::Fraction ||
                             !design.events.empty() || !design.questions.empty() ||
                             std::ranges::any_of(design.steps, isNew);
    return usesNewKeys ? 2 : 1;
}

std::string writeDesign(const Design& design) {
    Ordered whole{{"parlour", versionOf(design)}, {"title", design.title}};
    addIfAny(whole, "question", design.question);
    if (design.shown != ChanceStyle::Fraction)
        whole["shown"] = styles.at(static_cast<std::size_t>(design.shown));
    for (const Step& step : design.steps)
        whole["steps"].push_back(writeStep(step, !design.mystery));
    whole["measure"] = measures.at(static_cast<std::size_t>(design.measure));
    addIfAny(whole, "of", design.of);
    addIfAny(whole, "family", design.family);
    if (design.wager) {
        whole["stake"] = design.wager->stake;
        whole["prizes"] = design.wager->prizes;
    }
    addIfAny(whole, "mystery", design.mystery ? veilOf(design) : "");
    addIfAny(whole, "revealed", design.mystery && design.mystery->isRevealed ? design.id() : "");
    for (const Condition& event : design.events)
        whole["events"].push_back(writeCondition(event));
    if (!design.questions.empty())
        whole["questions"] = writeQuestions(design.questions);
    const std::string spaced = whole.dump(2) + '\n';
    return spaced.size() <= fileLimit ? spaced : whole.dump();
}

} // namespace parlour::lab
