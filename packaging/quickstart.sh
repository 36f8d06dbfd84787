#!/usr/bin/env bash
# Installs what is missing on Debian 12, builds Parlour, and then runs, tests or packages it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"

build() {
    (cd "$root" && cmake --preset "$1" >/dev/null && cmake --build --preset "$1") >&2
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
*)
    echo "Usage: $0 run [ARGUMENT...] | test [CTEST OPTION...] | package" >&2
    exit 2
    ;;
esac
