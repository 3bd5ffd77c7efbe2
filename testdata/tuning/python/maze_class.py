"""A right solution with a class and argparse."""
import argparse

N = 5
EMPTY, WALL, PATH, DEAD = " ", "X", "+", "*"


class Maze:
    def __init__(self):
        self.cells = [[EMPTY for col in range(N)] for row in range(N)]
        self.start = self.read_position()
        self.goal = self.read_position()
        self.put(self.start, "S")
        self.put(self.goal, "E")
        for _ in range(int(input())):
            self.put(self.read_position(), WALL)

    def read_position(self):
        row, col = input().split()
        return int(row), int(col)

    def get(self, position):
        row, col = position
        if row < 0 or col < 0 or row >= N or col >= N:
            return WALL
        return self.cells[row][col]

    def put(self, position, symbol):
        self.cells[position[0]][position[1]] = symbol

    def neighbours(self, position):
        row, col = position
        return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]

    def simple_directions(self):
        here = self.start
        count = 0
        while here != self.goal:
            up, right, down, left = self.neighbours(here)
            options = []
            if here[0] != self.goal[0]:
                options.append(down if here[0] < self.goal[0] else up)
            if here[1] != self.goal[1]:
                options.append(right if here[1] < self.goal[1] else left)
            options = [option for option in options if self.get(option) != WALL]
            if not options:
                break
            here = options[0]
            count += 1
            if here != self.goal:
                self.put(here, PATH)
        ending = "to find the goal" if here == self.goal else "and got stuck"
        print(f"SimpleDirections took {count} steps {ending}.")
        print()

    def search(self, position, may_retreat):
        for neighbour in self.neighbours(position):
            if neighbour == self.goal:
                return True
            if self.get(neighbour) == EMPTY:
                self.put(neighbour, PATH)
                if self.search(neighbour, may_retreat) or not may_retreat:
                    return True
                self.put(neighbour, DEAD)
        return False

    def __str__(self):
        return "\n".join("".join(f"[{cell}]" for cell in row) for row in self.cells)


parser = argparse.ArgumentParser()
parser.add_argument("-level", type=int)
level = parser.parse_args().level
maze = Maze()
print("=" * 33, f"Level {level}:", "=" * 33, sep="\n")
if level == 2:
    maze.simple_directions()
if level == 3:
    maze.search(maze.start, False)
if level == 4 and not maze.search(maze.start, True):
    print("No path found")
print(maze)
if level == 1:
    print("The starting position is at MAP[%d][%d]" % maze.start)
    print("The ending position is at MAP[%d][%d]" % maze.goal)
