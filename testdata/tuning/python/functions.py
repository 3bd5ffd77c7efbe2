"""A right solution in functions, with lists of lists."""
import sys

N = 5
BLOCK = 'X'
TRAIL = '+'
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def read_map():
    numbers = [int(word) for word in sys.stdin.read().split()]
    grid = [[' '] * N for _ in range(N)]
    start = (numbers[0], numbers[1])
    end = (numbers[2], numbers[3])
    grid[start[0]][start[1]] = 'S'
    grid[end[0]][end[1]] = 'E'
    for i in range(numbers[4]):
        grid[numbers[5 + 2 * i]][numbers[6 + 2 * i]] = BLOCK
    return grid, start, end


def show(grid):
    for row in grid:
        for cell in row:
            print('[' + cell + ']', end='')
        print()


def is_free(grid, r, c):
    return 0 <= r < N and 0 <= c < N and grid[r][c] in (' ', 'E')


def simple(grid, start, end):
    r, c = start
    steps = 0
    while (r, c) != end:
        if r < end[0] and grid[r + 1][c] != BLOCK:
            r += 1
        elif r > end[0] and grid[r - 1][c] != BLOCK:
            r -= 1
        elif c < end[1] and grid[r][c + 1] != BLOCK:
            c += 1
        elif c > end[1] and grid[r][c - 1] != BLOCK:
            c -= 1
        else:
            print(f"SimpleDirections took {steps} steps and got stuck.\n")
            return
        steps += 1
        if grid[r][c] == ' ':
            grid[r][c] = TRAIL
    print(f"SimpleDirections took {steps} steps to find the goal.\n")


def closest(grid, r, c):
    for dr, dc in DIRECTIONS:
        if is_free(grid, r + dr, c + dc):
            if grid[r + dr][c + dc] != 'E':
                grid[r + dr][c + dc] = TRAIL
                closest(grid, r + dr, c + dc)
            break


def backtrack(grid, r, c):
    for dr, dc in DIRECTIONS:
        nr, nc = r + dr, c + dc
        if not is_free(grid, nr, nc):
            continue
        if grid[nr][nc] == 'E':
            return True
        grid[nr][nc] = TRAIL
        if backtrack(grid, nr, nc):
            return True
        grid[nr][nc] = '*'
    return False


def main():
    level = int(sys.argv[2])
    grid, start, end = read_map()
    print("=" * 33)
    print("Level %d:" % level)
    print("=" * 33)
    if level == 2:
        simple(grid, start, end)
    elif level == 3:
        closest(grid, start[0], start[1])
    elif level == 4:
        if not backtrack(grid, start[0], start[1]):
            print("No path found")
    show(grid)
    if level == 1:
        print("The starting position is at MAP[{}][{}]".format(start[0], start[1]))
        print("The ending position is at MAP[{}][{}]".format(end[0], end[1]))


if __name__ == "__main__":
    main()
