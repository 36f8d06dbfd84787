#pragma once

#include "core/text/error.h"

#include <map>
#include <optional>

/// @file
/// An experiment of the Lab, as a value.

namespace parlour::lab {

/// What a step draws from. Only a bag behaves differently from the rest.
enum class Device { Coin, Die, Spinner, Bag };

/// What is recorded of a trial's draws.
enum class Measure { Sequence, Count, Different, Sum, Product, Highest, Range, Until };

/// One outcome of a device: a side, a sector, or a kind of counter.
struct Entry {
    std::string label;                      ///< Its name.
    std::int64_t weight = 1;                ///< How many counters, or how wide a sector.
    std::string colour = {};                ///< "#rrggbb", or empty for the next of the usual ones.
    std::optional<std::int64_t> value = {}; ///< If it is not the label.

    /// Its value, or else its label if that is a number.
    [[nodiscard]] std::optional<std::int64_t> worth() const;
    /// Compares every field.
    bool operator==(const Entry&) const = default;
};

/// One device, and how it is drawn from.
struct Step {
    Device device = Device::Coin; ///< What it looks like.
    std::vector<Entry> entries;   ///< Its outcomes.
    std::int64_t draws = 1;       ///< In one trial.
    bool replaces = true;         ///< False only for a bag whose counters stay out.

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

    std::string title;                   ///< Its name.
    std::string question = {};           ///< What it is meant to answer, if anything.
    std::vector<Step> steps = {};        ///< In order.
    Measure measure = Measure::Sequence; ///< What is recorded.
    std::string of = {};                 ///< The label that is counted or waited for.
    std::optional<Wager> wager = {};     ///< If it is a game to pay for.
    std::optional<Mystery> mystery = {}; ///< If its weights are, or were, a secret.
    std::string family = {};             ///< For a ready one: what stands for its labels in every language.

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
    /// Makes #of and the prizes follow a label that has been changed.
    void followRenaming(const std::string& from, const std::string& to);
    /// Each label once, in the order of the steps.
    [[nodiscard]] std::vector<std::string> labels() const;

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
