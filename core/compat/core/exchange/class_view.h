#include "core/statistics/class_view.h"
