#!/usr/bin/env bash
# Runs a program from the Windows build under Wine, in a Wine folder of the build's own.
set -euo pipefail

build=$(realpath -m "$(dirname "${BASH_SOURCE[0]}")/../../build")
libraries=$build/windows-libraries/prefix
runtimes=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")
export WINEPREFIX=${WINEPREFIX:-$build/wine} WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe='
export WINEPATH="$libraries/bin;/usr/x86_64-w64-mingw32/lib;$runtimes"
export MAGIC=$libraries/bin/magic.mgc
# Wine passes on a QT_ variable only with WINE before its name.
export WINEQT_QPA_PLATFORM=${QT_QPA_PLATFORM:-windows} WINEQT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu WINEQT_ASSUME_STDERR_HAS_CONSOLE=1
# Root would write to read-only files.
[ "$(id -u)" -ne 0 ] || exec setpriv --bounding-set=-dac_override wine "$@"
exec wine "$@"
