#include "app/process.h"

#include <QLibrary>

#include <csignal>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace parlour {

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN); // so that a file-size limit is an error to explain, not a crash
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1); // or each job's thread would keep a heap of its own
#endif
}

void prepareFonts() {
    if (const auto readConfiguration =
            reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit")))
        readConfiguration();
}

} // namespace parlour
