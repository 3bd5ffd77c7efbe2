#!/usr/bin/env bash
# Start-up, and huge worlds. Part of scripts/bench.

echo 'int main(void) { return 0; }' | cc -O2 -x c - -o empty
printf '0 0\n4 4\n3\n1 0\n2 3\n3 1\n' >small.txt
empty=$(median_ms 2000 -N ./empty)
small=$(median_ms 2000 -N "mazewalk -level 2 small.txt")
row "5x5 run against an empty C program (bar: 1.5)" "$small ms / $empty ms = $(calculate "$small / $empty")"

printf '0 0\n9999 9999\n0\n' >open.txt
mazewalk simple-directions --size 10000 open.txt >drawn.txt
piped=$(median_ms 10 "cat drawn.txt | cat >/dev/null")
ours=$(median_ms 10 "mazewalk simple-directions --size 10000 open.txt | cat >/dev/null")
row "10,000 x 10,000 into a pipe against cat (bar: 2)" "$ours ms / $piped ms = $(calculate "$ours / $piped")"
row "bytes per cell, read from its bracket map (bar: 2)" "$(calculate "$(peak_kb mazewalk simple-directions drawn.txt) * 1024 / 1e8")"
rm drawn.txt

# From the top left the walker snakes through every column, and comes to this end last.
printf '0 0\n9999 0\n0\n' >snake-10000.txt
printf '0 0\n3161 0\n0\n' >snake-3162.txt
for walker in closest-neighbour backtrack; do
    steps=$(mazewalk $walker --steps --size 10000 snake-10000.txt)
    walk=$(median_ms 5 -N "mazewalk $walker --steps --size 10000 snake-10000.txt")
    row "$walker, $steps steps" "$(calculate "$walk * 1e6 / $steps") ns a step"
    row "  bytes per cell, with the map drawn (bar: 2)" "$(calculate "$(peak_kb mazewalk $walker --size 10000 snake-10000.txt) * 1024 / 1e8")"
    large=$(median_ms 5 -N "mazewalk $walker -q --size 10000 snake-10000.txt")
    tenth=$(median_ms 5 -N "mazewalk $walker -q --size 3162 snake-3162.txt")
    row "  ten times the cells" "$large ms / $tenth ms = $(calculate "$large / $tenth")"
done
