#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. No display is needed. Arguments go to ctest.
set -euo pipefail
source "$(dirname "$0")/../resources/setup.sh"

install_packages run test
configure build -DBUILD_TESTING=ON -DKT_WERROR="$([ "${CI:-}" = true ] && echo ON || echo OFF)"
build build all
ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel "$(cores)" "$@"
