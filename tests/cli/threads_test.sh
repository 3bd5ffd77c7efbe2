#!/usr/bin/env bash
# Everything that runs on several threads gives what one thread gives. .ci/run also runs these under
# ThreadSanitizer, whose reports go to standard error.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../helpers/submissions.sh"

# same_on_four_threads STATUS ARGUMENT...
same_on_four_threads() {
    expect "$1" mazewalk "${@:2}" -q --jobs 1
    mv out alone
    expect "$1" mazewalk "${@:2}" -q --jobs 4
    is_empty err
    diff alone out
}

slow_test_marking_carrying_and_mending() {
    expect 0 mazewalk generate suite --seed 1 --count 25 --out suite
    faulty last-block-dropped
    same_on_four_threads 1 grade --suite suite --reference "$right" last-block-dropped.c
    has out "A fault of Level 1 shows here too"
    has out "With this change, Level 1 earns 4 of 4"
}

test_games() {
    same_on_four_threads 0 wumpus-play --games 250 --seed 1
    same_on_four_threads 0 grade --exercise wumpus "$solutions/explorer.c"
    has out "of 200 games"
}

test_searches() {
    same_on_four_threads 0 compare --random 3000 --seed 1
    mazewalk generate blocks --size 60 --density 0.1 --seed 1 >world.txt
    echo "version 1" >queries
    for ((i = 0; i < 2000; i++)); do
        printf '0\tworld\t60\t60\t%d\t%d\t%d\t%d\t0\n' $((i % 60)) $((i / 60)) $((i * 7 % 60)) $((i * 13 % 59))
    done >>queries
    same_on_four_threads 0 shortest-path --size 60 --scenario queries world.txt
    same_on_four_threads 0 shortest-path --size 60 --scenario queries --diagonal world.txt
    equal "$(wc -l <out)" 2000
}

run_selected_test
