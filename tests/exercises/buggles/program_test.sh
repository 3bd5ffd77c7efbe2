#!/usr/bin/env bash
# --program: a student's buggle walks in place of mazewalk's.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../../helpers/submissions.sh"
buggles=$root/testdata/buggles

test_a_right_class_prints_the_keys_report() {
    expect 0 mazewalk wall-follow --program "$buggles/maze-plain/FindWorld.java" --svg walk.svg "$root/testdata/wall-follow/small.txt"
    diff out "$root/expected/wall-follow/small.out"
    has walk.svg "to find the bagel"

    # Follower.java and Diary.java lie beside it. Her last heading is her own.
    mazewalk generate trail --seed 1 --length 70 >long.txt
    expect 0 mazewalk trail-follow --program "$buggles/helper-classes/FollowWorld.java" long.txt
    diff <(tr '^>v' '<' <out) <(mazewalk trail-follow -q long.txt | tr '^>v' '<')
    has err "pass --moves all"
}

test_a_trace_has_the_line_of_each_step_and_prints_go_to_standard_error() {
    expect 0 mazewalk trail-follow --program "$buggles/by-hand/FollowWorld.java" --trace --html walk.html <<<oo
    has out "Step 3: in move 1, forward to (2, 1), with the brush down; FollowWorld.java:38:  forward();"
    has out "Follower took 1 steps to eat 2 bagels."
    lacks out "bagel number"
    has err "bagel number 2 at 2, 1"
    has err "Voilà"
    has walk.html "FollowWorld.java:18:  pickUpBagel();"
}

test_an_exception_has_its_line_and_status_1() {
    edited "$buggles/maze-ticks/Finder.java" "while (isFacingWall())" "if (isFacingWall())" >Finder.java
    expect 1 mazewalk wall-follow -q --program Finder.java <<<$'o#\n.#'
    has out "Finder took 0 steps and got stuck."
    has err "walks into the wall on the east side of (1, 1)"
    has err "Finder.java:8:  forward();"
    refused "has no class for trail-follow" mazewalk trail-follow --program Finder.java <<<oo
    refused "does not exist" mazewalk trail-follow --program Missing.java <<<oo
}

# The classes check their own contract, and the replay in C++ must agree with every random deed.
test_the_courses_classes_keep_their_contract() {
    mazewalk generate maze --seed 1 --size 4x5 >maze.txt
    expect 0 mazewalk wall-follow --program "$buggles/contract/Finder.java" --moves 1000 maze.txt
    has err "the contract holds"
    has err "fails a test under grade"
}

run_selected_test
