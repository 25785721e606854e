#!/usr/bin/env bash
# Exports the built-in lesson as a web page, and works it in Chromium at the sizes of a desktop and of a phone.
set -euo pipefail
source "$(dirname "$0")/../../resources/setup.sh"

install_packages web
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
LANGUAGE=en "$root/app/run.sh" lesson -o "$folder/lesson.html"
if [ "$(stat -c %s "$folder/lesson.html")" -ge 10000000 ]; then
    echo "The web page is not under 10 MB." >&2
    exit 1
fi
cp "$root/tests/web/check.html" "$folder"

options=(--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync
    --host-resolver-rules="MAP * ~NOTFOUND" --user-data-dir="$folder/profile" --allow-file-access-from-files --virtual-time-budget=600000)
# Chromium does not start as root with its sandbox.
[ "$(id -u)" -ne 0 ] || options+=(--no-sandbox)
result=$(chromium "${options[@]}" --dump-dom "file://$folder/check.html" 2>"$folder/log" | sed -n 's/.*<output>\(.*\)<.output>.*/\1/p')
echo "The web page: ${result:-no result. $(cat "$folder/log")}"
[[ $result == Passed* ]]
