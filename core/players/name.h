#pragma once

#include "core/text/message.h"

#include <array>

namespace parlour {

/// A first name and a family name, which may be empty. A deleted player's name is wholly empty.
class Name {
public:
    Name() = default;
    /// Keeps both parts exactly as they are given.
    Name(std::string first, std::string family) : m_first(std::move(first)), m_family(std::move(family)) {}

    /// The names of the two players who come with a new store.
    static std::array<Name, 2> starters();

    /// This name with its parts trimmed. Throws an Error if it lacks a first name or passes a limit.
    [[nodiscard]] Name checked() const;

    /// As it is stored.
    [[nodiscard]] const std::string& getFirstName() const { return m_first; }
    /// As it is stored.
    [[nodiscard]] const std::string& getFamilyName() const { return m_family; }
    /// Both parts, with a space between them if there are two.
    [[nodiscard]] std::string getFullName() const;

    /// Equal for names that differ only in case, spacing, the kind of apostrophe or where they are split.
    [[nodiscard]] std::string key() const;

    /// True once the player has been deleted.
    [[nodiscard]] bool isErased() const { return m_first.empty(); }
    /// True for "Player One" and "Player Two", who are somebody else on every computer.
    [[nodiscard]] bool isStarter() const;

    /// The full name for the screen, where starters, computers and deleted players are translated.
    [[nodiscard]] Message display() const;
    /// The first name for the screen.
    [[nodiscard]] Message displayFirst() const;

    /// Compares byte for byte.
    bool operator==(const Name&) const = default;

private:
    std::string m_first;
    std::string m_family;
};

} // namespace parlour
