"""A right solution whose map is a dictionary, so that a cell outside it is simply absent."""
import sys

LENGTH = 5
BAR = "=" * 33


def ask(question):
    x, y = input(question).split()
    return (int(x), int(y))


def load():
    world = {(x, y): " " for x in range(LENGTH) for y in range(LENGTH)}
    start = ask("start: ")
    end = ask("end: ")
    world[start] = "S"
    world[end] = "E"
    for n in range(int(input("how many blocks: "))):
        world[ask("block: ")] = "X"
    return world, start, end


def display(world):
    for x in range(LENGTH):
        for y in range(LENGTH):
            print(f"[{world[x, y]}]", end="")
        print()


def free_around(world, cell):
    x, y = cell
    free = []
    for other in [(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)]:
        if world.get(other) in (" ", "E"):
            free.append(other)
    return free


def distance(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def simple(world, cell, end):
    taken = 0
    while cell != end:
        nearer = [other for other in free_around(world, cell) if distance(other, end) < distance(cell, end)]
        if len(nearer) == 0:
            return taken, False
        nearer.sort(key=lambda other: other[0] == cell[0])
        cell = nearer[0]
        taken = taken + 1
        if cell != end:
            world[cell] = "+"
    return taken, True


def closest(world, cell, end):
    choices = free_around(world, cell)
    if choices and choices[0] != end:
        world[choices[0]] = "+"
        closest(world, choices[0], end)


def backtrack(world, start, end):
    stack = [start]
    while len(stack) > 0:
        choices = free_around(world, stack[-1])
        if not choices:
            cell = stack.pop()
            if cell != start:
                world[cell] = "*"
            continue
        if choices[0] == end:
            return True
        world[choices[0]] = "+"
        stack.append(choices[0])
    return False


def run(level):
    world, start, end = load()
    print(BAR + "\nLevel " + str(level) + ":\n" + BAR)
    if level == 2:
        taken, reached = simple(world, start, end)
        if reached:
            print(f"SimpleDirections took {taken} steps to find the goal.")
        else:
            print(f"SimpleDirections took {taken} steps and got stuck.")
        print()
    if level == 3:
        closest(world, start, end)
    if level == 4:
        if not backtrack(world, start, end):
            print("No path found")
    display(world)
    if level == 1:
        print(f"The starting position is at MAP[{start[0]}][{start[1]}]")
        print(f"The ending position is at MAP[{end[0]}][{end[1]}]")


run(int(sys.argv[2]))
