#!/usr/bin/env bash
# Marking a class, in which every third student has one of the known faults. Part of scripts/bench.
solutions=${root:?}/testdata/submissions
right=$(<"$solutions/iterative.c")
mapfile -t faults < <(tail -n +2 "$solutions/faults.tsv")
build_earlier

for students in 50 500; do
    for ((i = 0; i < students; i++)); do
        mkdir -p "class$students/student$i"
        IFS=$'\t' read -r _ _ _ old new <<<"${faults[i % 50]}"
        if ((i % 50 % 3 == 0)); then echo "${right%%"$old"*}$new${right#*"$old"}"; else echo "$right"; fi >"class$students/student$i/a1.c"
        echo "// By student $i of $students." >>"class$students/student$i/a1.c"
    done
done

# mark GRADER STUDENTS [OPTION...]: prints the seconds and the megabytes that it takes.
mark() {
    local started=$EPOCHREALTIME peak=0 process name size
    "$1" grade -q --class "class$2" --csv "$2.csv" --html report.html --json report.json "${@:3}" >/dev/null &
    # The largest of the grader and its workers; `time` would report the compiler's peak.
    while [[ -e /proc/$!/exe ]]; do
        for process in $! $(cat /proc/$!/task/*/children 2>/dev/null); do
            while read -r name size _; do
                [[ $name != VmHWM: ]] || peak=$((size > peak ? size : peak))
            done 2>/dev/null <"/proc/$process/status" || true
        done
        sleep 0.2
    done
    echo "$(calculate "$EPOCHREALTIME - $started") $(calculate "$peak / 1024")"
}

# They take turns, so that a change in the machine's load falls on both.
for _ in {1..3}; do
    read -r earlier_seconds earlier_peak < <(mark "${earlier:?}" 50)
    read -r seconds peak < <(mark mazewalk 50)
    echo "$(calculate "$seconds / $earlier_seconds") = $seconds s / $earlier_seconds s, in $peak MB / $earlier_peak MB"
done >ratios
row "50 submissions, against the earlier commit (bar: 0.33)" "$(middle <ratios)"

read -r all_seconds peak < <(mark mazewalk 500 --cache cache)
row "500 submissions" "$all_seconds s, $peak MB"
row "ten times the students" "$(calculate "$all_seconds / $(cut -d' ' -f3 ratios | middle)") times the time"
cp 500.csv first.csv
read -r seconds _ < <(mark mazewalk 500 --cache cache)
row "the 500 again, from the cache" "$seconds s, 1/$(calculate "$all_seconds / $seconds") of the time"
row "marks from the cache" "$(cmp -s 500.csv first.csv && echo the same || echo DIFFERENT)"
mazewalk grade --class class50 --jobs 5 --csv other.csv >/dev/null || true
row "marks with --jobs 5" "$(cmp -s 50.csv other.csv && echo the same || echo DIFFERENT)"
