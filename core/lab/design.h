#pragma once

#include "core/lab/set_question.h"
#include "core/odds/chance_text.h"
#include "core/text/error.h"

#include <map>
#include <optional>

/// @file
/// An experiment of the Lab, as a value.

namespace parlour::lab {

/// What a step draws from. Only a bag behaves differently from the rest.
enum class Device { Coin, Die, Spinner, Bag };

/// What is recorded of a trial's draws.
enum class Measure { Sequence, Count, Different, Sum, Product, Highest, Range, Until, Longest };

/// One outcome of a device: a side, a sector, or a kind of counter.
struct Entry {
    static constexpr int tagLimit = 10; ///< On one entry.

    std::string label;                      ///< Its name.
    std::int64_t weight = 1;                ///< How many counters, or how wide a sector.
    std::string colour = {};                ///< "#rrggbb", or empty for the next of the usual ones.
    std::optional<std::int64_t> value = {}; ///< If it is not the label.
    std::vector<std::string> tags = {};     ///< Other words that it answers to.
    std::string after = {}; ///< The label of the step before which leads to it; empty if all of them do.

    /// Whether @p word is its label or one of its tags.
    [[nodiscard]] bool answersTo(std::string_view word) const;
    /// Its value, or else its label if that is a number.
    [[nodiscard]] std::optional<std::int64_t> worth() const;
    /// Compares every field.
    bool operator==(const Entry&) const = default;
};

/// One device, and how it is drawn from. A step that depends on the one before has a device for each label of
/// that step: their entries stand list after list, in the order of those labels.
struct Step {
    Device device = Device::Coin; ///< What it looks like.
    std::vector<Entry> entries;   ///< Its outcomes.
    std::int64_t draws = 1;       ///< In one trial.
    bool replaces = true;         ///< False only for a bag whose counters stay out.
    std::string name = {};        ///< What it is about, if it says: "Weather".

    /// Whether the last draw of the step before decides which of its entries are drawn from.
    [[nodiscard]] bool isDependent() const { return !entries.empty() && !entries.front().after.empty(); }
    /// Each of its devices, as a step of its own.
    [[nodiscard]] std::vector<Step> devices() const;
    /// Each label once.
    [[nodiscard]] std::vector<std::string> labels() const;
    /// Each tag that is not also a label, once.
    [[nodiscard]] std::vector<std::string> tags() const;
    /// Of all its entries.
    [[nodiscard]] std::int64_t weight() const;
    /// Compares every field.
    bool operator==(const Step&) const = default;
};

/// What keeps the weights of an experiment from its pupils.
struct Mystery {
    std::uint64_t salt = 0;     ///< Tells it from other mysteries, and veils its weights in a file.
    std::uint64_t wordHash = 0; ///< Of the word that reveals it; 0 if none is needed.
    bool isRevealed = false;    ///< Whether that has happened.

    /// A new one. It needs no word if @p word is blank.
    static Mystery behind(std::string_view word);
    /// Case and spaces do not matter.
    [[nodiscard]] bool opensTo(std::string_view word) const;
    /// Compares every field.
    bool operator==(const Mystery&) const = default;
};

/// What it costs to play once, and what each result wins.
struct Wager {
    static constexpr std::int64_t limit = 1'000'000; ///< Of a stake or a prize.

    std::int64_t stake = 0;                          ///< Paid for every trial.
    std::map<std::string, std::int64_t> prizes = {}; ///< By the result, as files write it.

    /// Compares every field.
    bool operator==(const Wager&) const = default;
};

/// A whole experiment.
struct Design {
    static constexpr int stepLimit = 10;                   ///< In all.
    static constexpr int entryLimit = 1000;                ///< In one step.
    static constexpr int drawLimit = 1000;                 ///< In all steps together.
    static constexpr std::int64_t weightLimit = 1'000'000; ///< Of one entry.
    static constexpr int eventLimit = 50;                  ///< Of named events, and of questions.
    static constexpr int partLimit = 1000;                 ///< Of their events in all, to bound the work.

    std::string title;                   ///< Its name.
    std::string question = {};           ///< What it is meant to answer, if anything.
    std::vector<Step> steps = {};        ///< In order.
    Measure measure = Measure::Sequence; ///< What is recorded.
    std::string of = {};                 ///< The label or tag that is counted or waited for.
    std::optional<Wager> wager = {};     ///< If it is a game to pay for.
    std::optional<Mystery> mystery = {}; ///< If its weights are, or were, a secret.
    std::string family = {};             ///< For a ready one: what stands for its labels in every language.
    ChanceStyle shown = ChanceStyle::Fraction; ///< How its chances are written.
    std::vector<Condition> events = {};        ///< Those that the user has named.
    std::vector<SetQuestion> questions = {};   ///< For pupils.

    /// Throws an Error that names the first thing that is missing, impossible or past a limit.
    void check() const;
    /// Nine characters that are the same for the same chance and prizes, whatever the title, and that tell
    /// nothing of a secret. The first stands for the measure.
    [[nodiscard]] std::string id() const;
    /// Whether its weights must not be shown.
    [[nodiscard]] bool isVeiled() const { return mystery && !mystery->isRevealed; }
    /// In a trial that does not stop early.
    [[nodiscard]] int draws() const;
    /// How many orders of entries there are, counting those that a bag cannot give.
    [[nodiscard]] double sequences() const;
    /// The step to which that @p draw of a trial belongs, both counted from 0.
    [[nodiscard]] std::size_t stepOf(std::int64_t draw) const;
    /// "draw 2", or by the name of its step, "Weather" or "Card 2". The @p draw is counted from 0.
    [[nodiscard]] Message nameOfDraw(std::int64_t draw) const;
    /// Whether any step depends on the one before.
    [[nodiscard]] bool hasDependentStep() const;
    /// Whether any entry answers to that @p word.
    [[nodiscard]] bool knows(std::string_view word) const;
    /// Whether results can be numbers. A sequence can, if it is one draw and a label is a number.
    [[nodiscard]] bool givesNumbers() const;
    /// How many parts all its events have, named or in a question.
    [[nodiscard]] std::int64_t eventParts() const;
    /// Calls @p change for every part of every event, named or in a question.
    void changeEvents(const std::function<void(Condition&)>& change);
    /// Makes #of, the prizes, the events and Entry::after follow a label or tag that has been changed, unless
    /// an entry still answers to it.
    void followRenaming(const std::string& from, const std::string& to);
    /// Each label once, in the order of the steps.
    [[nodiscard]] std::vector<std::string> labels() const;
    /// Each tag that is not also a label, once.
    [[nodiscard]] std::vector<std::string> tags() const;

    /// Compares every field.
    bool operator==(const Design&) const = default;
};

/// Whether @p measure needs the entries' values.
bool usesValues(Measure measure);
/// Whether @p measure needs Design::of.
bool usesLabel(Measure measure);
/// That of the design with that Design::id().
std::optional<Measure> measureOfId(std::string_view id);

} // namespace parlour::lab
