"""A right solution that keeps sets of places, and draws the map only at the end."""
from sys import argv, stdin

WIDTH = 5
MOVES = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def sign(number):
    if number > 0:
        return 1
    if number < 0:
        return -1
    return 0


def head_for(start, end, blocks):
    trail = [start]
    while trail[-1] != end:
        y, x = trail[-1]
        vertical = (y + sign(end[0] - y), x)
        horizontal = (y, x + sign(end[1] - x))
        if y != end[0] and vertical not in blocks:
            trail.append(vertical)
        elif x != end[1] and horizontal not in blocks:
            trail.append(horizontal)
        else:
            break
    return trail


def wander(start, end, blocks, backs_out):
    trail = [start]
    seen = {start}
    while trail and trail[-1] != end:
        y, x = trail[-1]
        for dy, dx in MOVES.values():
            place = (y + dy, x + dx)
            if min(place) >= 0 and max(place) < WIDTH and place not in blocks and place not in seen:
                seen.add(place)
                trail.append(place)
                break
        else:
            if not backs_out:
                break
            trail.pop()
    return trail, seen


def draw(symbols):
    for y in range(WIDTH):
        line = ""
        for x in range(WIDTH):
            line += "[" + symbols.get((y, x), " ") + "]"
        print(line)


def main():
    level = int(argv[2])
    values = list(map(int, stdin.read().split()))
    start, end = (values[0], values[1]), (values[2], values[3])
    blocks = set(zip(values[5::2], values[6::2]))
    trail, seen = [], set()
    print(f"{'=' * 33}\nLevel {level}:\n{'=' * 33}")
    if level == 2:
        trail = head_for(start, end, blocks)
        outcome = "to find the goal" if end in trail else "and got stuck"
        print("SimpleDirections took", len(trail) - 1, "steps", outcome + ".\n")
    elif level > 2:
        trail, seen = wander(start, end, blocks, level == 4)
        if not trail:
            print("No path found")
    symbols = {place: "*" for place in seen}
    for place in trail:
        symbols[place] = "+"
    for place in blocks:
        symbols[place] = "X"
    symbols[start] = "S"
    symbols[end] = "E"
    draw(symbols)
    if level == 1:
        for word, (y, x) in (("starting", start), ("ending", end)):
            print(f"The {word} position is at MAP[{y}][{x}]")


main()
