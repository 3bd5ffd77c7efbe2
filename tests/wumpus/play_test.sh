#!/usr/bin/env bash
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../helpers/submissions.sh"
cave=$root/testdata/wumpus-replay/cave-no-moves.txt

test_a_played_cave_replays() {
    expect 0 mazewalk wumpus-play "$cave" --explain
    has err "the Wumpus can only be in room 4"
    mazewalk wumpus-replay out | grep -qx "Named room: 4 (proved)"
    mazewalk wumpus-play --seed 3 --explain >game 2>reasons || true
    has reasons "safe; the chance of a way back is 87%"
    has reasons "No other room is less likely to kill."
    mazewalk generate cave --seed 2 --manual | grep -qx "rooms: 37"
    mazewalk generate cave --seed 2 >cave.txt
    equal "$(mazewalk wumpus-play cave.txt || true)" "$(mazewalk wumpus-play --seed 2 || true)"
}

test_many_games_are_the_same_on_any_number_of_cores() {
    expect 0 mazewalk wumpus-play --games 250 --seed 1 --jobs 1
    head -n 1 out | grep -qE '^Won [0-9]+ of 250 games \([0-9.]+%\)\.$'
    mazewalk wumpus-play --games 250 --seed 1 -j3 -q | diff - out
}

test_a_person_can_play() {
    expect 0 mazewalk wumpus-play --interactive "$cave" < <(printf 'what\n9\n5\n?\n-1\n4\n')
    has out "error: room 0 has no way to 9"
    has out "Possible Wumpus rooms: 4"
    has out "end: victory"
    expect 1 mazewalk wumpus-play --interactive --seed 1 </dev/null
}

test_grade_scores_games_won() {
    edited "$solutions/explorer.c" "fflush(stdout);" "" >unflushed.c
    edited "$solutions/explorer.c" '"move: %d\n", next' '"move: %d\n", room' >illegal.c
    edited "$solutions/explorer.c" "risk(r) < risk(best)" 0 >reckless.c
    expect 1 mazewalk grade --exercise wumpus --json report.json "$solutions/explorer.c" unflushed.c illegal.c reckless.c
    equal "$(json '.submissions | [.[0].total >= 8, .[1].total, .[3].total < 3, .[0].runs] | join(" ")')" "true 0 true 200"
    equal "$(mistakes 1) $(mistakes 2)" "sleep illegal-move"
    has out "a risk while a safe room was left"
}

run_selected_test
