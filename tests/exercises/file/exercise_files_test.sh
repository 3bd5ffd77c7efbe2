#!/usr/bin/env bash
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
next=$root/testdata/exercises/next-year.toml
solution=$solutions/next-year.c

# exercise BASE LINE...: writes changed.toml.
exercise() { printf '%s\n' "base = '$1'" "${@:2}" >changed.toml; }

slow_test_the_answer_key_matches_next_years_solution() {
    local seed level
    cc "$solution" -o a1
    for seed in {1..40}; do
        mazewalk generate blocks --size 6 --seed "$seed" --density "0.$((seed % 5))" >map.txt
        for level in 1 2 3 4; do
            expect 0 mazewalk -level $level --exercise "$next" <map.txt
            is_empty err
            ./a1 -level $level <map.txt | cmp - out
        done
    done
    ./a1 -level 3 <map.txt >printed
    expect 0 mazewalk check 3 map.txt printed --exercise "$next"
    mazewalk generate suite --exercise "$next" --out suite --seed 1 -q
    ./a1 -level 4 <suite/test9/test9.txt | cmp - suite/test9/test9-level4-out.txt
    expect 0 mazewalk grade --exercise "$next" --suite suite "$solution"
    lacks err differs
}

slow_test_next_years_solution_has_full_marks_and_last_years_is_told_the_order() {
    expect 1 mazewalk grade --hints map --exercise "$next" --json report.json --csv marks.csv "$solution" "$right"
    equal "$(json '.submissions[0] | [.total, .max_total, .full_marks, .levels[].max_marks] | join(" ")')" "13.5 13.5 true 2.5 4 5 2"
    equal "$(json '.submissions[1].levels[2].faults[0].detail')" \
        "The order up, right, down, left gives this output; it should be left, down, right, up."
    equal "$(mistakes 1)" "end-passed-by neighbour-order rows-first wrong-header wrong-positions wrong-sentence wrong-symbol"
    lacks out "mazewalk check"
    has out "This total is not final. A person has yet to mark: questions (up to 2), style (up to 1)"
    has marks.csv $'Level 4,id,note,questions,style\r'
    has marks.csv $',13.5,2.5,4,5,2,,,,\r'
}

test_the_gradescope_package_gives_the_hints_that_the_file_says() {
    packaged_hints() {
        printf 'base = "spaces"\n%b\n' "$1" >hints.toml
        mazewalk generate autograder --exercise hints.toml --force -q
        unzip -p autograder.zip exercise.toml | grep -m1 -o '^hints = "[a-z]*"'
    }
    equal "$(packaged_hints 'hints = "map"')" 'hints = "map"'
    equal "$(packaged_hints '[gradescope]\nhints = "fix"')" 'hints = "fix"'
}

slow_test_the_gradescope_package_marks_as_the_file_does() {
    ((EUID == 0)) || skip "Gradescope runs it as root"
    { cat "$next" && printf '[gradescope]\nvisibility = "after_due_date"\n'; } >changed.toml
    mazewalk generate autograder --exercise changed.toml --out - -q >autograder.zip
    export AUTOGRADER=$scratch/autograder
    mkdir -p autograder/submission
    unzip -q autograder.zip -d autograder/source
    local source
    edited "$solution" "%d moves" "%d steps" >slipped.c
    for source in "$solution" slipped.c; do
        cp "$source" autograder/submission/a1.c
        expect 0 autograder/source/run_autograder
        mazewalk grade --hints line --exercise changed.toml --gradescope report.json autograder/submission >/dev/null || true
        cmp report.json autograder/results/results.json
    done
    equal "$(json '[.visibility, .tests[0].visibility, .tests[0].max_score] | join(" ")')" "after_due_date after_due_date 2.5"
    has report.json "Where to look"
    lacks report.json "With this change"
    has autograder/source/exercise.toml 'hints = "line"'
    lacks autograder/source/exercise.toml 'hints = "fix"'
}

slow_test_a_generated_file_marks_as_the_name_does() {
    faulty anticlockwise
    edited "$solutions/buggle.c" "move < 64" "move <= 64" >moves.c
    local pair name form
    for pair in spaces:anticlockwise.c trail:moves.c maze:moves.c "wumpus:$solutions/explorer.c"; do
        name=${pair%%:*}
        mazewalk generate exercise --exercise "$name" >"$name.toml"
        for form in "$name" "$name.toml"; do
            mazewalk grade --hints map --exercise "$form" --json report.json --html report.html "${pair#*:}" >text || (($? == 1))
            # The page holds the command that made it.
            cat text report.json report.html | sed "s/ --exercise $form //" >"all-$form"
        done
        cmp "all-$name" "all-$name.toml"
    done
    mazewalk generate exercise | cmp - spaces.toml
}

test_flags_override_the_file() {
    local world=$root/testdata/wall-follow/small.txt
    exercise maze "[level.1]" "hand = 'left'"
    mazewalk wall-follow --exercise changed.toml "$world" | cmp - "$root/expected/wall-follow/left-hand.out"
    mazewalk wall-follow --exercise changed.toml --hand right "$world" | cmp - "$root/expected/wall-follow/small.out"
    exercise trail "level.1.moves = 1"
    equal "$(echo ooo | mazewalk trail-follow -q --steps --exercise changed.toml)" 1
    equal "$(echo ooo | mazewalk trail-follow --steps --exercise changed.toml --moves all)" 2
    equal "$(printf '0 0\n1 1\n0\n' | mazewalk show --exercise "$next" --size 2 | grep -c '^\[')" 2
}

test_the_file_says_how_to_build_and_run() {
    exercise spaces "other_sizes = [7]" "[build]" "size_macro = 'SIDE'" "c_flags = ['-DCOURSE']" "[limits]" "seconds = 0.1" \
        "[level]" "2.left_out = true" "3.left_out = true" "4.left_out = true"
    { printf '#ifndef COURSE\n#error\n#endif\n' && sed 's/\bN\b/SIDE/g' "$right"; } >side.c
    printf '#define SIDE 5\nint main(void) { for (;;) {} }\n' >hang.c
    expect 1 mazewalk grade --exercise changed.toml --json report.json side.c hang.c
    equal "$(json '.submissions[0] | [.total, (.levels | length), .levels[0].groups[-1].name] | join(",")')" "4,1,a large map"
    has out "after 100 ms"
    expect 1 mazewalk grade --exercise changed.toml --time-limit 0.07 hang.c
    has out "after 70 ms"
    refused "leaves Level 3 out" mazewalk -level 3 --exercise changed.toml
    local flag
    for flag in --no-such-flag -c; do
        exercise spaces "build.c_flags = ['$flag']"
        refused "the exercise's flags" mazewalk grade --exercise changed.toml "$right"
    done
    exercise wumpus "level.1 = { games = 9, full_marks_percent = 10, marks = { wins = 3 } }"
    expect 0 mazewalk grade --exercise changed.toml --json report.json "$solutions/explorer.c"
    equal "$(json '.submissions[0] | "\(.runs) \(.total)"')" "9 3"
}

slow_test_either_reading_of_the_unsure_rules_can_be_accepted() {
    faulty detour-out-of-end-row
    faulty blank-after-full-stop
    faulty counts-from-one
    exercise spaces "[level.2]" "detours = 'either'" "blank_after_sentence = 'either'"
    expect 1 mazewalk grade --hints map --exercise changed.toml --json report.json "$right" detour-out-of-end-row.c blank-after-full-stop.c counts-from-one.c
    equal "$(totals)" "15 15 15 14"
}

test_a_bad_file_is_refused_before_anything_is_marked() {
    exercise spaces "[symbols]" "blok = '#'"
    refused "changed.toml:3: the spaces exercise has no key 'blok' under [symbols]; did you mean block?" \
        mazewalk grade --exercise changed.toml --csv marks.csv "$right"
    [[ ! -e marks.csv ]] || fail "a report was written"
    refused "give an exercise file, or one of spaces, trail" mazewalk -level 1 --exercise missing.toml
    refused "has no level for wall-follow" mazewalk wall-follow --exercise "$next"
    refused "too long for an exercise file" mazewalk show --exercise /dev/zero
}

run_selected_test
