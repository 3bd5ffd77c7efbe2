#!/usr/bin/env bash
# Scenarios against a plain search, and one query on a huge map. Part of scripts/bench.
# MAZEWALK_MAPS names a folder whose movingai/ holds the five maps and their scenarios, and MAZEWALK_OPEN_MAPS one
# with city and game maps, each NAME.map beside its NAME.map.scen.
build_earlier

# against_earlier PAIRS SCENARIO MAP: how many times as fast it is with diagonal steps, on one thread.
against_earlier() {
    local words="shortest-path -q --diagonal --jobs 1 --scenario '$2' '$3'"
    cmp <(eval "${earlier:?} $words") <(eval "mazewalk $words")
    side_by_side "$1" "$earlier $words" "mazewalk $words"
}

if [[ -d ${MAZEWALK_MAPS:-} ]]; then
    c++ -O3 -std=c++20 "${root:?}/scripts/baseline_bfs.cpp" -o baseline
    # Name, queries, and the bars without and with diagonals.
    for benchmark in brc202d:2519:2.8:3.6 16room_000:1860:9:11 random512-10-0:1670:3.5:1.6 maze512-32-0:5760:25:60 maze512-1-0:11960:2:2; do
        IFS=: read -r name queries four_way_bar diagonal_bar <<<"$benchmark"
        map=$MAZEWALK_MAPS/movingai/$name.map
        awk -v wanted="$queries" 'NF > 2 { lines[count++] = $0 } END { print "version 1"; for (i = 0; i < wanted; i++) print lines[i % count] }' "$map.scen" >queries.scen
        ./baseline "$map" queries.scen | cmp - <(mazewalk shortest-path --scenario queries.scen "$map")
        mazewalk shortest-path --diagonal --scenario queries.scen "$map" | paste - <(awk 'NF > 2 { print $NF }' queries.scen) |
            awk 'NF != 2 || ($1 - $2) ^ 2 > 0.01 ^ 2 { print "not the stated length: " $0; exit 1 }'
        plain=$(median_ms 3 -N "./baseline '$map' queries.scen")
        row "$name, $queries queries, the baseline" "$plain ms"
        for moves in ":$four_way_bar" "--diagonal:$diagonal_bar"; do
            ours=$(median_ms 15 -N "mazewalk shortest-path ${moves%:*} --jobs 1 --scenario queries.scen '$map'")
            all=$(median_ms 15 -N "mazewalk shortest-path ${moves%:*} --scenario queries.scen '$map'")
            row "  --scenario ${moves%:*} (bar: ${moves#*:})" "$ours ms, $(calculate "$plain / $ours") times its speed; $all ms on all cores"
        done
        row "  the earlier commit, against --diagonal (bar: 1)" "$(against_earlier 11 queries.scen "$map")"
    done
else
    row "scenarios" "not measured: set MAZEWALK_MAPS"
fi

if [[ -d ${MAZEWALK_OPEN_MAPS:-} ]]; then
    for map in "$MAZEWALK_OPEN_MAPS"/*.map; do
        row "${map##*/}, $(grep -c '\.map' "$map.scen") queries, the earlier commit against it (bar: 2)" "$(against_earlier 15 "$map.scen" "$map")"
    done
else
    row "open maps" "not measured: set MAZEWALK_OPEN_MAPS"
fi

{
    printf 'type octile\nheight 10000\nwidth 10000\nmap\n'
    head -c 100000000 /dev/urandom | tr '\000-\027\030-\377' '[@*24][.*]' | fold -w 10000 | sed '1,5s/^...../...../; 9996,$s/.....$/...../'
} >huge.map
for moves in "" --diagonal; do
    query=(mazewalk shortest-path ${moves:+"$moves"} --steps --start "0,0" --goal "9999,9999" huge.map)
    row "across 10,000 x 10,000 $moves, $("${query[@]}") steps" "$(median_ms 3 -N "${query[*]}") ms, $(calculate "$(peak_kb "${query[@]}") * 1024 / 1e8") bytes per cell (bar: 3)"
done
awk 'BEGIN { print "version 1"; print 0, "huge.map", 10000, 10000, 0, 0, 9999, 9999, 0
    for (i = 1; i < 1000; i++) { x = i * 7919 % 9000; y = i * 104729 % 9000; print 0, "huge.map", 10000, 10000, x, y, x + i, y + i * 31 % 1000, 0 } }' >huge.scen
for grader in mazewalk "$earlier"; do
    command time -q -f '%e s, %M KB' -o used "$grader" shortest-path -q --diagonal --scenario huge.scen huge.map >"lengths-${#grader}"
    row "1,000 diagonal queries there, $([[ $grader == mazewalk ]] && echo now || echo earlier) (bar: 1 GB)" "$(cat used)"
done
cmp lengths-*
rm huge.map
