#include "app/process.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace parlour {

void prepareProcess() {
    AllowSetForegroundWindow(ASFW_ANY); // so that a window that is sent a file may come to the front
    // The bytes are the same as on Linux: UTF-8, and no line end is rewritten.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16); // or a console is sent one byte at a time
    static const UINT usualCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        std::atexit([] {
            std::fflush(nullptr);
            SetConsoleOutputCP(usualCodePage);
        });
    }
}

} // namespace parlour
