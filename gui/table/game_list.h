#pragma once

#include <string>

class QSettings;

namespace parlour {

class Dealer;
class GameTab;
class Roster;

/// Makes the table for the game with that ID, with any unfinished match resumed.
GameTab* makeGameTab(const std::string& gameId, Dealer& dealer, Roster& roster, QSettings& settings);

} // namespace parlour
