#include "core/opponents/rival.h"
