#!/usr/bin/env bash
# Helpers for the tests of grade.
# shellcheck source=tests/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../harness.sh"
solutions=$root/testdata/submissions
right=$solutions/iterative.c
programs=$root/testdata/cases/programs
export programs

# edited FILE OLD NEW: prints the file with the first OLD replaced.
edited() {
    local source
    source=$(<"$1")
    [[ $source == *"$2"* ]] || fail "$1 lacks: $2"
    printf '%s\n' "${source%%"$2"*}$3${source#*"$2"}"
}

# faulty NAME: writes NAME.c, from faults.tsv.
faulty() {
    local old new
    IFS=$'\t' read -r _ _ _ old new < <(grep "^$1"$'\t' "$solutions/faults.tsv")
    edited "$right" "$old" "$new" >"$1.c"
}

# runs_from FOLDER: whether some process's executable lies there.
runs_from() { [[ -n $(find /proc/[0-9]*/exe -lname "$1/*" 2>/dev/null) ]]; }

# json FILTER: from report.json.
json() { jq -r "$1" report.json; }
totals() { json '[.submissions[].total] | join(" ")'; }
mistakes() { json "[.submissions[${1:-0}].levels[].faults[].mistake // \"-\"] | unique | join(\" \")"; }

if [[ $(mazewalk grade "$right" --run 'no-such-program {}' 2>&1) == *'this build lacks'* ]]; then skip "no sandbox in this build"; fi
