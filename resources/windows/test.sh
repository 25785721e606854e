#!/usr/bin/env bash
# Runs the tests under Wine. Then it unpacks the zip into a fresh Wine prefix, and tries the commands and the window there.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
if [ -z "${KT_WINDOWS_ENTERED:-}" ]; then
    "$root/resources/windows/build.sh"
    "$root/resources/windows/build.sh" all
    exec "$root/resources/windows/enter.sh" --wine resources/windows/test.sh
fi

fail() {
    echo "Failed: $1" >&2
    exit 1
}

new_prefix() {
    export WINEPREFIX=/tmp/$1
    wineboot --init
    wine regedit resources/windows/wine.reg
    # The next program starts Wine again, with those settings.
    wineserver --wait
}

echo "== The tests"
new_prefix tests
ctest --test-dir build-windows --output-on-failure --no-tests=error --parallel "$(cores)"

echo "== The zip"
zip=$(echo "$root"/build-windows/knights-tour-*-windows-x64.zip)
[ "$(stat -c %s "$zip")" -lt 25000000 ] || fail "the zip is larger than 25 MB"
new_prefix user
folder="Bài tập 作业"
mkdir "$WINEPREFIX/drive_c/$folder"
cd "$WINEPREFIX/drive_c/$folder"
cmake -E tar xf "$zip"
mv "$(basename "$zip" .zip)"/* .
(cd "$root" && WINEQT_FORCE_STDERR_LOGGING=1 KT_PROGRAM="C:/$folder/knights-tour.com" WINEPATH=/opt/windows/bin \
    wine build-windows/tests/app_tests.exe tst_released commandsPrintTheSame -silent -o -,txt)

echo "== cmd"
cat >try.bat <<'END'
@echo off
knights-tour solve --size 5 >tour.txt || exit 1
knights-tour check - <tour.txt || exit 1
knights-tour solve --size 6 --closed | knights-tour check - || exit 1
knights-tour solve --size 4
if not %errorlevel% == 1 exit 1
knights-tour solve --size nonsense 2>error.txt
if not %errorlevel% == 2 exit 1
exit 0
END
wine cmd /c try.bat || fail "pipes, redirection or exit codes in cmd"
grep -q nonsense error.txt || fail "redirecting the errors"

echo "== A network path"
mkdir -p "$WINEPREFIX/dosdevices/unc/server" share
ln -s "$PWD/share" "$WINEPREFIX/dosdevices/unc/server/share"
wine knights-tour.com solve --size 5 -o '\\server\share\x.txt' || fail "writing to a network path"
cmp share/x.txt tour.txt || fail "the file on the network path is not the tour"
wine knights-tour.com check '\\server\share\x.txt' || fail "reading from a network path"

echo "== The window"
wine knights-tour.com solve -o "mã 马.json"
wine knights-tour.exe "C:\\$folder\\mã 马.json" &
timeout 60 xdotool search --sync --onlyvisible --name "mã 马.json" >/dev/null || fail "the window did not open the file"
wine taskkill /im knights-tour.exe
wait $! || fail "the window did not close cleanly"
echo "All passed."
