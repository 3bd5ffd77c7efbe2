#!/usr/bin/env bash
# Marking one submission. Part of scripts/bench.
solutions=${root:?}/testdata/submissions

# They take turns, so that a change in the machine's load falls on both.
for _ in {1..15}; do
    loop=$(diff_loop_ms 1)
    graded=$(median_ms 1 -N "mazewalk grade $solutions/iterative.c --json report.json")
    echo "$(calculate "$graded / $loop") = $graded ms / $loop ms"
done >ratios
row "$(grep -o '"runs":[0-9]*' report.json | tr -dc 0-9) runs and the checked builds, against 1,000 turns of a loop (bar: 0.5)" "$(sort -n ratios | sed -n 8p)"

printf '#define N 5\nint main(void) { for (;;) {} }\n' >hang.c
printf '#include <unistd.h>\n#define N 5\nint main(void) { sleep(99); }\n' >sleep.c
row "a program that loops everywhere (bar: 10 s)" "$(median_ms 2 -N -i "mazewalk grade hang.c") ms"
row "a program that sleeps everywhere (bar: 10 s)" "$(median_ms 2 -N -i "mazewalk grade sleep.c") ms"
