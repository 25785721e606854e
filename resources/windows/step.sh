# shellcheck shell=bash
# step LOG WHAT COMMAND... runs a long command quietly. The log is in $logs, which the user knows as $cache/logs.
# The command must be a program: the shell would ignore errors inside a function here.
step() {
    local log=$1.log what=$2
    shift 2
    echo "$what..." >&2
    "$@" >"${logs:?}/$log" 2>&1 </dev/null && return
    tail -n 20 "$logs/$log" >&2
    echo "$what failed. The log is ${cache:?}/logs/$log. Run the command again to go on from here." >&2
    exit 1
}
