# A right solution with a second table for the visited cells.
import sys

N = 5
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

numbers = [int(word) for word in sys.stdin.read().split()]
sr, sc, er, ec = numbers[:4]
grid = []
visited = []
for i in range(N):
    grid.append([" "] * N)
    visited.append([False] * N)
for i in range(numbers[4]):
    grid[numbers[5 + 2 * i]][numbers[6 + 2 * i]] = "X"
grid[sr][sc] = "S"
grid[er][ec] = "E"


def show():
    for line in grid:
        print("[" + "][".join(line) + "]")


def valid(r, c):
    if r < 0 or r >= N:
        return False
    if c < 0 or c >= N:
        return False
    return grid[r][c] != "X" and not visited[r][c]


def mark(r, c, symbol):
    if grid[r][c] not in "SE":
        grid[r][c] = symbol


def level2():
    r, c = sr, sc
    steps = 0
    while (r, c) != (er, ec):
        down = 1 if er > r else -1
        across = 1 if ec > c else -1
        if r != er and valid(r + down, c):
            r += down
        elif c != ec and valid(r, c + across):
            c += across
        else:
            print("SimpleDirections took %d steps and got stuck.\n" % steps)
            return
        steps += 1
        mark(r, c, "+")
    print("SimpleDirections took %d steps to find the goal.\n" % steps)


def level3():
    r, c = sr, sc
    while grid[r][c] != "E":
        visited[r][c] = True
        for k in range(4):
            if valid(r + dr[k], c + dc[k]):
                r = r + dr[k]
                c = c + dc[k]
                mark(r, c, "+")
                break
        else:
            return


def level4(r, c):
    if r == er and c == ec:
        return True
    visited[r][c] = True
    mark(r, c, "+")
    for k in range(4):
        nr = r + dr[k]
        nc = c + dc[k]
        if valid(nr, nc) and level4(nr, nc):
            return True
    mark(r, c, "*")
    return False


level = sys.argv[2]
print("=================================")
print("Level {}:".format(level))
print("=================================")
if level == "2":
    level2()
elif level == "3":
    level3()
elif level == "4" and not level4(sr, sc):
    print("No path found")
show()
if level == "1":
    print("The starting position is at MAP[{}][{}]".format(sr, sc))
    print("The ending position is at MAP[{}][{}]".format(er, ec))
