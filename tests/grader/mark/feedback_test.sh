#!/usr/bin/env bash
# What is wrong, on which line, and how to mend it.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
handout=$root/testdata/first-years/handout.c

# slipped SOLUTION OLD NEW...: writes a1.c.
slipped() {
    cp "$1" a1.c
    shift
    for (( ; $#; )); do
        edited a1.c "$1" "$2" >next.c && mv next.c a1.c
        shift 2
    done
}

line_of() { grep -nF -- "$1" a1.c | cut -d: -f1; }
first_lines() { json '[.submissions[0].levels[].faults[].lines[0].line] | unique | join(" ")'; }

slow_test_three_slips_are_three_faults_and_the_patch_undoes_them() {
    slipped "$handout" 'int steps = 0' 'int steps = 1' 'col > 0 && IsOpen(MAP[row]' 'col > 1 && IsOpen(MAP[row]' \
        'if (MAP[row][col] != END) MAP' 'MAP'
    expect 1 mazewalk grade a1.c --json report.json --patch fix.patch
    has out "Fault 2 of 2: "
    has out "With this and the other changes shown, Level 3 earns 4 of 4:"
    equal "$(first_lines)" "48 63 82"
    equal "$(json '[.submissions[0].review[].reason] | join(" ")')" small-fix
    equal "$(awk '/^  Fault/ { n = 1; next } /^    / { if (++n > most) most = n } END { print most <= 25 }' out)" 1
    patch -s a1.c fix.patch
    diff a1.c "$handout"
}

slow_test_a_patch_fits_the_file_as_it_was_saved() {
    faulty counts-from-one
    saved() { printf '\xef\xbb\xbf/* Ren\xe9e */\r\n' && sed 's/$/\r/; s/^    /\t/' "$1" | head -c -2; }
    saved counts-from-one.c >"my a1.c"
    expect 1 mazewalk grade "my a1.c" --patch fix.patch
    cmp "my a1.c" <(saved counts-from-one.c)
    patch -s "my a1.c" fix.patch
    cmp "my a1.c" <(saved "$right")
}

slow_test_hints_say_how_far_every_report_goes() {
    faulty counts-from-one
    local hints
    for hints in map line fix; do
        expect 1 mazewalk grade counts-from-one.c --hints $hints --json $hints.json --html $hints.html --junit $hints.xml \
            --gradescope $hints.results --patch $hints.patch
        mv out $hints.txt
        equal "$(jq '.submissions[0].total' $hints.json)" 14
    done
    local report
    for report in txt json html xml results; do
        has "map.$report" "the count should be"
        # The page has the whole source, so there the question is whether a line is pointed at.
        [[ $report == html ]] || lacks "map.$report" "int steps"
        has "line.$report" "int steps = 1"
        lacks "line.$report" "int steps = 0"
        has "fix.$report" "int steps = 0"
    done
    lacks map.html "Where to look"
    lacks map.html "</mark> <em>"
    is_empty map.patch
    is_empty line.patch
    has fix.html "<mark>    int steps = 1, stuck = 0;</mark> <em>"
}

slow_test_a_branch_too_many_is_removed_and_not_disabled() {
    slipped "$handout" '} else {' $'} else if (col == endCol && col + 1 < N && MAP[row][col + 1] == EMPTY) {\n col++;\n} else {'
    expect 1 mazewalk grade a1.c --patch fix.patch
    has out "blocked in the end's column, the walk should stop, but it steps right"
    patch -s a1.c fix.patch
    diff -w a1.c "$handout"
}

# Level 2 also passes without any bounds check, and with any result but REACHED.
slow_test_a_fix_undoes_the_slip_where_a_shorter_one_would_hide_it() {
    slipped "$root/testdata/other-styles/strings.c" 'r > GRID - 1' 'r >= GRID - 1'
    expect 1 mazewalk grade a1.c --patch fix.patch
    patch -s a1.c fix.patch
    expect 0 mazewalk grade a1.c

    slipped "$root/testdata/other-styles/phases.c" $'[j] == \'X\')\n            return BLOCKED' $'[j] == \'X\')\n            return REACHED'
    expect 1 mazewalk grade a1.c --patch fix.patch
    patch -s a1.c fix.patch
    diff a1.c "$root/testdata/other-styles/phases.c"
}

test_a_wrong_verdict_is_not_blamed_on_a_blank_in_the_right_one() {
    slipped "$root/testdata/other-styles/strings.c" 'r > GRID - 1' 'r >= GRID - 1' '" to find' '"to find'
    expect 1 mazewalk grade a1.c --json report.json
    equal "$(json '[.submissions[0].levels[1].faults[] | select(.lines[0].text | contains("to find")).mistake] | join(" ")')" white-space
}

slow_test_a_fault_without_a_fix_still_has_its_line() {
    faulty divides-by-zero
    mv divides-by-zero.c a1.c
    expect 1 mazewalk grade a1.c --json report.json --patch fix.patch
    equal "$(first_lines)" "$(line_of 'abs(er - r)')"
    is_empty fix.patch
}

# Without the slip's test, the program passes every map by luck.
slow_test_a_fix_that_rests_on_a_stray_read_is_not_shown() {
    slipped "$handout" 'row > 0 && IsOpen(MAP[row - 1][col])' 'row > N / 2 + N % 2 && IsOpen(MAP[row - 1][col])'
    expect 1 mazewalk grade a1.c --patch fix.patch
    patch -s a1.c fix.patch
    mazewalk grade a1.c --hints map >out || is_empty fix.patch
    lacks out "undefined-behaviour"
}

# Level 2 looks for the wrong symbol too, so mending Level 1 alone would cost marks.
slow_test_a_fix_loses_no_test_that_passed_on_the_programs_own_map() {
    cp -r "$root/testdata/cases/two-files" a1
    sed -i "s/'X'/'x'/" a1/map.c
    expect 1 mazewalk grade a1 --patch fix.patch
    patch -s a1/map.c fix.patch
    expect 0 mazewalk grade a1
}

slow_test_faults_of_the_whole_program_are_called_what_they_are() {
    edited "$root/testdata/first-years/structs.c" 'level_two(&board); show(&board); break;' 'level_two(&board); show(&board);' >no-break.c
    expect 1 mazewalk grade --hints map no-break.c
    has out "output that goes on into another level's report"
    lacks out "wrong size"

    sed -E 's/(else )?if \(level == .\) //' "$handout" >every-level.c
    expect 1 mazewalk grade every-level.c
    equal "$(sed -n 2p out | cut -d. -f1)" "Fault: Your program prints the same whatever -level says"
    (($(wc -l <out) < 90)) || fail "the feedback is long"
    (($(sed '/^How to read/,/^How the/{/^How the/!d}' out | wc -l) < 80)) || fail "the feedback is long, even without its guide"

    edited "$handout" 'ClosestFreeNeighbour(MAP, startRow, startCol);' ';' >unwritten.c
    expect 1 mazewalk grade --hints map unwritten.c
    has out "Level 3: 0 of 4, shows no walk"
    lacks out "stops"

    edited "$handout" 'if (MAP[r][c] == END) return true;' 'abort();' >crashes.c
    expect 0 mazewalk grade --hints map crashes.c
    has out "Fault 1 of 1: a crash"
    lacks out "shows no walk"
    lacks out "Magic numbers"
}

slow_test_the_fault_comes_first_and_its_signs_are_explained() {
    faulty counts-from-one
    expect 1 mazewalk grade counts-from-one.c
    equal "$(grep -oE '^(  Fault|How to read|How the marks)' out | xargs)" "Fault How to read How the marks"
    has out "S is the start"
    has out "- is a line to take out"
    expect 1 mazewalk grade --hints map counts-from-one.c
    lacks out "- is a line to take out"
    expect 0 mazewalk grade "$right"
    lacks out "How to read"
}

test_a_syntax_error_is_shown() {
    mazewalk generate suite --out suite --seed 1 --count 1 -q
    echo 'print("a"' >a1.py
    expect 1 mazewalk grade --suite suite --run 'python3 {}' a1.py
    has out 'File "a1.py", line 1'
    has out "SyntaxError"
}

slow_test_the_class_report_counts_departures() {
    faulty zigzags
    cp zigzags.c twin.c
    expect 1 mazewalk grade --hints map zigzags.c twin.c --html class.html
    has class.html "the walk should step on, but it steps another way"
    lacks class.html "wrong output"
}

test_without_clang_a_note_says_what_to_install() {
    local hidden=() compiler
    for compiler in /usr/bin/clang /usr/local/bin/clang; do
        [[ ! -e $compiler ]] || hidden+=(--ro-bind /dev/null "$(readlink -f $compiler)")
    done
    bwrap --dev-bind / / "${hidden[@]}" true 2>/dev/null || skip "clang cannot be hidden here"
    faulty counts-from-one
    expect 1 bwrap --dev-bind / / "${hidden[@]}" mazewalk grade counts-from-one.c
    has out "the count should be"
    has out "To be shown the line of each fault, and a fix, install clang."
    has out "Total: 14 of 15"
}

run_selected_test
