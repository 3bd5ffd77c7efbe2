#!/usr/bin/env bash
# Marking a teacher's own exercise. Part of scripts/bench.
labyrinth=${root:?}/testdata/own/labyrinth

row "a right C program, route against spaces (bar: 1)" "$(side_by_side 9 \
    "mazewalk grade --exercise $labyrinth/exercise.toml $labyrinth/right.c" "mazewalk grade $root/testdata/submissions/iterative.c")"

sed 's/row < 0 ||/row <= 0 ||/' "$labyrinth/right.c" >slip.c
for side in 500 1000 2000; do
    sed "s/\[2, 12\]/[$side, $side]/" "$labyrinth/exercise.toml" >large.toml
    for program in "$labyrinth/right.c" slip.c; do
        command time -q -f '%e s, %M KB' -o used mazewalk grade --exercise large.toml --json report.json "$program" >feedback || true
        row "$(basename "$program") on $side x $side" "$(cat used), $(jq '.submissions[0].runs' report.json) tests, $(wc -l <feedback) lines"
    done
done
