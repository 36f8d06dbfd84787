#include "gui/files/exporter.h"
