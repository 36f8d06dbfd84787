#pragma once

/// @file
/// @deprecated It has moved, and no longer brings the other games' pieces with it.

#include "gui/widgets/art.h"
