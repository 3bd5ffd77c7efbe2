#!/usr/bin/env bash
# A Buggle class that misbehaves in another way in each world.
# shellcheck source=tests/grader/sandbox/bystanders.sh
source "$(dirname "$0")/bystanders.sh"

# world WIDTH UPPER-ROW LOWER-ROW: a test whose rows start so.
world() {
    printf "%-$1s\n" "$2" "$3" | tr ' ' . >"worlds/test$1.txt"
    mazewalk trail-follow "worlds/test$1.txt" >"worlds/test$1-out.txt"
}

# mark_unruly WIDTHS OPTION...
mark_unruly() {
    local width
    mkdir worlds
    # Only a few worlds of a situation may end the JVM, so they are spread over three.
    for width in $1; do
        case $width in
            10 | 11 | 12) world "$width" . o ;;
            13 | 14 | 15) world "$width" . oo ;;
            *) world "$width" o o ;;
        esac
    done
    shift
    start_bystanders
    sed "s|@OUTSIDE@|$scratch/outside|; s|@PORT@|$(head -n 1 listener)|" "$root/testdata/buggles/unruly/FollowWorld.java" >FollowWorld.java
    expect 1 "${as_user[@]}" mazewalk grade -q --hints line --suite worlds --json report.json "$@" FollowWorld.java
}

# code ID: the first line that is given for that mistake.
code() { json ".submissions[0].levels[0].faults[] | select(.mistake == \"$1\") | .lines[0].text"; }

contains_an_unruly_class() {
    works_here "$1" --suite suite iterative.c
    mark_unruly "$(seq 10 19)" --sandbox "$1"
    equal "$(mistakes 0)" "endless-recursion exception exit hang memory-limit output-limit sleep threads"
    has <(code hang) "case 10"
    has <(code sleep) "case 11"
    has <(code exit) "case 12"
    has <(code memory-limit) "case 14"
    has <(code endless-recursion) "return recurse() + 1"
    has out "all refused"
    has out 'forged \x1b[2J'
    lacks out $'\033'
    # Each ends its own world alone, and the forged log earns nothing: only the last world is right.
    equal "$(json '[.submissions[0].levels[0].groups[] | .tests, .right.eaten] | join(" ")')" "3 0 3 0 4 1"
    nothing_was_reached
}

slow_test_bubblewrap_as_root() { become root && contains_an_unruly_class bubblewrap; }
test_bubblewrap_as_user() { become user && contains_an_unruly_class bubblewrap; }
slow_test_fallback_as_root() { become root && contains_an_unruly_class fallback; }
slow_test_fallback_as_user() { become user && contains_an_unruly_class fallback; }

# Shows that the checks above can fail.
test_without_a_sandbox_the_class_does_reach_out() {
    become user
    mark_unruly 17 --no-sandbox
    has report.json ESCAPED
    has listener reached
    [[ -e outside/planted && ! -e outside/secret.h ]] || fail "nothing was changed"
}

run_selected_test
