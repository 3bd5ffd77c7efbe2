#!/usr/bin/env bash
# Marking a teacher's own exercise. Part of scripts/bench.
labyrinth=${root:?}/testdata/own/labyrinth

# They take turns, so that a change in the machine's load falls on both.
for _ in {1..9}; do
    spaces=$(median_ms 1 -N "mazewalk grade $root/testdata/submissions/iterative.c")
    route=$(median_ms 1 -N "mazewalk grade --exercise $labyrinth/exercise.toml $labyrinth/right.c")
    echo "$(calculate "$route / $spaces") = $route ms / $spaces ms"
done >ratios
row "a right C program, route against spaces (bar: 1)" "$(sort -n ratios | sed -n 5p)"

sed 's/row < 0 ||/row <= 0 ||/' "$labyrinth/right.c" >slip.c
for side in 500 1000 2000; do
    sed "s/\[2, 12\]/[$side, $side]/" "$labyrinth/exercise.toml" >large.toml
    for program in "$labyrinth/right.c" slip.c; do
        command time -q -f '%e s, %M KB' -o used mazewalk grade --exercise large.toml --json report.json "$program" >feedback || true
        row "$(basename "$program") on $side x $side" "$(cat used), $(jq '.submissions[0].runs' report.json) tests, $(wc -l <feedback) lines"
    done
done
