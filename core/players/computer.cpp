#include "core/players/computer.h"

namespace parlour {
namespace {

constexpr std::string_view idStart = "c0de7ab1-e5ea-4d1c-9b07-5ea7ed0000"; // then the skill and the seat
constexpr std::string_view familyName = "(computer)";
constexpr std::array skills{Skill::Gentle, Skill::Steady, Skill::Perfect, Skill::Sharp};

Message wordFor(Skill skill) {
    const std::array words{message("Players", "Gentle"), message("Players", "Steady"),
                           message("Players", "Perfect"), message("Players", "Sharp")};
    return words.at(static_cast<std::size_t>(skill) - 1);
}

} // namespace

std::string computerId(Skill skill, std::size_t seat) {
    return std::string(idStart) + std::to_string(static_cast<int>(skill)) + std::to_string(seat);
}

std::optional<Skill> skillOf(std::string_view playerId) {
    for (const Skill skill : skills) {
        if (playerId.starts_with(idStart) &&
            playerId.substr(idStart.size()).starts_with(std::to_string(static_cast<int>(skill))))
            return skill;
    }
    return std::nullopt;
}

Name computerName(Skill skill) {
    return {wordFor(skill).render(), std::string(familyName)};
}

std::optional<Message> displayOfComputer(const Name& name) {
    for (const Skill skill : skills) {
        if (name.getFamilyName() == familyName && name == computerName(skill))
            return wordFor(skill);
    }
    return std::nullopt;
}

Name nameOfSeat(std::string_view playerId, const Name& stored) {
    const std::optional<Skill> skill = skillOf(playerId);
    return skill ? computerName(*skill) : stored;
}

} // namespace parlour
