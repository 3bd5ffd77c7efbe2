#!/usr/bin/env bash
# A teacher's own exercise, through the real executable.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
own=$root/testdata/own
labyrinth=$own/labyrinth/exercise.toml

# variant NAME: writes NAME.c from its row of variants.tsv.
variant() {
    local exercise script
    IFS=$'\t' read -r _ exercise _ script < <(grep "^$1"$'\t' "$own/variants.tsv")
    sed "$script" "$own/$exercise/right.c" >"$1.c"
    if cmp -s "$1.c" "$own/$exercise/right.c"; then fail "the script of $1 changes nothing"; fi
}

write_sums() {
    mkdir -p tests/small tests/large
    printf '1 2\n' >tests/small/a.in && printf 'sum 3\n' >tests/small/a.out
    printf '\xEF\xBB\xBF2 2\r\n' >tests/small/b.in && printf 'sum 4' >tests/small/b.ans
    printf '100 200\n' >tests/large/c.txt && printf 'sum 300\r\n' >tests/large/c-out.txt
    printf '#include <stdio.h>\nint main(void) {\n    int a, b;\n    if (scanf("%%d %%d", &a, &b) != 2) return 1;\n    printf("sum %%d\\n", a + b);\n}\n' >sum.c
    sed 's/a + b/a * b/' sum.c >product.c
}

test_the_key_and_check_follow_the_file() {
    expect 0 mazewalk -level 1 --exercise "$labyrinth" <<<$'2 3\r\nA#B\r\n...\r'
    equal "$(cat out)" $'YES\n4\nDRRU'
    expect 0 mazewalk --level=1 --exercise=<(cat "$labyrinth") <<<$'1 3\nA#B'
    equal "$(cat out)" NO
    expect 0 mazewalk check --exercise "$labyrinth" 1 "$own/labyrinth/maze.in" <<<$'YES\n5\nDDRRR'
    is_empty out
    expect 1 mazewalk check --exercise "$labyrinth" 1 "$own/labyrinth/maze.in" <<<$'YES\n5\nDRRRD'
    has out "Fault: step 2 goes into the wall at (1, 1)"
    has out "*!**"
    refused "<stdin>:2: the exercise's [input] has a row of the maze" mazewalk -level 1 --exercise "$labyrinth" <<<$'1 3\nA?B'
    refused "no level '2'" mazewalk -level 2 --exercise "$labyrinth" "$own/labyrinth/maze.in"
    refused "pass --reference" mazewalk -level 1 --exercise "$own/ice/exercise.toml" <<<$'1 3\nS.G'
}

test_no_example_is_longer_than_thirty_lines() {
    local files=("$own"/*/exercise.toml) file
    equal "${#files[@]}" 6
    for file in "${files[@]}"; do (($(wc -l <"$file") <= 30)) || fail "$file is too long"; done
}

slow_test_each_example_tells_right_programs_from_faulty_ones() {
    local folder exercise name mistake options
    for folder in "$own"/*/; do
        exercise=$(basename "$folder")
        mkdir "$exercise" && cp "$folder/right.c" "$exercise"
        while IFS=$'\t' read -r name _; do
            variant "$name" && mv "$name.c" "$exercise"
        done < <(grep $'^[^#\t]*\t'"$exercise"$'\t' "$own/variants.tsv")
        options=(--exercise "$folder/exercise.toml" --hints map)
        [[ $exercise != ice ]] || options+=(--reference "$folder/right.c")
        expect 1 mazewalk grade "${options[@]}" --class "$exercise" --json "$exercise.json"
        equal "$(jq '.submissions[] | select(.student == "right") | .total' "$exercise.json")" 10
    done
    while IFS=$'\t' read -r name exercise mistake _; do
        equal "$name $(jq -r --arg name "$name" '.submissions[] | select(.student == $name) |
            if .total == 10 then "none" else [.levels[].faults[].mistake // "-"] | join(",") end' "$exercise.json")" "$name $mistake"
    done < <(grep -v '^#' "$own/variants.tsv")
}

test_depth_first_is_named_and_drawn() {
    expect 1 mazewalk grade --exercise "$labyrinth" --hints map "$own/labyrinth/depth_first.c" --html page.html --json report.json
    has report.json '"mistake":"depth-first"'
    has out "your route is legal, but takes 3 steps where 1 will do"
    has out "depth first in place of breadth first"
    has page.html 'aria-label="your route map"'
}

slow_test_a_program_that_reads_and_writes_files_gets_its_fix() {
    { cat "$own/marked-map/exercise.toml" && echo 'writes = "output.txt"'; } >files.toml
    sed 's/^    if (file == NULL) return 1;/&\n    FILE* out = fopen("output.txt", "w");/; s/printf(/fprintf(out, /' "$own/marked-map/right.c" >right.c
    sed 's/way < 4/way < 3/' right.c >slip.c
    expect 0 mazewalk grade --exercise files.toml right.c
    lacks out Note:
    expect 1 mazewalk grade --exercise files.toml slip.c
    has out "+ for (int way = 0; way < 4; way++) {"
}

test_an_output_file_that_is_a_link_shows_nothing() {
    write_sums
    printf 'base = "plain"\n[level.1]\nwrites = "answer"\n' >files.toml
    printf '#!/bin/sh\nln -s %s answer\n' "$PWD/tests/small/a.out" >link.sh
    expect 1 mazewalk grade --exercise files.toml link.sh
    has out "Total: 0 of 10"
}

test_the_same_output_for_every_maze_earns_nothing() {
    printf '#include <stdio.h>\nint main(void) { puts("NO"); }\n' >no.c
    expect 1 mazewalk grade --exercise "$labyrinth" --hints map no.c
    has out "prints the same whatever the maze"
    has out "Total: 0 of 10"
}

test_an_exception_is_not_taken_for_a_wrong_search() {
    echo 'import no_such_module' >a1.py
    expect 1 mazewalk grade --exercise "$labyrinth" --run 'python3 {}' a1.py --json report.json
    has report.json '"mistake":"error-exit"'
    has out "Fault 1 of 1: stopping with an error"
    has out "No module named 'no_such_module'"
}

test_a_suite_is_written_and_marked_on() {
    expect 0 mazewalk generate suite --exercise "$labyrinth" --out suite --seed 1 --count 12
    has suite/index.txt "no route"
    mazewalk -level 1 --exercise "$labyrinth" <suite/test0/test0.txt | diff - suite/test0/test0-level1-out.txt
    expect 0 mazewalk grade --exercise "$labyrinth" --suite suite --run 'python3 {}' "$own/labyrinth/right.py"
    printf 'YES\n1\nQ\n' >suite/test0/test0-level1-out.txt
    refused "an expected output loses marks" mazewalk grade --exercise "$labyrinth" --suite suite "$own/labyrinth/right.c"
    echo 'cost 8' >suite/test0/test0.txt
    refused 'test0.txt:1: ' mazewalk grade --exercise "$labyrinth" --suite suite "$own/labyrinth/right.c"
    has err 'base = "plain"'
}

test_a_reference_that_fails_stops_the_run_with_a_small_maze() {
    refused "the reference loses marks at Level 1" mazewalk grade --exercise "$labyrinth" --reference "$own/labyrinth/depth_first.c" "$own/labyrinth/right.c"
    has err $'The input is:\n2 2'
}

test_plain_marks_by_folder_and_finds_the_fix() {
    write_sums
    sed 's/sum %d/sum  %d/' sum.c >spaced.c
    expect 1 mazewalk grade --exercise plain --suite tests sum.c spaced.c product.c --csv marks.csv
    has marks.csv sum.c,10,
    has marks.csv spaced.c,9.5,
    # One of two small tests is right, which earns a quarter of that half of the marks.
    has marks.csv product.c,1.25,
    has out "line 1 of your output is 'sum 2', but it should be 'sum 3'"
    has out '+ printf("sum %d\n", a + b);'
}

test_plain_takes_a_missing_output_from_the_reference() {
    write_sums
    rm tests/small/a.out
    refused "no right output is known for the test small/a" mazewalk grade --exercise plain sum.c
    refused "the reference loses marks" mazewalk grade --exercise plain --reference product.c sum.c
    echo 'print("sum", sum(map(int, input().split())))' >model.py
    expect 0 mazewalk grade --exercise plain --reference model.py sum.c
    expect 0 mazewalk -level 1 --exercise plain --reference model.py <<<'4 5'
    equal "$(cat out)" "sum 9"
}

write_checker() {
    printf 'base = "plain"\n[level.1]\nchecker = "check.py"\n' >checked.toml
    cat >check.py <<'PYTHON'
import sys
expected, actual = (int(open(name).read().split()[-1]) for name in sys.argv[2:])
if expected != actual:
    print(f"{actual} is not the sum")
    sys.exit(1)
PYTHON
}

test_a_checker_decides_and_its_crash_costs_no_marks() {
    write_sums && write_checker
    sed 's/sum %d/total %d/' sum.c >total.c
    sed 's/sum %d/%d it is/' sum.c >words.c
    expect 1 mazewalk grade --exercise checked.toml --hints map --cache cache total.c product.c --csv marks.csv
    has marks.csv total.c,10,
    has out "2 is not the sum"
    refused "the checker check.py ends with an exception" mazewalk grade --exercise checked.toml words.c --csv other.csv
    has err "The input is:"
    [[ ! -e other.csv ]] || fail "a mark was written"
    echo 'raise SystemExit(3)' >check.py
    refused "ends with status 3" mazewalk grade --exercise checked.toml --hints map --cache cache total.c
}

test_no_report_replaces_a_test() {
    write_sums
    refused "would replace a file of the input tests" mazewalk grade --exercise plain sum.c --csv tests/small/a.out
    equal "$(cat tests/small/a.out)" "sum 3"
}

test_the_cache_sees_a_changed_test() {
    write_sums
    expect 0 mazewalk grade --exercise plain --hints map --cache cache sum.c
    echo 'sum 4' >tests/small/a.out
    expect 1 mazewalk grade --exercise plain --hints map --cache cache sum.c
}

test_the_gradescope_package_carries_the_tests_and_the_checker() {
    mkdir course && (cd course && write_sums && write_checker)
    expect 0 mazewalk generate autograder --exercise course/checked.toml --out package.zip
    python3 -m zipfile -e package.zip source && rm -r course/tests course/check.py
    has source/setup.sh python3
    expect 0 mazewalk grade --exercise source/exercise.toml course/sum.c
}

test_levels_have_their_own_titles_arguments_and_rules() {
    printf 'base = "route"\n[level.1]\ntitle = "Any, really"\nrule = "any"\n[level.2]\narguments = ["--best"]\n' >two.toml
    expect 1 mazewalk grade --exercise two.toml --hints map "$own/labyrinth/depth_first.c" --csv marks.csv
    has marks.csv '"Any, really",Level 2'
    has out "Any, really: 10 of 10"
    has out "./depth_first --best < failing.txt"
}

slow_test_a_fault_among_large_mazes_is_shown_small() {
    sed 's/\[2, 12\]/[300, 300]/' "$labyrinth" >large.toml
    variant labyrinth-count
    expect 1 mazewalk grade --exercise large.toml --hints map labyrinth-count.c
    has out "This maze is smaller than those that were marked"
    (($(wc -c <out) < 4000)) || fail "the feedback is long"
}

run_selected_test
