#include "tests/learner/recorded_people.h"

#include "core/games/rock_paper_scissors/learner/learner.h"

#include <fstream>

namespace parlour::test {

std::vector<RecordedMatch> readRecordedMatches(const std::string& path) {
    const auto hand = [](char letter) { return allHands.at(std::string_view("RPS").find(letter)); };
    std::vector<RecordedMatch> matches;
    std::ifstream file(path);
    for (std::string person, opponent; file >> person >> opponent;) {
        matches.emplace_back();
        for (std::size_t round = 0; round < person.size(); ++round)
            matches.back().push_back({hand(person[round]), hand(opponent.at(round))});
    }
    if (matches.empty())
        throw std::runtime_error("There are no matches in " + path);
    return matches;
}

learner::PeopleTable countThrows(const std::vector<RecordedMatch>& matches) {
    learner::PeopleTable table{};
    for (const RecordedMatch& match : matches) {
        learner::Situation situation;
        for (const Round round : match) {
            ++table[situation.row()][static_cast<int>(round.player) - 1];
            situation.observe(static_cast<int>(round.player) - 1, static_cast<int>(round.computer) - 1);
        }
    }
    return table;
}

Replay replay(const std::vector<RecordedMatch>& matches) {
    Replay leads;
    Replay throws;
    Random random(1);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        std::vector<RecordedMatch> others = matches;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
        Learner learner(countThrows(others));
        int played = 0;
        for (const Round round : matches[index]) {
            const Outcome outcome = Round{round.player, learner.pick(random)}.outcome();
            const int lead = (outcome == Outcome::Loss) - (outcome == Outcome::Win);
            const int isEarly = played++ < 30;
            leads = {leads.overall + lead, leads.firstThirty + lead * isEarly};
            throws = {throws.overall + 1, throws.firstThirty + isEarly};
            learner.observe(round); // the person answered the recorded opponent, so its throw stands
        }
    }
    return {leads.overall / throws.overall, leads.firstThirty / throws.firstThirty};
}

} // namespace parlour::test
