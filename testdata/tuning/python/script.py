# A right solution as one script, with prompts and global variables.
import sys

SIZE = 5
LINE = "================================="
level = sys.argv[-1]
sr, sc = map(int, input("Start: ").split())
er, ec = map(int, input("End: ").split())
board = []
for i in range(SIZE):
    board.append([" "] * SIZE)
board[sr][sc] = "S"
board[er][ec] = "E"
for i in range(int(input("How many blocks? "))):
    row, col = map(int, input().split())
    board[row][col] = "X"
steps = 0


def step_to(row, col):
    global steps
    steps = steps + 1
    if board[row][col] == " ":
        board[row][col] = "+"


def way_on(row, col):
    for r, c in ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)):
        if r >= 0 and r < SIZE and c >= 0 and c < SIZE:
            if board[r][c] == " " or board[r][c] == "E":
                return r, c
    return None


print(LINE)
print("Level " + level + ":")
print(LINE)
row, col = sr, sc
if level == "2":
    stuck = False
    while not stuck and (row != er or col != ec):
        down = (er > row) - (er < row)
        right = (ec > col) - (ec < col)
        if down != 0 and board[row + down][col] != "X":
            row = row + down
            step_to(row, col)
        elif right != 0 and board[row][col + right] != "X":
            col = col + right
            step_to(row, col)
        else:
            stuck = True
    if stuck:
        print("SimpleDirections took", steps, "steps and got stuck.")
    else:
        print("SimpleDirections took", steps, "steps to find the goal.")
    print()
if level == "3":
    while board[row][col] != "E" and way_on(row, col) is not None:
        row, col = way_on(row, col)
        step_to(row, col)
if level == "4":
    path = [(row, col)]
    while len(path) > 0 and path[-1] != (er, ec):
        row, col = path[-1]
        ahead = way_on(row, col)
        if ahead is None:
            path.pop()
            if board[row][col] == "+":
                board[row][col] = "*"
        else:
            path.append(ahead)
            step_to(ahead[0], ahead[1])
    if len(path) == 0:
        print("No path found")
for line in board:
    print("".join("[" + cell + "]" for cell in line))
if level == "1":
    print(f"The starting position is at MAP[{sr}][{sc}]")
    print(f"The ending position is at MAP[{er}][{ec}]")
    sys.exit(0)
