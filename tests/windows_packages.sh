#!/usr/bin/env bash
# Installs, uses, upgrades and removes the Windows packages in a new Wine folder, beside the Linux program.
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

root=$(cd "$(dirname "$0")/.." && pwd)
packages=$root/build/windows/packages
fixtures=$root/tests/fixtures
scratch=$(mktemp -d)
cd "$scratch"
export LC_ALL=C.UTF-8 WINEPREFIX=$PWD/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe='
trap 'wineserver --kill --wait || true; rm -rf "$scratch"' EXIT
wine winecfg -v win10
user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/Parlour
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Parlour.lnk"

windows() { wine "$installed/parlour.com" "$@"; }
linux() { "$root/build/release/parlour" --data-dir linux "$@"; }

# Both streams and the status.
same() {
    for system in linux windows; do
        "$system" "$@" >"$system.out" 2>"$system.err" || echo "status $?" >>"$system.out"
    done
    [ -s linux.out ]
    diff linux.out windows.out
    diff linux.err windows.err
}

echo "The installer"
[ "$(stat -c %s "$packages"/*-setup.exe)" -lt 15000000 ]
wine "$packages"/*-setup.exe /S
[ -f "$shortcut" ]
for licence in LGPL-3 MPL-2.0 qt6-translations-l10n; do [ -f "$installed/licences/$licence.txt" ]; done
grep -q tmpfileplus "$installed/licences/libxlsxwriter.txt"
wine reg query 'HKCU\Software\Classes\Parlour.File\shell\open\command' | grep -F 'parlour.exe" "%1"'
x86_64-w64-mingw32-objdump -p "$installed/parlour.exe" | grep 'Windows GUI'
(cd "$installed" && wine cmd /c parlour --version) | grep Parlour
# Wine has libraries that Windows lacks, such as zlib1.dll, so starting here does not show that none is missing.
of_windows=(advapi32 api-ms-win-core-{synch-l1-2-0,winrt{,-string}-l1-1-0} authz comctl32 comdlg32 d3d{9,11} dwmapi dwrite dxgi
    gdi32 imm32 kernel32 mpr msvcrt netapi32 ole32 oleaut32 shcore shell32 shlwapi user32 userenv uxtheme version winmm
    ws2_32 wtsapi32)
x86_64-w64-mingw32-objdump -p "$installed"/{*.{exe,com,dll},platforms/*} | sed -n 's/.*DLL Name: //p' >needed.txt
if grep -vixFf <(ls "$installed" && printf '%s\n' "${of_windows[@]/%/.dll}" winspool.drv) needed.txt; then false; fi
# With MinGW, destroying a thread_local reads freed memory.
x86_64-w64-mingw32-objdump -p "$installed"/{parlour,Qt6*,platforms/*}.dll >symbols.txt
if grep __cxa_thread_atexit symbols.txt; then false; fi

echo "The same output as on Linux"
cp "$fixtures"/{history.csv,classes.xlsx,classes.ods,two-spinners.parlour} "$root/resources/parlour-48.png" .
printf 'Zo\xeb;Wi\x9cniewska\r\n' >polish.csv
while read -r -a words -u 3; do same "${words[@]}"; done 3<<'END'
--version
--lang fr --help
frobnicate
odds 2d0
odds 1000d6
odds 50d20kh10
odds 40d{1,90000}+3d7
odds 2d6*d4
odds --file two-spinners.parlour
simulate 10d6kh3 --trials 1000000 --seed 7
simulate --file two-spinners.parlour --trials 100000 --seed 7
coach pig 41 49 22
coach five-dice --dice 13356 --rolls-left 2
coach five-dice --instructions plain
import history history.csv
import history parlour-48.png
import players classes.xlsx
import players classes.ods
import players polish.csv --encoding windows-1250
export history
export history --format text --lang de
export players
report Dice --lang es
END

echo "A store moves both ways"
store=$user/AppData/Local/Parlour/parlour.db
cp linux/parlour.db from-linux.db
cp "$store" linux/parlour.db
cp from-linux.db "$store"
same export history
same export players

echo "A file opens the window; an upgrade waits for that to close, and keeps the data"
wine start two-spinners.parlour
grep -m 1 'opens its window' <(timeout 30 tail -n +1 -f "${store%/*}/logs/parlour.log")
status=0
wine "$packages"/*-setup.exe /S || status=$?
[ "$status" -eq 2 ]
wineserver --kill --wait
wine "$packages"/*-setup.exe /S
same export history

echo "The uninstaller leaves only what is the user's"
touch "$installed/mine.txt"
wine "$installed/uninstall.exe" /S
wineserver --wait
[ "$(ls "$installed")" = mine.txt ]
[ ! -e "$shortcut" ]
if wine reg query 'HKCU\Software\Classes\.parlour'; then false; fi
[ -s "$store" ]

echo "The zip keeps its data beside itself"
unzip -q "$packages"/*.zip -d "Stick Ж é"
installed="$PWD/Stick Ж é/Parlour"
windows import history history.csv | grep ' 0 known'
[ -s "$installed/parlour-data/parlour.db" ]
same import history parlour-48.png
rm -r "$installed/parlour-data"
same export players
