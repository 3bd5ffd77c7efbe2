#!/usr/bin/env bash
# A failure of mazewalk's own on one student costs no mark and no report.
# shellcheck source=tests/grader/classes/downloads.sh
source "$(dirname "$0")/../classes/downloads.sh"

# strike SIGNAL FOLDER ARGUMENT...: grades one student at a time, and signals the worker that first makes such a folder.
strike() {
    local signal=$1 folder=$2 grader
    shift 2
    mkdir -p tmp
    # A sanitizer would catch the signal, and report it.
    TMPDIR=$scratch/tmp ASAN_OPTIONS=handle_segv=0 mazewalk grade --suite suite --jobs 1 --json report.json "$@" >out 2>err &
    grader=$!
    until compgen -G "tmp/*/*/$folder" >/dev/null; do kill -0 "$grader" || fail "no $folder was made"; done
    kill "-$signal" "$(pgrep -P "$grader")"
    status=0
    wait "$grader" || status=$?
    equal "$(ls -A tmp)" ""
}

slow_test_a_macro_that_names_itself_gets_its_fix() {
    expect 1 grade --json report.json "$programs/macro-names-itself.c"
    has out "p.col >= N) return 0;"
    is_empty err
}

test_a_crash_in_the_search_for_fixes_loses_only_those() {
    faulty no-sidestep
    put no-sidestep.c class/ada/a1.c && put "$right" class/ben/a1.c
    strike SEGV syntax-source --class class --cache cache --feedback pages
    equal "$status $(json '.submissions[0] | [.levels[1].marks < 6, .levels[1].faults[0].fix] | tostring')" '1 [true,null]'
    equal "$(mistakes 0) $(json '.submissions[1].total')" "no-sidestep 15"
    has pages/ada.html "This feedback has no lines or fixes"
    has err "ada (Segmentation fault)"
    local marks
    marks=$(totals)

    expect 1 grade --class class --cache cache --json report.json
    has err "1 of 2 results came from the cache"
    equal "$(totals)" "$marks"
    has out "With this change"
    lacks out "This feedback has no"
}

test_a_crash_before_the_marks_gives_no_zero_and_stops_nobody_else() {
    put "$right" download/ada_101_9001_a1.c && put "$right" download/ben_102_9002_a1.c
    printf '%s\n' 'Student,ID,Section,Lab (72)' 'Points Possible,,,15' Ada,101,Tue, Ben,102,Tue, >book.csv
    strike SEGV 'build*-source' --class download --gradebook book.csv --gradebook-out filled.csv
    equal "$status $(json '.submissions[0].review[0].reason')" "2 not-marked"
    has err "mark them by hand: ada"
    sed '/Ben/s/$/15/' book.csv | same filled.csv

    rm report.json
    strike SEGV 'build*-source' "$right"
    [[ $status == 2 && ! -e report.json ]] || fail "a lone submission got a report"
    strike KILL 'build*-source' --class download
    [[ $status == 2 && ! -e report.json ]] || fail "a killed worker gave a report"
}

run_selected_test
