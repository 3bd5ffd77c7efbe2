#!/usr/bin/env bash
# Marking one submission. Part of scripts/bench.
right=${root:?}/testdata/submissions/iterative.c
build_earlier

row "a right C program, with its checked builds (bar: 0.4)" "$(in_loops 9 "$right")"

printf '#define N 5\nint main(void) { for (;;) {} }\n' >hangs.c
printf '#include <unistd.h>\n#define N 5\nint main(void) { sleep(99); }\n' >sleeps.c
printf '#include <stdlib.h>\n#include <string.h>\n#define N 5\nint main(void) { char* all = malloc(2UL << 30); memset(all, 1, 2UL << 30); return all[N]; }\n' >takes-2-GiB.c
for name in hangs sleeps takes-2-GiB; do
    row "a program that $name in every test (bar: 5)" "$(in_loops 3 $name.c)"
done

# against_starts PROGRAM COMMAND: its marking, against starting COMMAND on one small map for each of its tests.
against_starts() {
    local start graded runs
    for _ in {1..5}; do
        start=$(median_ms 20 "$2 -level 2 <in")
        graded=$(median_ms 1 -N "mazewalk grade $1 --json report.json")
        runs=$(jq '.submissions[0].runs' report.json)
        echo "$(calculate "$graded / $runs / $start") = $graded ms / $runs starts of $start ms"
    done | middle
}
python=$root/testdata/tuning/python/functions.py
row "a right Python program (bar: 0.25)" "$(against_starts "$python" "/usr/bin/python3 $python")"
java=$root/testdata/tuning/java/flat
javac -d classes "$java"/*.java
row "a right Java program (bar: 0.25)" "$(against_starts "$java" "java -cp classes $(basename "$java"/*.java .java)")"
