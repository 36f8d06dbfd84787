#include "core/statistics/history_listing.h"
