#pragma once

#include "core/games/rock_paper_scissors/hand.h"
#include "core/games/rock_paper_scissors/learner/people.h"

#include <vector>

namespace parlour::test {

using RecordedMatch = std::vector<Round>;

/// Reads a match a line: a person's throws as R, P and S, a space, then their opponent's.
std::vector<RecordedMatch> readRecordedMatches(const std::string& path);

/// What these people threw in each situation.
learner::PeopleTable countThrows(const std::vector<RecordedMatch>& matches);

/// (wins − losses) / throws.
struct Replay {
    double overall = 0;
    double firstThirty = 0;
};

/// Replays every match against a Learner whose table was counted from all the others.
Replay replay(const std::vector<RecordedMatch>& matches);

} // namespace parlour::test
