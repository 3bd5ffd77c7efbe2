#!/usr/bin/env bash
# Faulty programs that the feedback was not tuned on, each with its lines and its fix. Part of scripts/bench.
for table in one-slip several-slips larger-faults; do
    loop=$(diff_loop_ms 5)
    "${root:?}/scripts/check_hints.py" "$root/testdata/other-styles/$table.tsv" --mazewalk mazewalk --keep "${KEEP:-.}" >said
    while IFS=: read -r what figure; do row "$table: $what" "$figure"; done < <(grep : said)
    read -r _ _ median _ worst < <(tail -n 1 said | tr -d ,)
    row "$table: against a loop of $loop ms (bars: 3, 15)" \
        "median $(calculate "1000 * $median / $loop"), worst $(calculate "1000 * $worst / $loop")"
done
