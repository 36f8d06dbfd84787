#include "core/players/player_app.h"

#include "core/text/unicode.h"

namespace parlour {

std::string PlayerApp::execute(const std::vector<Player>& players, std::int64_t number) {
    std::string lines;
    for (const Player& player : players) {
        const Name& name = player.getName();
        const std::string tag = foldCase(player.getGamerTag());
        const std::string family = foldCase(name.getFamilyName());
        if (!family.empty() && tag.find(family) != std::string::npos &&
            tag.find(std::to_string(number)) != std::string::npos)
            lines += toUpper(name.getFirstName()) + ", " + toLower(name.getFamilyName()) + '\n';
    }
    return lines;
}

} // namespace parlour
