#include "core/players/player.h"

#include "core/chance/dice.h"
#include "core/chance/hash.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>

namespace parlour {

Player::Player() : Player(Name(), "") {}

Player::Player(std::string first, std::string family)
    : Player(Name(std::move(first), std::move(family)), "") {}

Player::Player(Name name, std::string gamerTag) : Player(std::move(name), std::move(gamerTag), nullptr) {}

Player::Player(Name name, std::string gamerTag, std::unique_ptr<Rollable> rollable)
    : m_name(std::move(name)), m_gamerTag(std::move(gamerTag)) {
    setRollable(std::move(rollable));
}

Player::Player(Name name, std::string gamerTag, std::unique_ptr<Rollable> rollable, std::string className)
    : Player(std::move(name), std::move(gamerTag), std::move(rollable)) {
    m_className = std::move(className);
}

Player::Player(const Player& other)
    : m_id(other.m_id), m_name(other.m_name), m_gamerTag(other.m_gamerTag), m_className(other.m_className),
      m_portrait(other.m_portrait), m_rollable(other.m_rollable->clone()) {}

Player& Player::operator=(const Player& other) {
    return *this = Player(other);
}

void Player::setName(const Name& name) {
    m_name = name.checked();
}

void Player::setFullPlayerName(std::string_view fullName) {
    const std::string name = capitalise(requiredText(collapseSpaces(fullName), message("Players", "A name")));
    const std::size_t space = name.find(' ');
    setName({name.substr(0, space), space == std::string::npos ? "" : name.substr(space + 1)});
}

void Player::setGamerTag(std::string_view tag) {
    m_gamerTag = checkedText(tag, message("Players", "A gamer tag"));
}

std::int64_t Player::anyTagNumber() const {
    return 1 + Random(hashOf(m_name.getFullName() + m_gamerTag)).below(100);
}

void Player::setClassName(std::string_view name) {
    m_className = name.empty() ? "" : checkedText(collapseSpaces(name), message("Players", "A class’s name"));
}

bool Player::generateGamerTag(std::int64_t number) {
    if (number < 1 || number > 100)
        return false;
    setGamerTag(reverseCharacters(collapseSpaces(toLower(m_name.getFullName()), "")) +
                std::to_string(number));
    return true;
}

void Player::setRollable(std::unique_ptr<Rollable> rollable) {
    m_rollable = rollable ? std::move(rollable) : std::make_unique<PairOfDice>();
}

std::vector<Message> labelsOf(const std::vector<Player>& players) {
    std::map<std::string, std::map<std::string, std::int64_t>> classesOfName;
    for (const Player& player : players)
        classesOfName[player.getName().getFullName()].try_emplace(player.getClassName());
    std::vector<Message> labels;
    for (const Player& player : players) {
        auto& classes = classesOfName[player.getName().getFullName()];
        Message& label = labels.emplace_back(player.getName().display());
        if (classes.size() > 1 && !player.getClassName().empty())
            label = message("Players", "%1 (%2)").arg(label).arg(player.getClassName());
        if (const std::int64_t number = ++classes[player.getClassName()]; number > 1)
            label = message("Players", "%1 (%2)").arg(label).arg(number);
    }
    return labels;
}

std::vector<Player> sortedByName(std::vector<Player> players) {
    std::vector<std::pair<std::string, Player*>> keys;
    keys.reserve(players.size());
    for (Player& player : players)
        keys.emplace_back(sortKey(player.getName().getFullName()), &player);
    std::ranges::sort(keys);
    std::vector<Player> sorted;
    sorted.reserve(players.size());
    for (const auto& key : keys)
        sorted.push_back(std::move(*key.second));
    return sorted;
}

} // namespace parlour
