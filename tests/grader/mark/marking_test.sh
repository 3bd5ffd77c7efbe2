#!/usr/bin/env bash
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"

# faulty_solutions_fail_at_their_levels_with_their_names HINTS LEAST: tries the rows in chosen.tsv, at least LEAST.
faulty_solutions_fail_at_their_levels_with_their_names() {
    local name levels mistake index=0 named=0 problems=0 files=()
    while IFS=$'\t' read -r name _; do
        faulty "$name"
        files+=("$name.c")
    done <chosen.tsv
    expect 1 mazewalk grade --hints "$1" --json report.json "${files[@]}"
    while IFS=$'\t' read -r name levels mistake _; do
        local lost found
        lost=$(json "[.submissions[$index].levels[] | select(.marks < .max_marks) | .name[-1:]] | join(\"\")")
        found=$(mistakes "$index")
        if [[ $lost != "$levels" || $found != "$mistake" ]]; then
            echo "$name: levels $lost and '$found', not $levels and '$mistake'"
            problems=$((problems + 1))
        fi
        [[ $found == - ]] || named=$((named + 1))
        index=$((index + 1))
    done <chosen.tsv
    echo "$index faulty solutions, $named named"
    rm out
    ((problems == 0 && index >= $2 && named * 5 >= index * 4)) || fail "$problems were misjudged"
}

# Without lines, the sanitizers are not asked about a fault, so this name needs the default hints.
from_sanitizers=$'\tout-of-bounds\t'

slow_test_some_faulty_solutions_fail_at_their_levels_with_their_names() {
    sed -n "2~14p; /$from_sanitizers/p" "$solutions/faults.tsv" >chosen.tsv
    faulty_solutions_fail_at_their_levels_with_their_names fix 5
}

slow_test_every_faulty_solution() {
    sed "1d; /$from_sanitizers/d" "$solutions/faults.tsv" >chosen.tsv
    faulty_solutions_fail_at_their_levels_with_their_names map 40
}

slow_test_right_solutions_get_full_marks() {
    sed 's/$/\r/' "$right" >crlf.c
    { printf '\xef\xbb\xbf/* Ren\xe9e */\n' && cat "$solutions/recursive.c"; } >latin1.c
    edited "$right" 'level == 4 && !backtrack(map, sr, sc)' 0 >no-bonus.c
    cc "$right" -o executable
    expect 0 mazewalk grade --json report.json "$right" "$solutions/recursive.c" crlf.c latin1.c executable no-bonus.c "$solutions/streams.cpp"
    equal "$(totals)" "15 15 15 15 15 14 14"
    equal "$(json '[.submissions[].runs >= 1000] | all')" true
    equal "$(json '.submissions[6].levels[3].status')" "not attempted"
    equal "$(json '[.submissions[].levels[1].groups | length] | join(" ")')" "9 9 9 9 7 9 9"
}

slow_test_the_failing_map_is_shrunk_and_reproduces() {
    faulty no-sidestep
    expect 1 mazewalk grade --json report.json no-sidestep.c
    has out "Mistake: stuck where the rules say sidestep"
    has out "the walk should sidestep right, but it stops"
    equal "$(json '.submissions[0].levels[1].faults[0].input' | sed -n 3p)" 1
    expect 1 bash -c "$(json '.submissions[0].levels[1].faults[0].command')"
    has out "SimpleDirections took"
}

slow_test_a_crash_gets_its_source_line() {
    edited "$right" 'int d = 0;' 'int d = 0; if (r == N - 1) *(volatile int *)0 = 1;' >a1.c
    expect 1 mazewalk grade a1.c
    has out "Segmentation fault"
    has out "a1.c:$(grep -n volatile a1.c | cut -d: -f1)"
}

test_compiler_errors_are_shown_and_still_give_results() {
    echo 'int main(void) { return missing; }' >a1.c
    expect 1 mazewalk grade a1.c --gradescope report.json
    has out "a1.c:1"
    equal "$(json '[.score, (.tests[] | .name, .score, .max_score, .status)] | join(",")')" \
        "0,Level 1,0,4,failed,Level 2,0,6,failed,Level 3,0,4,failed,Level 4,0,1,failed"
    equal "$(json .output_format)" text
}

slow_test_a_suite_saved_with_crlf_passes_a_right_program() {
    mazewalk generate suite --out suite --seed 1 -q
    mazewalk generate suite --out suite/large --seed 1 --size 11 --count 3 -q
    sed -i 's/$/\r/' suite/test*/*.txt
    truncate -s -2 suite/test0/test0-level1-out.txt
    expect 0 mazewalk grade --suite suite "$right" --json report.json
    equal "$(totals) $(json '.submissions[0].runs')" "15 212"
    has err "final newline"
    sed -i 's/took/needed/' suite/test1/test1-level2-out.txt
    expect 1 mazewalk grade --suite suite "$right"
    refused "holds no tests" mazewalk grade --suite "$root/docs" "$right"
}

slow_test_a_final_newline_is_named_and_made_visible() {
    faulty no-final-newline
    faulty extra-final-newline
    expect 1 mazewalk grade --hints map no-final-newline.c
    has out "only white space: the final newlines"
    has out "(no newline)"
    expect 0 mazewalk grade --ignore-space no-final-newline.c extra-final-newline.c
    has out "ends with 2 newlines"
}

test_another_language() {
    mazewalk generate suite --out suite --seed 1 --count 2 -q
    mkdir student
    cat >"student/my a1; true.py" <<'PYTHON'
import sys
r, c, er, ec, _, *rest = map(int, sys.stdin.read().split())
cells = {**{block: "X" for block in zip(rest[::2], rest[1::2])}, (r, c): "S", (er, ec): "E"}
print("=" * 33, f"Level {sys.argv[2]}:", "=" * 33, sep="\n")
for row in range(5):
    print("".join(f"[{cells.get((row, column), ' ')}]" for column in range(5)))
print(f"The starting position is at MAP[{r}][{c}]\nThe ending position is at MAP[{er}][{ec}]")
PYTHON
    local sandbox
    for sandbox in "" --sandbox=fallback; do
        expect 1 mazewalk grade --suite suite --run 'python3 {}' $sandbox --json report.json student
        equal "$(totals)" 4
    done
    refused "is not in" mazewalk grade --run 'pithon {}' student
}

slow_test_trail_exercise() {
    edited "$solutions/buggle.c" "look(3) == 'o' ? 3 : look(1) == 'o' ? 1" "look(1) == 'o' ? 1 : look(3) == 'o' ? 3" >order.c
    edited "$solutions/buggle.c" "move < 64" "move <= 64" >moves.c
    printf 'base = "trail"\nother_situations = true\n' >all.toml
    # On the trails that the handout promises, neither of those two makes a difference.
    expect 0 mazewalk grade --exercise trail order.c moves.c
    expect 1 mazewalk grade --hints map --exercise all.toml --json report.json "$solutions/buggle.c" order.c moves.c
    equal "$(json '.submissions[0].total') $(mistakes 1) $(mistakes 2)" "10 neighbour-order move-limit"
}

test_maze_exercise() {
    edited "$solutions/buggle.c" "MAZE 0" "MAZE 1" >maze.c
    edited maze.c "find(1)" "find(3)" >left.c
    edited maze.c "ARROWS[heading]" "ARROWS[0]" >heading.c
    expect 1 mazewalk grade --hints map --exercise maze --json report.json maze.c left.c heading.c
    equal "$(json '.submissions[0].total') $(mistakes 1)" "10 wrong-hand"
    equal "$(json '.submissions[2].total') $(mistakes 2)" "9.5 final-heading"
}

run_selected_test
