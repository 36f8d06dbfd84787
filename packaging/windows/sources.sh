# shellcheck shell=bash disable=SC2154
# Takes source packages from the Debian archive that this machine already uses. The lists that it needs for
# that are kept in the build folder, so nothing of apt's own is changed.

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Unpacks one into $work/sources/NAME, with Debian's patches, and keeps what was downloaded in $work/archives/NAME.
fetch_source() {
    if [ -z "${lists_are_fresh:-}" ]; then
        mkdir -p "$work/apt/lists/partial" "$work/sources"
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
            'Identifier: Packages' 'Label: Debian' 'Component: main' | sort -u >"$work/apt/sources.list"
        private_apt update
        lists_are_fresh=yes
    fi
    rm -rf "${work:?}"/{archives,sources}/"$1"
    mkdir -p "$work/archives/$1"
    (cd "$work/archives/$1" && private_apt source --download-only --only-source "$1")
    dpkg-source --extract --no-copy "$work/archives/$1"/*.dsc "$work/sources/$1"
}
