#include "gui/files/keeper.h"
