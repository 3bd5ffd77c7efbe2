#!/usr/bin/env bash
# Marking a class, in which every third student has one of the known faults. Part of scripts/bench.
solutions=${root:?}/testdata/submissions
right=$(<"$solutions/iterative.c")
mapfile -t faults < <(tail -n +2 "$solutions/faults.tsv")

declare -A seconds
for students in 50 500; do
    for ((i = 0; i < students; i++)); do
        mkdir -p "class$students/student$i"
        IFS=$'\t' read -r _ _ _ old new <<<"${faults[i % 50]}"
        if ((i % 50 % 3 == 0)); then echo "${right%%"$old"*}$new${right#*"$old"}"; else echo "$right"; fi >"class$students/student$i/a1.c"
        echo "// By student $i of $students." >>"class$students/student$i/a1.c"
    done
    started=$SECONDS
    marking="mazewalk grade -q --class class$students --cache cache --csv $students.csv --html report.html --json report.json"
    $marking >/dev/null &
    # The largest of the grader and its workers; `time` would report the compiler's peak.
    peak=0
    while grep -qs VmHWM /proc/$!/status; do
        for process in $! $(pgrep -P $!); do
            now=$(grep -s VmHWM "/proc/$process/status" | tr -dc 0-9 || true)
            peak=$((${now:-0} > peak ? now : peak))
        done
        sleep 0.2
    done
    seconds[$students]=$((SECONDS - started))
    row "$students submissions" "${seconds[$students]} s, $(calculate "$peak / 1024") MB"
done
row "ten times the students" "$(calculate "${seconds[500]} / ${seconds[50]}") times the time"
cp 500.csv first.csv
again=$(median_ms 5 --ignore-failure "$marking")
row "the 500 again, from the cache" "$again ms, 1/$(calculate "${seconds[500]} * 1000 / $again") of the time"
row "marks from the cache" "$(cmp -s 500.csv first.csv && echo the same || echo DIFFERENT)"
mazewalk grade --class class50 --jobs 5 --csv other.csv >/dev/null || true
row "marks with --jobs 5" "$(cmp -s 50.csv other.csv && echo the same || echo DIFFERENT)"
