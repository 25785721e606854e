#!/usr/bin/env bash
# Builds build-windows/knights-tour-VERSION-windows-x64.zip on Debian 12 or 13. It needs root or sudo. The first run
# also builds Qt and the other libraries, into the cache that enter.sh describes.
# With arguments, it builds those targets instead of the zip: `all bench` makes the tests and the benchmark.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
[ -n "${KT_WINDOWS_ENTERED:-}" ] || exec "$root/resources/windows/enter.sh" resources/windows/build.sh "$@"

resources/windows/libraries.sh

trap 'echo "Building the Windows program failed. The messages above say why; /checkout is this checkout." >&2' ERR
set -o errtrace
# With the emulator, ctest runs each test under Wine, where it finds the DLLs.
configure build-windows -DCMAKE_TOOLCHAIN_FILE="$root/resources/windows/toolchain.cmake" \
    -DCMAKE_CROSSCOMPILING_EMULATOR="env;WINEPATH=/opt/windows/bin;wine"
for target in "${@:-knights-tour}"; do
    build build-windows "$target"
done
if [ $# -eq 0 ]; then
    rm -f build-windows/*.zip
    cpack --config build-windows/CPackConfig.cmake -B build-windows >&2
    ls build-windows/*.zip
fi
