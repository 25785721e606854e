#!/usr/bin/env bash
# Installs what is missing, builds, and starts the program with any arguments given.
set -euo pipefail
source "$(dirname "$0")/../resources/setup.sh"

install_packages run
[ -f "$root/build/build.ninja" ] || [ -f "$root/build/Makefile" ] || configure build
build build knights-tour
[ -d "$root/build/knights-tour.app" ] && exec "$root/build/knights-tour.app/Contents/MacOS/knights-tour" "$@"
exec "$root/build/knights-tour" "$@"
