# A right solution as a beginner writes it, with a branch for each direction.
import sys

N = 5


def makeMap():
    theMap = []
    for i in range(0, N):
        row = []
        for j in range(0, N):
            row.append(' ')
        theMap.append(row)
    return theMap


def readPair(message):
    words = input(message).split()
    return int(words[0]), int(words[1])


def printMap(theMap):
    for i in range(N):
        for j in range(N):
            print("[", theMap[i][j], "]", sep="", end="")
        print("")


def isOpen(symbol):
    return symbol == ' ' or symbol == 'E'


def simpleDirections(theMap, row, col, endRow, endCol):
    steps = 0
    moved = True
    while moved and not (row == endRow and col == endCol):
        moved = False
        if row > endRow and theMap[row - 1][col] != 'X':
            row -= 1
            moved = True
        elif row < endRow and theMap[row + 1][col] != 'X':
            row += 1
            moved = True
        elif col > endCol and theMap[row][col - 1] != 'X':
            col -= 1
            moved = True
        elif col < endCol and theMap[row][col + 1] != 'X':
            col += 1
            moved = True
        if moved:
            steps += 1
            if theMap[row][col] != 'E':
                theMap[row][col] = '+'
    if moved:
        print("SimpleDirections took " + str(steps) + " steps to find the goal.\n")
    else:
        print("SimpleDirections took " + str(steps) + " steps and got stuck.\n")


def closestFree(theMap, row, col):
    if theMap[row][col] == 'E':
        return
    if theMap[row][col] == ' ':
        theMap[row][col] = '+'
    if row > 0 and isOpen(theMap[row - 1][col]):
        closestFree(theMap, row - 1, col)
    elif col < N - 1 and isOpen(theMap[row][col + 1]):
        closestFree(theMap, row, col + 1)
    elif row < N - 1 and isOpen(theMap[row + 1][col]):
        closestFree(theMap, row + 1, col)
    elif col > 0 and isOpen(theMap[row][col - 1]):
        closestFree(theMap, row, col - 1)


def findPath(theMap, row, col):
    if theMap[row][col] == 'E':
        return True
    if theMap[row][col] == ' ':
        theMap[row][col] = '+'
    found = False
    if row > 0 and isOpen(theMap[row - 1][col]):
        found = findPath(theMap, row - 1, col)
    if not found and col < N - 1 and isOpen(theMap[row][col + 1]):
        found = findPath(theMap, row, col + 1)
    if not found and row < N - 1 and isOpen(theMap[row + 1][col]):
        found = findPath(theMap, row + 1, col)
    if not found and col > 0 and isOpen(theMap[row][col - 1]):
        found = findPath(theMap, row, col - 1)
    if not found and theMap[row][col] == '+':
        theMap[row][col] = '*'
    return found


level = int(sys.argv[2])
theMap = makeMap()
startRow, startCol = readPair("Where is the start? ")
endRow, endCol = readPair("Where is the end? ")
theMap[startRow][startCol] = 'S'
theMap[endRow][endCol] = 'E'
count = int(input("Blocks: "))
while count > 0:
    row, col = readPair("Block: ")
    theMap[row][col] = 'X'
    count -= 1
print("=================================")
print("Level " + str(level) + ":")
print("=================================")
if level == 2:
    simpleDirections(theMap, startRow, startCol, endRow, endCol)
if level == 3:
    closestFree(theMap, startRow, startCol)
if level == 4:
    if findPath(theMap, startRow, startCol) == False:
        print("No path found")
printMap(theMap)
if level == 1:
    print("The starting position is at MAP[" + str(startRow) + "][" + str(startCol) + "]")
    print("The ending position is at MAP[" + str(endRow) + "][" + str(endCol) + "]")
