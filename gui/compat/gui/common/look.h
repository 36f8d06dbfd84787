#include "gui/widgets/look.h"
