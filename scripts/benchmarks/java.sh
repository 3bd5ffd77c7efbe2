#!/usr/bin/env bash
# Marking Buggle classes. Part of scripts/bench.
buggles=${root:?}/testdata/buggles
course=$root/src/assets/java

# against_bare FOLDER: the yardstick compiles the class with the course's, and starts it on no world at all.
against_bare() {
    local compile="javac -d out -sourcepath $course $course/mazewalk/Runner.java $1/*.java"
    # They take turns, so that a change in the machine's load falls on both.
    for _ in {1..7}; do
        bare=$(median_ms 1 "$compile && echo key 500 false false | java -cp out mazewalk.Runner")
        graded=$(median_ms 1 -N -i "mazewalk grade --hints line $1 --json report.json")
        echo "$(calculate "$graded / $bare") = $graded ms / $bare ms"
    done | middle
}

# all_memory_kb PROCESS: what it and its descendants hold now.
all_memory_kb() {
    ps -eo pid=,ppid=,rss= | awk -v top="$1" '{ parent[$1] = $2; rss[$1] = $3 }
        END { for (p in rss) { for (q = p; q > 1 && q != top; q = parent[q]); if (q == top) sum += rss[p] } print sum + 0 }'
}

mkdir faulty
"$root/scripts/slips.py" "$buggles/faults.tsv" faulty
for name in probe-up slow-turns maze-plain; do
    row "$name, against a bare javac and java (bar: 2)" "$(against_bare "$buggles/$name")"
done
row "the worlds that it ran in (bar: 300)" "$(jq '.submissions[0].runs' report.json)"
row "a faulty class, with its lines and film" "$(against_bare faulty/never-looks-right)"

mapfile -t faults < <(dirname faulty/*/FollowWorld.java)
for students in 10 100; do
    mkdir "java$students"
    for ((i = 0; i < students; i++)); do
        if ((i % 10 % 3 == 0)); then source=${faults[i % 10]}; else source=$buggles/probe-up; fi
        cp -r "$source" "java$students/student$i"
    done
    row "$students classes" "$(median_ms 1 -N -i "mazewalk grade --hints line --class java$students --csv marks.csv --html class.html") ms"
done

"$root/scripts/check_buggles.py" "$buggles/other-styles/slips.tsv" | tail -n 2 | sed 's/^/  /'

# As on Gradescope: one core, which a busy loop takes half of.
mkdir hoarder looper
sed 's/pickUpBagel();/for (java.util.List<Object> all = new java.util.ArrayList<>(); all != null;) all.add(new long[1000]);/' \
    "$buggles/probe-up/FollowWorld.java" >hoarder/FollowWorld.java
sed 's/pickUpBagel();/for (int i = 0; i < 1;) {}/' "$buggles/probe-up/FollowWorld.java" >looper/FollowWorld.java
taskset -c 0 sh -c 'while :; do :; done' &
rival=$!
for folder in "$buggles/probe-up" hoarder looper; do
    started=$SECONDS peak=0
    taskset -c 0 mazewalk grade --hints line --jobs 1 --sandbox fallback -q --json report.json "$folder" >/dev/null &
    while kill -0 $! 2>/dev/null; do now=$(all_memory_kb $!) && peak=$((now > peak ? now : peak)) && sleep 0.05; done
    row "${folder##*/} on a shared core (bars: 600 s, 768 MB)" \
        "$((SECONDS - started)) s, $((peak / 1024)) MB, $(jq -c '.submissions[0] | [.total, .levels[0].faults[].mistake]' report.json)"
done
kill $rival
