#!/usr/bin/env bash
# What scripts may rely on. The files in expected/release were written by release 008a1d2, with
# RECORD=1 tests/release/promises_test.sh ITS-EXECUTABLE TEST. A later release may only add to them.
# shellcheck source=tests/helpers/submissions.sh
source "$(dirname "$0")/../helpers/submissions.sh"

# keeps NAME: every line that the release gave is among those on standard input.
keeps() {
    local pinned=$root/expected/release/$1.txt
    LC_ALL=C sort -u >now
    [[ -z ${RECORD:-} ]] || cp now "$pinned"
    [[ -s $pinned ]] || fail "$pinned is empty"
    LC_ALL=C comm -23 "$pinned" now >lost
    [[ ! -s lost ]] || fail "these are gone or changed:"$'\n'"$(<lost)"
}

# keys NAME: the path and type of each value in the JSON on standard input.
keys() { jq -r --arg name "$1" 'paths as $p | "\($name) \($p | map(strings) | join(".")) \(getpath($p) | type)"'; }

test_every_subcommand_and_flag_stays() {
    local subcommand flag value
    for subcommand in $(mazewalk --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]*\) .*/\1/p') closest-neighbor; do
        echo "$subcommand"
        mazewalk "$subcommand" --help | sed -nE 's/^  ((-[a-z]), )?(--[a-z-]+)( ([^ ]+))?.*/\3\2 \5/p' | while read -r flag value; do
            echo "$subcommand $flag ${value:+takes a value}"
            [[ $value != *'|'* ]] || tr '|' '\n' <<<"$value" | sed "s/^/$subcommand $flag /"
        done
    done | keeps flags
}

slow_test_every_json_key_and_csv_column_stays() {
    local case exercise
    faulty no-sidestep
    echo broken >broken.c
    mazewalk generate suite --out suite --seed 1 -q
    expect 1 mazewalk grade --suite suite --json report.json --junit junit.xml no-sidestep.c broken.c
    expect 1 mazewalk grade --suite suite --gradescope results.json no-sidestep.c
    {
        for case in show/sidesteps simple-directions/sidesteps closest-neighbour/winding backtrack/end-shut-off \
            trail-follow/gap wall-follow/small wumpus-replay/cave-won; do
            mazewalk "${case%/*}" -q --json "$root/testdata/$case.txt" | keys "${case%/*}"
        done
        mazewalk shortest-path --diagonal --json "$root/testdata/show/sidesteps.txt" | keys shortest-path
        keys grade <report.json
        keys gradescope <results.json
        grep -oE '<[a-z]+| [a-z]+="' junit.xml | sed 's/^/junit /'
        for exercise in spaces trail maze wumpus; do
            expect 1 mazewalk grade --exercise "$exercise" --csv marks.csv --json report.json broken.c
            echo "csv $exercise $(head -n 1 marks.csv | tr -d '\r')"
            echo "marks $(json '[.version, .exercise, .seed, (.submissions[0].levels[] | .name, .max_marks, .bonus)] | join(",")')"
        done
    } | keeps reports
}

test_the_same_of_equally_short_diagonal_routes_is_drawn() {
    local seed
    for seed in {1..20}; do
        echo "$seed $(mazewalk generate blocks --size 40 --density 0.15 --seed "$seed" | mazewalk shortest-path --size 40 --diagonal --json | cksum)"
    done | keeps diagonal-routes
}

test_a_seed_gives_the_same_bytes_for_good() {
    local seed options
    for seed in 1 2025 18446744073709551615; do
        for options in blocks "blocks --size 7x9 --density 0.4" trail "trail --length 70" "trail --size 5x8" \
            maze "maze --size 4x20" cave "cave --manual"; do
            # shellcheck disable=SC2086  # several words
            echo "$options --seed $seed: $(mazewalk generate $options --seed $seed | cksum)"
        done
    done >sums
    for options in "--seed 1" "--seed 2 --size 9 --count 70" "--seed 3 --size 2 --count 5" "--seed 4 --exercise trail" \
        "--seed 5 --exercise trail --size 12x13" "--seed 6 --exercise maze" "--seed 7 --exercise maze --size 3x4"; do
        # shellcheck disable=SC2086  # several words
        mazewalk generate suite --out suite -q $options
        echo "suite $options: $(find suite -type f | LC_ALL=C sort | xargs tail -n +1 | cksum)"
        rm -r suite
    done >>sums
    keeps seeds <sums
}

run_selected_test
