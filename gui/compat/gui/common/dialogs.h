#include "gui/widgets/dialogs.h"
