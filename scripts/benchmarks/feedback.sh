#!/usr/bin/env bash
# Faulty programs that the feedback was not tuned on, each with its lines and its fix. Part of scripts/bench.
build_earlier

for table in one-slip:1.2 several-slips:2.5 larger-faults:none; do
    name=${table%:*}
    mkdir "$name"
    "${root:?}/scripts/check_hints.py" "$root/testdata/other-styles/$name.tsv" --mazewalk mazewalk --keep "$name" >said
    while IFS=: read -r what figure; do row "$name: $what" "$figure"; done < <(grep : said)
    # Each program is timed once, and a loop before every fourth.
    count=0
    for program in "$name"/*.c; do
        ((count++ % 4)) || loop=$(diff_loop_ms 1)
        for grader in mazewalk "${earlier:?}"; do
            printf '%s ' "$(calculate "$(median_ms 1 -N -i "$grader grade $program") / $loop")"
        done
        echo
    done >loops
    for column in 1:now 2:earlier; do
        cut -d' ' -f"${column%:*}" loops | sort -n >sorted
        row "$name: loops, ${column#*:} (bar: ${table#*:})" "median $(middle <sorted), worst $(tail -n 1 sorted)"
    done
done
