#include "gui/files/pdf_report.h"
