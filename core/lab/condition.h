#pragma once

#include "core/text/message.h"

#include <optional>

namespace parlour::lab {

struct Design;
struct Entry;

/// One trial, as far as it is known.
struct Trial {
    std::vector<const Entry*> drawn = {};    ///< In order; empty if only the result is known.
    std::optional<std::int64_t> number = {}; ///< Its result, if that is a number.
};

/// An event as a value. It speaks of draws by their numbers and of outcomes by their words, so it keeps its
/// meaning when the weights or the order of the outcomes change.
struct Condition {
    static constexpr int depthLimit = 10; ///< Of events within events.

    /// What it asks of a trial.
    enum class Form {
        Draw,      ///< That #draw has #word as its label or as a tag.
        Label,     ///< That #draw has #word as its label.
        Count,     ///< From #from to #to draws have #word as their label or as a tag.
        Result,    ///< The result is a number from #from to #to.
        Even,      ///< The result is an even number.
        Same,      ///< All the draws have one label.
        Different, ///< No two draws have one label.
        Not,       ///< Its one part does not hold.
        And,       ///< All its parts hold.
        Or         ///< At least one of its parts holds.
    };

    Form form = Form::Or;                  ///< It says which of the other fields count.
    std::string word = {};                 ///< A label or a tag.
    std::int64_t draw = 0;                 ///< Counted from 1 across the steps.
    std::optional<std::int64_t> from = {}; ///< The least, if there is one.
    std::optional<std::int64_t> to = {};   ///< The most, if there is one.
    std::vector<Condition> parts = {};     ///< The events that it joins.
    std::string name = {};                 ///< What the user calls it, if anything.

    /// @p parts under Not, And or Or. A lone part of And or Or stands for itself.
    static Condition join(Form form, std::vector<Condition> parts);

    /// Whether it happens in that @p trial.
    [[nodiscard]] bool holds(const Trial& trial) const;
    /// Whether a result of @p design is too little to tell if it holds.
    [[nodiscard]] bool needsDraws(const Design& design) const;
    /// Its name, or else words such as "draw 2 is red".
    [[nodiscard]] Message describe(const Design& design) const;
    /// Throws an Error that names what @p design lacks for it, or what is past a limit.
    void check(const Design& design) const;
    /// Whether it passes check().
    [[nodiscard]] bool fits(const Design& design) const;
    /// How many events it is made of, itself included.
    [[nodiscard]] std::int64_t size() const;
    /// The labels and tags of which it speaks, each once.
    [[nodiscard]] std::vector<std::string> words() const;
    /// Whether it has the name of an @p other or, if neither has one, is the same.
    [[nodiscard]] bool isNamesakeOf(const Condition& other) const {
        return name.empty() ? *this == other : name == other.name;
    }
    /// Calls @p change for it and for every event within it.
    void changeEach(const std::function<void(Condition&)>& change);

    /// Compares every field.
    bool operator==(const Condition& other) const;
};

} // namespace parlour::lab
