#!/usr/bin/env bash
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"

slow_test_a_reference_decides_the_unsure_rules() {
    faulty detour-out-of-end-row
    expect 1 mazewalk grade --hints map detour-out-of-end-row.c
    has out "--reference"
    expect 1 mazewalk grade --hints map --reference detour-out-of-end-row.c --json report.json detour-out-of-end-row.c "$right"
    equal "$(json '[.submissions[].full_marks] | join(" ")') $(mistakes 1)" "true false -"
    has err 'detours = "either"'
}

slow_test_advice_agrees_with_an_anticlockwise_reference() {
    faulty anticlockwise
    faulty left-before-down
    expect 1 mazewalk grade --hints map --reference anticlockwise.c --json report.json "$right" left-before-down.c
    equal "$(mistakes 0) $(mistakes 1)" "neighbour-order neighbour-order"
    equal "$(grep -o 'it should be .*' out | sort -u)" "it should be up, left, down, right."
    equal "$(grep -c 'the reference differs' err)" 1

    # The lines that it prints are an exercise file that marks the same way.
    { echo 'base = "spaces"' && sed '1,/lines of an exercise file/d' err; } >fitted.toml
    mv report.json by-reference.json
    expect 1 mazewalk grade --hints map --exercise fitted.toml --json report.json "$right" left-before-down.c
    cmp report.json by-reference.json
}

slow_test_a_bonus_that_the_reference_lacks_takes_its_order() {
    faulty anticlockwise
    edited anticlockwise.c 'level == 4 && !backtrack(map, sr, sc)' 0 >no-bonus.c
    expect 0 mazewalk grade --reference no-bonus.c --json report.json anticlockwise.c
    has err "the reference has no Level 4"
    equal "$(totals)" 15
}

slow_test_plain_rows_are_compared_exactly_and_in_order() {
    edited "$right" '"[%c]"' '"%c"' >plain.c
    edited plain.c 'int r = 0; r < N; r++' 'int r = N - 1; r >= 0; r--' >upside-down.c
    edited plain.c 'read_map(map, &sr' 'printf("Type the map: "); read_map(map, &sr' >prompting.c
    expect 1 mazewalk grade --hints map --reference plain.c --json report.json plain.c prompting.c upside-down.c
    has err "compared exactly and in order"
    equal "$(json '[.submissions[:2][].total] | join(" ")') $(mistakes 2)" "15 14.5 -"
    # It keeps the marks for the position lines, the verdict and the count, which are right.
    equal "$(json '[.submissions[2].levels[].marks] | join(" ")')" "1 2 0 0"
}

slow_test_a_reference_that_is_no_solution_is_refused() {
    echo broken >broken.c
    refused "the reference does not compile" mazewalk grade --reference broken.c "$right"
    sed '/if (level == [234]/d' "$right" >no-walkers.c
    refused "draws no walk at Level 2" mazewalk grade --reference no-walkers.c "$right"
    edited "$right" '    print_map(map);' '' >no-map.c
    refused "draws no map at Level 1" mazewalk generate suite --reference no-map.c --out suite --seed 1
    [[ ! -e suite ]] || fail "half a suite was written"
}

test_a_reference_writes_a_suite_whose_advice_agrees_with_it() {
    expect 0 mazewalk generate suite --reference "$solutions/next-year.c" --size 6 --out suite --seed 1
    has err 'found = "Reached the goal in {steps} moves."'
    cc "$solutions/next-year.c" -o a1
    ./a1 -level 3 <suite/test7/test7.txt | cmp - suite/test7/test7-level3-out.txt
    expect 1 mazewalk grade --hints map --suite suite --json report.json "$solutions/next-year.c" "$right"
    has err "the suite differs"
    equal "$(json '.submissions[0].total')" 15
    equal "$(grep -o 'it should be .*' out | sort -u)" "it should be left, down, right, up."
}

run_selected_test
