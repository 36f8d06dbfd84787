#include "app/process.h"

#include <csignal>

namespace parlour {

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN); // so that a file-size limit is an error to explain, not a crash
}

} // namespace parlour
