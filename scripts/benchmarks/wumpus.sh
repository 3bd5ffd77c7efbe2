#!/usr/bin/env bash
# The player's win rates, on a seed that was not used for tuning. Part of scripts/bench.

for manual in "" --manual; do
    for player in best least-risk cautious; do
        row "$player $manual" "$(mazewalk wumpus-play --games 20000 --seed 1 --player $player $manual 2>&1 | paste -sd ' ')"
    done
done
for player in best least-risk cautious; do
    row "$player, ten times the games" "$(mazewalk wumpus-play --games 200000 --seed 2 --player $player 2>&1 | paste -sd ' ')"
done
row "time for a game" "$(calculate "$(median_ms 3 -N "mazewalk wumpus-play --games 20000 --seed 1 --jobs 1") / 20000") ms"

# other_cave SEED ROOMS MUTUAL [PITS]: random ways; with MUTUAL 1, a ring whose third ways all lead back.
other_cave() {
    awk -v seed="$1" -v n="$2" -v mutual="$3" -v holes="${4:-$(($2 / 10))}" 'BEGIN {
        srand(seed); print "rooms:", n
        for (i = 0; i < n; i++) { j = int(rand() * (i + 1)); order[i] = order[j]; order[j] = i }
        for (i = 0; i < n; i++) third[order[i]] = order[i + 1 - 2 * (i % 2)]
        for (i = 0; i < n; i++) { j = int(rand() * (i + 1)); order[i] = order[j]; order[j] = i }
        for (i = 0; i < n; i++) {
            ways = mutual ? (i + 1) % n " " (i + n - 1) % n : int(rand() * n) " " int(rand() * n)
            print "room " i ":", ways, i == order[0] ? -1 : mutual ? third[i] : int(rand() * n)
        }
        for (i = 3; i < 3 + holes; i++) pits = pits " " order[i]
        print "pits:" (holes ? pits : " none") "\nwumpus: " order[1] "\nstart: " order[2]
    }'
}

for rooms in 5000 20000 80000; do
    total=0
    for seed in {1..10}; do
        other_cave "$seed" $rooms 1 0 >cave.txt
        total=$(calculate "$total + $(median_ms 3 -N -i "mazewalk wumpus-play cave.txt")")
    done
    row "a cave of $rooms rooms without pits, mean of ten" "$(calculate "$total / 10") ms"
done

for kind in "20 1" "50 1" "200 1" "20 0" "50 0" "200 0"; do
    best=0 least=0
    for seed in {1..2000}; do
        other_cave "$seed" "${kind% *}" "${kind#* }" >cave.txt
        if mazewalk wumpus-play -q cave.txt >/dev/null; then best=$((best + 1)); fi
        if mazewalk wumpus-play -q --player least-risk cave.txt >/dev/null; then least=$((least + 1)); fi
    done
    row "2,000 other caves: ${kind% *} rooms, two-way ${kind#* }" "best $best, least-risk $least"
done
