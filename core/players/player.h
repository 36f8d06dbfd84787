#pragma once

#include "core/chance/rollable.h"
#include "core/players/name.h"
#include "core/players/portrait.h"

namespace parlour {

/// Somebody who plays. Two players may share a name, so each has an ID, which copies keep.
class Player {
public:
    /// A nameless player with a PairOfDice.
    Player();
    /// A player with a PairOfDice and no tag.
    Player(std::string first, std::string family);
    /// A player with a PairOfDice.
    Player(Name name, std::string gamerTag);
    /// A player with any dice.
    Player(Name name, std::string gamerTag, std::unique_ptr<Rollable> rollable);
    /// A pupil as they were stored, so nothing is checked.
    Player(Name name, std::string gamerTag, std::unique_ptr<Rollable> rollable, std::string className);

    /// The copy has dice of its own.
    Player(const Player& other);
    /// The copy has dice of its own.
    Player& operator=(const Player& other);
    /// Takes over the dice.
    Player(Player&&) noexcept = default;
    /// Takes over the dice.
    Player& operator=(Player&&) noexcept = default;
    ~Player() = default;

    /// A UUID; empty until the player is stored.
    [[nodiscard]] const std::string& getId() const { return m_id; }
    /// For stores and imports.
    void setId(std::string id) { m_id = std::move(id); }

    /// As typed or imported.
    [[nodiscard]] const Name& getName() const { return m_name; }
    /// Keeps the case. Throws an Error past a limit.
    void setName(const Name& name);
    /// Tidies the spaces, splits at the first one and capitalises. Throws an Error past a limit.
    void setFullPlayerName(std::string_view fullName);

    /// May be empty.
    [[nodiscard]] const std::string& getGamerTag() const { return m_gamerTag; }
    /// Keeps the tag as typed. Throws an Error past a limit.
    void setGamerTag(std::string_view tag);
    /// The name reversed, then @p number. Unless that is 1 to 100, changes nothing and returns false.
    bool generateGamerTag(std::int64_t number);
    /// A number for generateGamerTag(), for somebody who does not mind which. It follows from the name
    /// and the present tag.
    [[nodiscard]] std::int64_t anyTagNumber() const;

    /// Empty if they are in none.
    [[nodiscard]] const std::string& getClassName() const { return m_className; }
    /// Throws an Error past a limit.
    void setClassName(std::string_view name);

    /// Their colour and picture.
    [[nodiscard]] Portrait getPortrait() const { return m_portrait; }
    /// See getPortrait().
    void setPortrait(Portrait portrait) { m_portrait = portrait; }

    /// The dice that this player rolls in the Dice game.
    [[nodiscard]] Rollable& getRollable() const { return *m_rollable; }
    /// Null stands for a PairOfDice.
    void setRollable(std::unique_ptr<Rollable> rollable);

private:
    std::string m_id;
    Name m_name;
    std::string m_gamerTag;
    std::string m_className;
    Portrait m_portrait;
    std::unique_ptr<Rollable> m_rollable;
};

/// A label for each of the @p players. Namesakes are told apart by their class, or else by a number.
std::vector<Message> labelsOf(const std::vector<Player>& players);
/// The @p players in alphabetical order; namesakes keep theirs.
std::vector<Player> sortedByName(std::vector<Player> players);

} // namespace parlour
