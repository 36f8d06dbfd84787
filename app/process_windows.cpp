#include "app/process.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>

namespace parlour {

void prepareProcess() {
    AllowSetForegroundWindow(ASFW_ANY); // so that a window that is sent a file may come to the front
    // The bytes are the same as on Linux: UTF-8, and no line end is rewritten.
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 16); // or a console is sent half a character at a time
    }
    static const UINT usualCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        std::atexit([] {
            std::fflush(nullptr);
            SetConsoleOutputCP(usualCodePage);
        });
    }
}

void prepareFonts() {}

} // namespace parlour
