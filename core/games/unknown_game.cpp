#include "core/games/with_rules.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace parlour {
namespace {

class UnknownRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& /*match*/) const override {
        return fixedCourse(0, {});
    }
    [[nodiscard]] bool hasChoices() const override { return false; }
    void settle(Match& /*match*/) const override {}
    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return Message::verbatim(std::to_string(score));
    }
    [[nodiscard]] std::vector<Experiment> experiments(const std::string& /*setup*/) const override {
        return {};
    }
    [[nodiscard]] bool countsForRecord(const std::string& /*setup*/) const override { return false; }

    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        std::vector<Message> lines{message("Games", "This game comes from a newer version of Parlour."),
                                   Message::verbatim(match.setup)};
        for (const Seat& seat : match.seats)
            lines.push_back(message("Games", "%1: %2").arg(seat.name.display()).arg(seat.unreadMoves));
        return lines;
    }
};

} // namespace

const GameType& storedGameType(const std::string& id) {
    if (const auto known = std::ranges::find(allGames(), id, &GameType::id); known != allGames().end())
        return **known;
    static std::mutex guard;
    static std::map<std::string, GameType> standIns;
    const std::scoped_lock lock(guard);
    if (!standIns.contains(id))
        standIns[id] = withRules<UnknownRules>({.id = id,
                                                .title = Message::verbatim(id),
                                                .objective = {},
                                                .rules = {},
                                                .defaultSetup = {},
                                                .isKnown = false});
    return standIns[id];
}

} // namespace parlour
