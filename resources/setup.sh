# shellcheck shell=bash
# What app/run.sh, tests/run.sh and .ci/run share. All that it prints goes to standard error, so that the program's own
# output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Any one of the names in a|b will do.
is_installed() {
    local name
    for name in ${1//|/ }; do
        dpkg-query -W -f='${Status}\n' "$name" 2>/dev/null | grep -q 'ok installed' && return 0
    done
    return 1
}

first_available() {
    local name
    for name in ${1//|/ }; do
        apt-cache show "$name" 2>/dev/null | grep -q '^Package:' && break
    done
    echo "$name"
}

# Says so, and fails, if the distribution's Qt is too old. While apt knows no Qt at all, it cannot tell.
check_qt_version() {
    local version
    version=$(LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
    if [ -n "$version" ] && dpkg --compare-versions "$version" lt 6.4; then
        echo "This needs Qt 6.4 or later, and this system offers only ${version%%[+-]*}, so nothing was installed." \
            "Use Debian 12, Ubuntu 24.04 or later, or a Qt of your own as docs/building.md describes." >&2
        return 1
    fi
}

# install_packages PURPOSE...
install_packages() {
    local purpose package wanted=() missing=() names=() sudo=()
    for purpose in "$@"; do
        read -r -a names <<<"$(sed -n "s/^$purpose //p" "$root/resources/packages.txt" | tr '\n' ' ')"
        wanted+=("${names[@]}")
    done

    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -f "$root/build/CMakeCache.txt" ] && return 0
        echo "Packages are installed for you only on Debian and Ubuntu. Here you need a C++20 compiler, CMake 3.22," \
            "Qt 6.4 or later (Widgets, Concurrent, Svg, LinguistTools, Test), pkg-config, giflib, CaDiCaL, muparser and GMP. Debian calls them: ${wanted[*]}" >&2
        return 0
    fi

    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] && return 0
    check_qt_version || return 1
    echo "Installing: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || { echo "That needs root, and there is no sudo." >&2; return 1; }
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update >&2 </dev/null
    check_qt_version || return 1
    names=()
    for package in "${missing[@]}"; do
        names+=("$(first_available "$package")")
    done
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${names[@]}" >&2 </dev/null
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$root/$1 generator=()
    shift
    if [ ! -f "$folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} --log-level=WARNING "$@" >&2
}

# build FOLDER TARGET
build() {
    cmake --build "$root/$1" --target "$2" --parallel "$(cores)" >&2
}
