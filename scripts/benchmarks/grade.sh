#!/usr/bin/env bash
# Marking one submission. Part of scripts/bench.
solutions=${root:?}/testdata/submissions

cc "$solutions/iterative.c" -o a1
mazewalk generate blocks --seed 1 >in
mazewalk -level 2 in >wanted
loop=$(median_ms 5 --shell bash 'for _ in {1..1000}; do ./a1 -level 2 < in | diff - wanted; done')
graded=$(median_ms 5 -N "mazewalk grade $solutions/iterative.c --json report.json")
row "$(grep -o '"runs":[0-9]*' report.json | tr -dc 0-9) runs and the checked builds, against 1,000 turns of a loop (bar: 1)" "$graded ms / $loop ms = $(calculate "$graded / $loop")"

printf '#define N 5\nint main(void) { for (;;) {} }\n' >hang.c
printf '#include <unistd.h>\n#define N 5\nint main(void) { sleep(99); }\n' >sleep.c
row "a program that loops everywhere (bar: 10 s)" "$(median_ms 2 -N -i "mazewalk grade hang.c") ms"
row "a program that sleeps everywhere (bar: 10 s)" "$(median_ms 2 -N -i "mazewalk grade sleep.c") ms"
