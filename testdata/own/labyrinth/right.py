"""Breadth first from the end, and then downhill from the start: left, down, right, up."""

from collections import deque

WAYS = {"L": (0, -1), "D": (1, 0), "R": (0, 1), "U": (-1, 0)}

rows, _ = map(int, input().split())
cells = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input()) if symbol != "#"}
start, end = (next(at for at in cells if cells[at] == symbol) for symbol in "AB")
distance = {end: 0}
queue = deque([end])
while queue:
    r, c = queue.popleft()
    for dr, dc in WAYS.values():
        if (r + dr, c + dc) in cells and (r + dr, c + dc) not in distance:
            distance[r + dr, c + dc] = distance[r, c] + 1
            queue.append((r + dr, c + dc))

if start in distance:
    moves = []
    r, c = start
    while (r, c) != end:
        moves.append(next(m for m, (dr, dc) in WAYS.items() if distance.get((r + dr, c + dc)) == distance[r, c] - 1))
        r, c = r + WAYS[moves[-1]][0], c + WAYS[moves[-1]][1]
    print("YES", len(moves), "".join(moves), sep="\n")
else:
    print("NO")
