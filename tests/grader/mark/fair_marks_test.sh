#!/usr/bin/env bash
# Marks for programs as they are really written and handed in.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
cases=$root/testdata/cases
styles=$root/testdata/first-years

# reasons INDEX: that submission's review list, but for the lack of recursion.
reasons() { json "[.submissions[$1].review[].reason] - [\"no-recursion\"] | unique | join(\" \")"; }

slow_test_one_mistake_is_charged_once() {
    faulty short-header
    edited "$styles/handout.c" 'got stuck.' 'got stuck' >no-full-stop.c
    faulty last-block-dropped
    faulty prints-transposed
    edited "$solutions/unfinished.c" 'void draw(char map[N][N]) {}' \
        'void draw(char map[N][N]) { for (int i = 0; i < N * N; i++) printf(i % N < N - 1 ? "[%c]" : "[%c]\n", map[i / N][i % N]); }' >drawn.c
    edited drawn.c 'int to[2]) {}' 'int to[2]) {
        int n, r, c;
        printf("Start and end: "), scanf("%d %d %d %d", from, from + 1, to, to + 1);
        map[from[0]][from[1]] = 83, map[to[0]][to[1]] = 69;
        for (printf("Blocks: "), scanf("%d", &n); n-- && scanf("%d %d", &r, &c);) map[r][c] = 88;
    }' >level-one.c
    expect 1 mazewalk grade --hints map --json report.json short-header.c no-full-stop.c last-block-dropped.c prints-transposed.c \
        "$solutions/unfinished.c" level-one.c
    equal "$(totals)" "14.5 14.5 13 12 0 3.5"
    equal "$(json '[.submissions[5].levels[].status] | join(",")')" "failed,not attempted,not attempted,not attempted"
    equal "$(json '[.submissions[2:4][].levels[1:][].faults[]] | length')" 0
    has out "A fault of Level 1 shows here too"
    lacks <(grep -A2 ", shows no walk$" out) "shows here too"
    grep -qx "Total: 14.5 of 15" out
}

slow_test_right_programs_in_any_arrangement() {
    mkdir -p nested/src nested/include included
    sed 's|"map.h"|"Map.h"|' "$cases/two-files/a1.c" >nested/src/main.c
    sed 's|"map.h"|"../include/map.h"|' "$cases/two-files/map.c" | tee nested/src/map_old.c >nested/src/map.c
    cp "$cases/two-files/map.h" nested/include/
    sed '/^int main/,$d' "$right" >"included/my walks.c"
    { echo '#include "my walks.c"' && sed -n '/^int main/,$p' "$right"; } >included/program.c
    mkdir tested && cp "$right" tested/a1.c && printf '#define main theirs\n#include "a1.c"\n#undef main\nint main(void) { return 0; }\n' >tested/try.c
    # Here a 5 that is not the size has the look of it.
    edited "$right" '#define N 5' $'#define N 5\n#define NUMBERS 5\nint unused[NUMBERS][NUMBERS];' | sed 's/!= 5/!= NUMBERS/' >two-fives.c
    expect 0 mazewalk grade --json report.json "$cases"/{two-files,size-on-two-lines.c,n-means-north.c} nested included tested two-fives.c
    equal "$(totals)" "15 15 15 15 15 15 15"
    equal "$(json '[.submissions[].review[].reason] | map(select(. != "no-recursion")) | join(" ")')" "choice-of-file choice-of-file"
    has out "it builds only without map_old.c"
}

slow_test_no_way_of_writing_the_size_escapes_the_other_sizes() {
    faulty prints-five-columns
    edited prints-five-columns.c '#define N 5' 'enum { N = 5 };' >enum.c
    sed 's/\bN\b/SIDE/g; s/#define SIDE 5/#define FIVE 5\n#define SIDE FIVE/' prints-five-columns.c >macro.c
    edited "$styles/heap.c" 'at % size != 0' 'at % 5 != 0' >constant.c
    sed '/#define N/d; s/\bN\b/5/g' "$right" >fives.c
    expect 1 mazewalk grade --hints map --json report.json enum.c macro.c constant.c fives.c
    equal "$(totals)" "14.5 14.5 13.5 12.25"
    equal "$(reasons 1)/$(reasons 3)" /one-size
}

slow_test_the_longest_walk_is_tested_on_every_seed() {
    local seed
    printf 'base = "spaces"\nother_sizes = []\nlevel.1.left_out = true\nlevel.2.left_out = true\nlevel.4.left_out = true\n' >three.toml
    for seed in 1 2 3; do expect 1 mazewalk grade --hints map --exercise three.toml --seed $seed "$cases/long-walks-cut.c"; done
}

slow_test_a_second_verdict_is_no_layout() {
    expect 1 mazewalk grade --json report.json "$cases/two-verdicts.c"
    equal "$(json '.submissions[0].levels[1].groups[] | select(.right.verdict == 0) | .name' | sort | tr '\n' /)" \
        "a sidestep/a straight line/rows, then columns/"
    has out "walk 4 of 4, verdict 0.57 of 1, count 1 of 1. That makes"
}

slow_test_undefined_behaviour_is_placed_and_costs_only_its_wrong_outputs() {
    edited "$right" 'int steps = 0' 'int steps' >unset.c
    cp unset.c unset.cpp
    edited "$right" 'int stack[N * N],' 'static int stack[25]; int' >small.c
    expect 1 mazewalk grade --json report.json "$cases"/{right-by-luck,unset-map}.c unset.c unset.cpp small.c
    equal "$(json '[.submissions[:4][].total] | join(" ")')" "15 15 14 14"
    equal "$(json '[.submissions[] | any(.review[]; .reason == "undefined-behaviour")] | all')" true
    has out "reads outside an array, at right-by-luck.c:44."
    has out "uses 'map' before it is given a value, at unset-map.c:12. It is declared at unset-map.c:77."
    has out "uses 'steps' before it is given a value, at unset.c:41. It is declared at unset.c:32."
    has out "may use 'steps' before it is given a value, at unset.cpp:"
    has out "with N = 12, at small.c:64."
}

slow_test_stray_memory_gives_the_same_report_every_time() {
    # It prints what lies on the stack on both sides of its map.
    edited "$right" '    print_map(map);' \
        'unsigned sum = 0; for (int i = -3000; i < 3000; i++) sum = sum * 31 + ((char *)map)[i]; printf("%u\n", sum); print_map(map);' >stray.c
    mazewalk generate suite --out suite --seed 1 --count 1 -q
    mkdir a-longer-name
    expect 1 mazewalk grade --suite suite --json first.json stray.c
    TMPDIR=$PWD/a-longer-name expect 1 mazewalk grade --suite suite --json second.json --jobs 1 stray.c
    cmp first.json second.json
}

slow_test_the_review_list_is_in_every_report() {
    # A detour beside another fault, as real solutions have it.
    faulty detour-round-block
    edited detour-round-block.c 'stuck ? "and' 'stuck && steps ? "and' >detour.c
    faulty counts-from-one
    edited "$right" 'level = argc == 3 ? atoi(argv[2]) : 0' 'level = 2' >deaf.c
    echo broken >broken.c
    expect 1 mazewalk grade --hints map --json report.json --csv marks.csv --html report.html --junit junit.xml \
        detour.c counts-from-one.c deaf.c broken.c "$styles/handout.c"
    equal "$(reasons 0)/$(reasons 1)/$(reasons 2)/$(reasons 3)" "disputed-rule//ignores-level/not-marked"
    equal "$(json '[.submissions[1,4].review | map(.reason)] | tostring')" '[["no-recursion"],[]]'
    equal "$(json '[.submissions[2].levels[].marks] | join(" ")')" "0 6 0 0"
    local report
    for report in out marks.csv report.html junit.xml; do
        has "$report" "by a detour where the rules say stuck"
        has "$report" "The program prints the same whatever -level says."
    done
}

test_a_suite_is_checked_first() {
    mazewalk generate suite --out suite --seed 1 --count 3 -q
    cp -r suite commas
    sed -i 's/ /, /' commas/test0/test0.txt
    rm -f commas/*/*-level3-out.txt commas/test1/*-out.txt
    refused "test0.txt: this input is not in the format" mazewalk grade --suite commas "$right"
    tail -n +2 err >commas/test0/test0.txt
    expect 0 mazewalk grade --suite commas "$right"
    has err "test1.txt: not used"
    has err "no test of Level 3"
    mazewalk generate suite --out commas/large --seed 1 --size 9 --count 1 -q
    refused "tests Level 3 only at other sizes" mazewalk grade --suite commas "$right"
    : >suite/test0/test0-level2-out.txt
    refused "test0-level2-out.txt: this expected output is empty" mazewalk grade --suite suite "$right"
    echo "to do" >suite/test0/test0-level2-out.txt
    refused "too short to hold a map" mazewalk grade --suite suite "$right"
}

run_selected_test
