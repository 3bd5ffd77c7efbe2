#!/usr/bin/env bash
# Marks follow the program's worth, and feedback says nothing false.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
plain=$programs/right.c

few_tests() { mazewalk generate suite --out suite --seed 1 --count 30 -q; }
grade() { mazewalk grade --suite suite --json report.json "$@"; }
reviews() { json "[.submissions[${1:-0}].review[].reason] | join(\" \")"; }
lines() { json "[.submissions[${1:-0}].levels[].faults[].lines[].line] | unique | join(\" \")"; }

slow_test_colour_codes_and_control_characters_are_layout() {
    few_tests
    edited "$plain" 'printf("=====' 'printf("\033[2J\033[H\033(B=====' >clears.c
    edited "$plain" 'printf("\n");' 'printf("%c\n", 0);' >nul.c
    expect 1 grade --hints map "$programs/colour.c" clears.c nul.c
    equal "$(totals)" "14.5 14.5 14.5"
    equal "$(mistakes 0) $(mistakes 1) $(mistakes 2)" "colour-codes colour-codes control-characters"
    lacks out $'\033'
    expect 1 grade --hints map --reference "$programs/colour.c" "$plain" "$programs/colour.c"
    equal "$(totals)" "14.5 15"
}

slow_test_an_output_that_depends_on_unset_memory_is_wrong() {
    few_tests
    edited "$plain" 'int steps = 0;' 'int *count = malloc(sizeof *count), steps = *count;' >heap.c
    edited "$plain" 'int steps = 0;' 'int steps = 0, unused, *spare = malloc(1 << 30); free(spare);' >harmless.c
    edited "$plain" 'while (r != er || c != ec) {' 'int stuck; while (!stuck && (r != er || c != ec)) {' >flag.c
    expect 1 grade --hints map "$programs/unset-count.c" heap.c harmless.c flag.c
    equal "$(totals) $(reviews 3)" "14 14 15 9 undefined-behaviour"
    expect 1 grade --hints line "$programs/unset-count.c"
    equal "$(json '.submissions[0].levels[1].faults[0].lines[0].line') $(reviews 0)" "19 undefined-behaviour"
}

slow_test_writing_5_everywhere_never_pays() {
    sed '3i#define N 5' "$programs/five-everywhere.c" >unused-name.c
    sed 's/^char m.*/#define N 5\nchar m[N][N];/' "$programs/five-everywhere.c" >only-the-array.c
    edited "$plain" 'for (c = 0; c < N; c++) printf' 'for (c = 0; c < 5; c++) printf' >only-the-drawing.c
    sed 's/^#define N 5/#define LAST 4/; s/\bN\b/(LAST + 1)/g' "$plain" >last-index.c
    cc "$programs/five-everywhere.c" -o built
    expect 1 mazewalk grade --hints map --json report.json "$programs"/{one-stray-five,five-everywhere}.c unused-name.c \
        only-the-array.c only-the-drawing.c built last-index.c
    equal "$(totals)" "13.5 12.25 12.25 13 14.5 15 15"
    equal "$(reviews 1) $(reviews 5) $(reviews 6)" "one-size one-size one-size"
    edited "$programs/five-everywhere.c" 'int steps = 0' 'int steps = 1' >slip.c
    expect 1 mazewalk grade slip.c
    has out "With this change, Level 2 earns 5.25 of 6"
}

slow_test_a_lone_file_brings_what_it_names_and_nobody_elses_work() {
    few_tests
    cp "$programs"/header-beside/* .
    echo '#include "a1.c"' >borrows.c
    echo 'the-teachers-secret' | tee book.csv >secret && ln -s secret linked.h
    printf '#include "book.csv"\n#include "linked.h"\n' | cat - "$plain" >reads.c
    sed 1d reads.c >follows.c
    expect 1 grade --hints map a1.c borrows.c reads.c follows.c
    equal "$(totals)" "15 0 0 0"
    lacks out the-teachers-secret
    expect 0 grade --hints map "$(grep -l 'main(' "$root"/testdata/cases/two-files/*.c)"
    expect 0 grade --hints map --reference a1.c "$plain"

    mkdir class && cp map.h class && cp a1.c class/ada.c && cp a1.c class/ben.c
    expect 0 grade --hints map --class class
    equal "$(totals)" "15 15"

    rm -r suite && mkdir suite parts
    mazewalk generate blocks --seed 1 | tee suite/test0.txt | mazewalk -level 1 >suite/test0-level1-out.txt
    echo 'from parts.report import TEXT; print(TEXT)' >mine.py
    printf 'TEXT = """%s"""\n' "$(<suite/test0-level1-out.txt)" >parts/report.py
    expect 0 grade --run 'python3 {}' mine.py
}

slow_test_a_fix_leaves_no_undefined_behaviour() {
    few_tests
    expect 1 grade --patch fix.patch "$programs/unsound-fix.c"
    has fix.patch '+    if (p.row < 0 || p.row >= N || p.col < 0 || p.col >= N) return 0;'
}

slow_test_a_level_that_shows_no_walk_is_called_that_and_given_no_lines() {
    few_tests
    expect 1 grade "$programs/never-cleared.c" "$solutions/unfinished.c"
    lacks out attempted
    has out "Level 3: 0 of 4, shows no walk"
    equal "$(json '[.submissions[0].levels[].faults | length] | join(" ")')" "1 0 0 0"
    json '.submissions[0].levels[2].summary' | grep -q "fault of Level 1 may be the cause"
    equal "$(lines 1)|$(reviews 1)" "|no-marks"
}

slow_test_crashes_and_a_file_for_input_are_called_what_they_are() {
    few_tests
    edited "$plain" '    if (scanf(' '    FILE *in = fopen("map.txt", "r"); if (fscanf(in, ' >null-file.c
    expect 1 grade --hints line "$programs"/{failed-assert,frees-twice,reads-a-file}.c null-file.c
    equal "$(mistakes 0) $(mistakes 1) $(mistakes 2) $(mistakes 3)" "failed-assertion double-free reads-a-file reads-a-file"
    has out "assert(level != 2 || sr != 1) failed"
    lacks out "not its own"
    equal "$(lines 0)|$(lines 1)|$(lines 2)" "39|49|32"
    equal "$(reviews 1)|$(reviews 2)" "undefined-behaviour no-marks|no-marks"
}

test_habits_of_windows_compilers_get_advice() {
    few_tests
    sed '1i#include <conio.h>' "$plain" >conio.c
    edited "$plain" 'int main' 'void main' >void.c
    expect 1 grade "$programs/scanf_s.c" conio.c void.c
    equal "$(json '[.submissions[].notes | length] | join(" ")')" "1 1 1"
    for advice in "same name without _s" "Remove that #include" "Write int main"; do has out "$advice"; done
}

test_a_suites_input_is_never_rewritten() {
    mkdir suite
    printf '0 0\n2 2\n1\n1 1\n# The block is in the middle.\n' >suite/test0.txt
    mazewalk -level 1 suite/test0.txt >suite/test0-level1-out.txt
    printf '#!/bin/sh\ngrep -q middle && cat <<END\n%s\nEND\n' "$(<suite/test0-level1-out.txt)" >a1.sh
    expect 0 grade a1.sh
    printf 'S....\n.#...\n..E..\n.....\n.....\n' >suite/test0.txt
    refused "suite/test0.txt: this input is not in the format" grade a1.sh
}

test_any_shortest_route_is_right() {
    printf 'S..\n.#.\n..E\n' >world.txt
    answer() { mazewalk shortest-path world.txt | head -n 5 | sed "s/took 4/took $1/" && printf '%s\n' "${@:2}"; }
    expect 0 mazewalk check shortest-path world.txt <(answer 4 '[S][+][+]' '[ ][X][+]' '[ ][ ][E]')
    expect 0 mazewalk check shortest-path world.txt <(answer 4 '[S][ ][ ]' '[+][X][ ]' '[+][+][E]')
    is_wrong() { expect 1 mazewalk check shortest-path world.txt <(answer "${@:2}") && has out "$1" && lacks out order; }
    is_wrong "the count should be 4" 5 '[S][ ][ ]' '[+][X][ ]' '[+][+][E]'
    is_wrong "do not" 4 '[S][+][ ]' '[+][X][ ]' '[ ][+][E]'
    is_wrong "marks more" 4 '[S][+][ ]' '[+][X][ ]' '[+][+][E]'
    is_wrong "cell (1, 1) is 'X'" 4 '[S][ ][ ]' '[+][+][ ]' '[ ][+][E]'
    printf 'S.E\n...\n' >world.txt
    answer() { mazewalk shortest-path world.txt | head -n 5 && printf '%s\n' "$@"; }
    is_wrong "takes 2 steps, but yours takes 4" '[S][ ][E]' '[+][+][+]'
}

run_selected_test
