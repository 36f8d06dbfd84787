#!/usr/bin/env bash
# Installs what is missing on Debian 12 or 13, builds Parlour, and then runs, tests or packages it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"

build() {
    (cd "$root" && cmake --preset "$1" --no-warn-unused-cli >/dev/null && cmake --build --preset "$@") >&2
}

case "${1:-}" in
run)
    install_missing "${build_packages[@]}"
    build release
    exec "$root/build/release/parlour" "${@:2}"
    ;;
test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build default
    cd "$root"
    ctest --preset default --parallel "$(nproc)" "${@:2}"
    ;;
package)
    install_missing "${build_packages[@]}" "${deb_packages[@]}"
    build release
    cd "$root/build/release"
    cpack
    ;;
windows)
    install_missing "${build_packages[@]}" "${windows_packages[@]}"
    "$root/packaging/windows/libraries.sh"
    build windows --target parlour parlour_console
    "$root/packaging/windows/package.sh"
    ;;
test-windows)
    install_missing "${build_packages[@]}" "${windows_packages[@]}" "${wine_packages[@]}"
    "$root/packaging/windows/libraries.sh"
    build windows
    cd "$root"
    packaging/windows/wine.sh winecfg -v win10
    ctest --preset windows --parallel "$(nproc)" "${@:2}"
    ;;
*)
    echo "Usage: $0 run [ARGUMENT...] | test [CTEST OPTION...] | package | windows | test-windows [CTEST OPTION...]" >&2
    exit 2
    ;;
esac
