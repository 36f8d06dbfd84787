#pragma once

#include "core/lab/design.h"

namespace parlour {

/// Reads and checks an experiment file. Throws an Error that names the file and the cause.
lab::Design readDesignFile(const std::string& path);

} // namespace parlour
