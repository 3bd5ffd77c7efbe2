#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
world=$root/testdata/simple-directions/sidesteps.txt
right=$root/expected/simple-directions/sidesteps.out

# named TEXT SED-SCRIPT: the right output, so edited, is explained with TEXT.
named() {
    sed "$2" "$right" >edited
    expect 1 mazewalk check simple-directions "$world" <edited
    has out "$1"
}

test_check_is_silent_on_the_right_output() {
    expect 0 mazewalk check simple-directions "$world" <"$right"
    is_empty out
    is_empty err
    refused "did you mean backtrack?" mazewalk check backtrak "$world"
    refused "needs a walker and a world" mazewalk check show
}

test_check_names_slips() {
    named "the step count off by one" 's/took 8/took 9/'
    named "the wrong sentence" 's/to find the goal/and got stuck/'
    named "the start drawn over" 's/\[S/[+/'
    named "the end drawn over" 's/\[E/[+/'
    named "a prompt or debugging line" '1s/^/Start? /'
    named "a prompt or debugging line" '1i Enter the starting position:\n[S][ ][ ][ ][ ]\n========================'
    named "a blank after the full stop" 's/goal\./goal. /'
    has out 'goal. $'
    named "CRLF" 's/$/\r/'
    has out '\r'
}

test_check_names_nothing_that_it_cannot_reproduce() {
    named "Fault: the walk should never enter (4, 0), but your map marks it" '10s/^\[ \]/[+]/'
    lacks out "Mistake:"
    has out " ^"
}

test_check_names_the_wrong_hand_and_the_step() {
    expect 1 mazewalk check wall-follow "$root/testdata/wall-follow/small.txt" <"$root/expected/wall-follow/left-hand.out"
    has out "Mistake: the wrong hand"
    has out "the walk should step east, but it steps north"
    has out "This happens after 1 step, in cell (2, 1)."
}

test_check_survives_endless_and_binary_output() {
    expect 1 mazewalk check simple-directions "$world" </dev/zero
    expect 1 mazewalk check simple-directions "$world" <"$program"
    lacks out $'\033'
}

test_a_picked_seed_is_named_and_repeats() {
    expect 0 mazewalk generate maze
    mazewalk generate maze --seed "$(grep -o '[0-9]*$' err)" | diff - out
}

test_generate_refuses_what_it_cannot_make() {
    refused "two cells" mazewalk generate blocks --size 1 --seed 1
    refused "from 0 to 1" mazewalk generate blocks --density 30
    refused "found no trail" mazewalk generate trail --size 3 --length 9 --seed 1
    refused "no use for --density" mazewalk generate maze --density 0.1
    refused "did you mean maze?" mazewalk generate mase
}

test_a_suite_is_in_the_course_layout_and_is_not_overwritten() {
    expect 0 mazewalk generate suite --out suite --seed 1
    lacks err warning
    equal "$(find suite -type f | wc -l)" 251
    has suite/index.txt "Level 2: stuck at the start"
    mazewalk -level 4 <suite/test7/test7.txt | diff - suite/test7/test7-level4-out.txt
    echo mine >suite/test49/test49.txt
    refused "--force" mazewalk generate suite --out suite --seed 2
    has suite/test49/test49.txt mine
    expect 0 mazewalk generate suite --out suite --seed 2 --force
    lacks suite/test49/test49.txt mine
}

run_selected_test
