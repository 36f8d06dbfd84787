# shellcheck shell=bash disable=SC2034
# The packages that each job needs on Debian 12 and 13, and how to get them. Other scripts source this file.

build_packages=(
    g++ cmake ninja-build pkgconf libgl-dev
    qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n qt6-wayland
    libgmp-dev libicu-dev libspdlog-dev libsqlite3-dev libsqlitecpp-dev fonts-dejavu-core libcanberra0
    libexpat1-dev libmagic-dev libminizip-dev libxlsxwriter-dev nlohmann-json3-dev zlib1g-dev
)
test_packages=(fonts-noto-core librapidcheck-dev)
deb_packages=(dpkg-dev file)
windows_packages=(dpkg-dev g++-mingw-w64-x86-64-posix icu-devtools libz-mingw-w64-dev m4 make nsis tcl zip)
wine_packages=(fonts-wine wine wine64)
lint_packages=(git clang clang-format clang-tidy clang-tools shellcheck flake8 mypy doxygen)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "These packages are missing and will be installed: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}
