"""A right solution with a robot that keeps its own stack."""
import sys
from dataclasses import dataclass

SIZE = 5
MOVES = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


@dataclass(frozen=True)
class Spot:
    row: int
    col: int

    def moved(self, way):
        d_row, d_col = MOVES[way]
        return Spot(self.row + d_row, self.col + d_col)

    def inside(self):
        return 0 <= self.row < SIZE and 0 <= self.col < SIZE


class Robot:
    def __init__(self, start, end, blocks):
        self.start = start
        self.end = end
        self.blocks = blocks
        self.path = [start]
        self.dead = []

    def can_enter(self, spot):
        if not spot.inside() or spot in self.blocks:
            return False
        return spot not in self.path and spot not in self.dead

    def try_ways(self, ways):
        for way in ways:
            spot = self.path[-1].moved(way)
            if self.can_enter(spot):
                self.path.append(spot)
                return True
        return False

    def arrived(self):
        return self.path[-1] == self.end

    def ways_to_the_end(self):
        here = self.path[-1]
        ways = []
        if here.row < self.end.row:
            ways.append("down")
        if here.row > self.end.row:
            ways.append("up")
        if here.col < self.end.col:
            ways.append("right")
        if here.col > self.end.col:
            ways.append("left")
        return ways

    def symbol(self, spot):
        if spot == self.start:
            return "S"
        if spot == self.end:
            return "E"
        if spot in self.blocks:
            return "X"
        if spot in self.dead:
            return "*"
        return "+" if spot in self.path else " "

    def draw(self):
        for row in range(SIZE):
            text = ""
            for col in range(SIZE):
                text += "[" + self.symbol(Spot(row, col)) + "]"
            print(text)


def read_spot():
    row, col = map(int, sys.stdin.readline().split())
    return Spot(row, col)


def main():
    level = int(sys.argv[-1])
    start = read_spot()
    end = read_spot()
    count = int(sys.stdin.readline())
    robot = Robot(start, end, [read_spot() for _ in range(count)])
    print("=" * 33)
    print(f"Level {level}:")
    print("=" * 33)
    if level == 2:
        while robot.try_ways(robot.ways_to_the_end()):
            pass
        result = "to find the goal." if robot.arrived() else "and got stuck."
        print("SimpleDirections took", len(robot.path) - 1, "steps", result)
        print()
    elif level == 3:
        while not robot.arrived() and robot.try_ways(MOVES):
            pass
    elif level == 4:
        while robot.path and not robot.arrived():
            if not robot.try_ways(MOVES):
                robot.dead.append(robot.path.pop())
        if not robot.path:
            print("No path found")
    robot.draw()
    if level == 1:
        print(f"The starting position is at MAP[{start.row}][{start.col}]")
        print(f"The ending position is at MAP[{end.row}][{end.col}]")


if __name__ == "__main__":
    main()
