#!/usr/bin/env bash
# A teacher's exercise that is quick to mark: read numbers, and print their sum and the largest.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "${BASH_SOURCE[0]}")/submissions.sh"

# Writes sums.toml and its tests.
sums_exercise() {
    local number=0 numbers
    echo 'base = "plain"' >sums.toml
    mkdir tests
    for numbers in '1 2 3' '9 4 4 1' '7' '5 8' '2 20 6 3 1' '6 6 11' '30 1' '4 3 17 5'; do
        ((++number))
        printf '%s\n%s' "$(wc -w <<<"$numbers")" "$numbers" >"tests/$number.in"
        tr ' ' '\n' <<<"$numbers" | awk '{ sum += $1; if ($1 > most) most = $1 } END { print "Sum: " sum; print "Largest: " most }' \
            >"tests/$number.out"
    done
}

grade() { mazewalk grade --exercise sums.toml --json report.json "$@"; }
first_line() { json '[.submissions[0].levels[].faults[].lines[]][0] | "\(.file):\(.line)"'; }

# is_mended_to FILE OLD NEW: with NEW in place of OLD the file loses marks, and its patch brings OLD back.
is_mended_to() {
    mkdir -p faulty
    edited "$1" "$2" "$3" >"faulty/$1"
    expect 1 grade "faulty/$1" --patch fix.patch
    (cd faulty && patch -s "$1" ../fix.patch)
    diff "faulty/$1" "$1" >&2 || fail "that is not the fix for: $3"
}
