#!/usr/bin/env bash
# enter.sh [--wine] COMMAND... runs a command in a Debian 13 root, so that every host builds with the same tools. The
# command starts in /checkout, which is this checkout. --wine adds Wine and a virtual display.
# The root is made on first use, in $KT_WINDOWS_CACHE. That folder can be deleted at any time, with sudo.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
source "$root/resources/windows/step.sh"

fail() {
    echo "$1" >&2
    exit 1
}

# Mounts and processes live in namespaces that end with this script, so deleting the cache cannot reach the checkout.
if [ "${1:-}" != --unshared ]; then
    [ $# -gt 0 ] || fail "Usage: $0 [--wine] COMMAND..."
    [ -f /etc/debian_version ] || fail "The Windows program is built on Debian 12 or 13."
    sudo=()
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || fail "The Windows build needs root, and there is no sudo."
        sudo=(sudo)
    fi
    cache=$(realpath -m "${KT_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/knights-tour/windows}")
    [[ $cache != *[[:space:]]* ]] || fail "debootstrap cannot use a path with spaces. Set KT_WINDOWS_CACHE to another folder."
    mkdir -p "$cache/logs"
    exec "${sudo[@]}" unshare --mount --pid --kill-child --mount-proc \
        bash "$root/resources/windows/enter.sh" --unshared "$cache" "$@"
fi
cache=$2 logs=$2/logs debian=$2/root
shift 2
export PATH=/usr/sbin:/usr/bin:/sbin:/bin
eval "$(apt-config shell http_proxy Acquire::http::Proxy)"
export http_proxy

make_root() {
    local mirror
    install_packages windows-host
    step mirror "Finding the Debian mirror" apt-get update
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    # Debian's cloud images name a file that lists the mirrors.
    [[ $mirror != mirror+file:* ]] || mirror=$(awk '/^http/ { print $1; exit }' "$(realpath -m "${mirror#*:}")")
    [ -n "$mirror" ] || fail "None of apt's sources is a Debian mirror."
    rm -rf --one-file-system "$debian.partial"
    step debootstrap "Making a Debian 13 root in $cache" debootstrap --variant=minbase trixie "$debian.partial" "$mirror"
    printf '%s\n' "deb $mirror trixie main" "deb-src $mirror "{trixie,bookworm}" main" >"$debian.partial/etc/apt/sources.list"
    mv "$debian.partial" "$debian"
}

purposes=(windows-build) wrapper=() isolate=()
if [ "$1" = --wine ]; then
    shift
    purposes+=(windows-wine)
    # Wine saves its registry only when its server is stopped in good order.
    # shellcheck disable=SC2016
    wrapper=(xvfb-run --server-args "-screen 0 1920x1080x24" sh -c '"$@"; code=$?; wineserver -k; exit $code' sh)
    # X displays are shared by everything on one network, so this keeps clear of the host's.
    isolate=(unshare --net)
fi

exec {lock}>"$cache/lock"
flock "$lock"
[ -d "$debian" ] || make_root
# What is built belongs to the checkout's owner, and not to root.
owner=$(stat -c %u:%g "$root")
mkdir -p "$debian"/{checkout,logs,opt/windows/home}
chown "$owner" "$logs" "$debian"/opt/windows{,/home}
cp --remove-destination /etc/{hosts,resolv.conf} "$debian/etc"
mount --bind "$root" "$debian/checkout"
mount --bind "$logs" "$debian/logs"
mount --rbind /dev "$debian/dev"
mount -t proc proc "$debian/proc"
mount -t tmpfs tmpfs "$debian/tmp"
clean=(env -i PATH="$PATH" LANG=C.UTF-8 TERM="${TERM:-dumb}" http_proxy="${http_proxy:-}")
step packages "Checking the root's packages" "${clean[@]}" chroot "$debian" bash -ec \
    "dpkg --configure -a; source /checkout/resources/setup.sh; install_packages ${purposes[*]}"
exec {lock}>&-

"${clean[@]}" HOME=/opt/windows/home KT_WINDOWS_ENTERED="$cache" WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= \
    "${isolate[@]}" chroot --userspec="$owner" "$debian" env --chdir=/checkout "${wrapper[@]}" "$@"
