#!/usr/bin/env bash
# Exports two lessons as web pages, works them in Chromium at the sizes of a desktop and of a phone, and prints one.
set -euo pipefail
source "$(dirname "$0")/../../resources/setup.sh"

install_packages web
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
LANGUAGE=en "$root/app/run.sh" lesson -o "$folder/lesson.html"
if [ "$(stat -c %s "$folder/lesson.html")" -ge 2000000 ]; then
    echo "The web page is not under 2 MB." >&2
    exit 1
fi
LANGUAGE=en "$root/app/run.sh" lesson "$root/tests/web/typed.json" --theme dark -o "$folder/typed.html"
cp "$root/tests/web/check.html" "$folder"

options=(--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync
    --host-resolver-rules="MAP * ~NOTFOUND" --user-data-dir="$folder/profile" --allow-file-access-from-files)
# Chromium does not start as root with its sandbox.
[ "$(id -u)" -ne 0 ] || options+=(--no-sandbox)
# The checks turn pages faster than Chromium usually allows. They write their result to its log, and it is then closed.
exec 3< <(exec timeout 300 chromium "${options[@]}" --disable-ipc-flooding-protection --enable-logging=stderr "file://$folder/check.html" 2>&1)
browser=$!
result=$(sed -n "w $folder/log
    /<result>/{s/.*<result>\(.*\)<.result>.*/\1/p;q}" <&3)
kill "$browser" 2>/dev/null || true
cat <&3 >/dev/null
echo "The web page: ${result:-no result. $(cat "$folder/log")}"
[[ $result == Passed* ]]

# Whichever stop is showing, the whole lesson is printed, on white paper, with the answers at the end.
timeout 300 chromium "${options[@]}" --no-pdf-header-footer --print-to-pdf="$folder/typed.pdf" "file://$folder/typed.html#stop-1-2" 2>"$folder/log"
printed=$(pdftotext "$folder/typed.pdf" - | tr '\n\f' '  ')
corner=$(pdftoppm -gray -r 10 -l 1 -x 40 -y 8 -W 1 -H 1 "$folder/typed.pdf" | tail -c 1 | od -An -tu1)
if [[ $printed != *"What happens next"*"Which panel"*Answers*"All of them."* || $printed == *"All of them."*Answers* ]] || ((corner < 200)); then
    echo "The web page does not print as it should: $printed" >&2
    exit 1
fi
