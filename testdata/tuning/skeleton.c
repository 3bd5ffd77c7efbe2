/* A right solution that fills in a skeleton: prototypes first, main next, and recursion throughout. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define N 5
#define TRUE 1
#define FALSE 0

void LevelHeader(int LevelNum);
void ClearMap(char MAP[][N]);
void FillMap(char MAP[][N], int *startRow, int *startColumn, int *endRow, int *endColumn);
void PrintMap(char MAP[][N]);
int IsEmpty(char MAP[][N], int row, int column);
int SimpleDirections(char MAP[][N], int row, int column, int endRow, int endColumn, int *steps);
void ClosestFreeNeighbour(char MAP[][N], int currentRow, int currentColumn);
int ImprovedPathfinding(char MAP[][N], int currentRow, int currentColumn);

int main(int argc, char *argv[]) {
    char MAP[N][N];
    int startRow, startColumn, endRow, endColumn;
    int steps = 0;

    if (argc != 3 || strcmp(argv[1], "-level") != 0) {
        printf("Usage: %s -level K\n", argv[0]);
        return EXIT_FAILURE;
    }
    int level = atoi(argv[2]);
    ClearMap(MAP);
    FillMap(MAP, &startRow, &startColumn, &endRow, &endColumn);

    if (level == 1) {
        LevelHeader(1);
        PrintMap(MAP);
        printf("The starting position is at MAP[%d][%d]\n", startRow, startColumn);
        printf("The ending position is at MAP[%d][%d]\n", endRow, endColumn);
    }
    if (level == 2) {
        LevelHeader(2);
        int found = SimpleDirections(MAP, startRow, startColumn, endRow, endColumn, &steps);
        if (found == TRUE) {
            printf("SimpleDirections took %d steps to find the goal.\n\n", steps);
        } else {
            printf("SimpleDirections took %d steps and got stuck.\n\n", steps);
        }
        PrintMap(MAP);
    }
    if (level == 3) {
        LevelHeader(3);
        ClosestFreeNeighbour(MAP, startRow, startColumn);
        PrintMap(MAP);
    }
    if (level == 4) {
        LevelHeader(4);
        if (ImprovedPathfinding(MAP, startRow, startColumn) == FALSE) {
            printf("No path found\n");
        }
        PrintMap(MAP);
    }
    return 0;
}

void LevelHeader(int LevelNum) {
    printf("=================================\n");
    printf("Level %d:\n", LevelNum);
    printf("=================================\n");
}

void ClearMap(char MAP[][N]) {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            MAP[i][j] = ' ';
        }
    }
}

void FillMap(char MAP[][N], int *startRow, int *startColumn, int *endRow, int *endColumn) {
    int numBlocks, blockRow, blockColumn;
    scanf("%d %d", startRow, startColumn);
    scanf("%d %d", endRow, endColumn);
    scanf("%d", &numBlocks);
    while (numBlocks > 0) {
        scanf("%d %d", &blockRow, &blockColumn);
        MAP[blockRow][blockColumn] = 'X';
        numBlocks--;
    }
    MAP[*startRow][*startColumn] = 'S';
    MAP[*endRow][*endColumn] = 'E';
}

void PrintMap(char MAP[][N]) {
    for (int row = 0; row < N; row++) {
        for (int column = 0; column < N; column++) {
            printf("[%c]", MAP[row][column]);
        }
        printf("\n");
    }
}

/* Whether a walk may enter the cell. */
int IsEmpty(char MAP[][N], int row, int column) {
    if (row < 0 || row >= N) {
        return FALSE;
    }
    if (column < 0 || column >= N) {
        return FALSE;
    }
    return MAP[row][column] == ' ' || MAP[row][column] == 'E';
}

int SimpleDirections(char MAP[][N], int row, int column, int endRow, int endColumn, int *steps) {
    int rowStep = 0, columnStep = 0;
    if (row == endRow && column == endColumn) {
        return TRUE;
    }
    if (MAP[row][column] == ' ') {
        MAP[row][column] = '+';
    }
    if (endRow != row) {
        rowStep = (endRow - row) / abs(endRow - row);
    }
    if (endColumn != column) {
        columnStep = (endColumn - column) / abs(endColumn - column);
    }
    if (rowStep != 0 && MAP[row + rowStep][column] != 'X') {
        (*steps)++;
        return SimpleDirections(MAP, row + rowStep, column, endRow, endColumn, steps);
    }
    if (columnStep != 0 && MAP[row][column + columnStep] != 'X') {
        *steps += 1;
        return SimpleDirections(MAP, row, column + columnStep, endRow, endColumn, steps);
    }
    return FALSE;
}

void ClosestFreeNeighbour(char MAP[][N], int currentRow, int currentColumn) {
    if (MAP[currentRow][currentColumn] == 'E') {
        return;
    }
    if (MAP[currentRow][currentColumn] != 'S') {
        MAP[currentRow][currentColumn] = '+';
    }
    /* up */
    if (IsEmpty(MAP, currentRow - 1, currentColumn)) {
        ClosestFreeNeighbour(MAP, currentRow - 1, currentColumn);
        return;
    }
    /* right */
    if (IsEmpty(MAP, currentRow, currentColumn + 1)) {
        ClosestFreeNeighbour(MAP, currentRow, currentColumn + 1);
        return;
    }
    /* down */
    if (IsEmpty(MAP, currentRow + 1, currentColumn)) {
        ClosestFreeNeighbour(MAP, currentRow + 1, currentColumn);
        return;
    }
    /* left */
    if (IsEmpty(MAP, currentRow, currentColumn - 1)) {
        ClosestFreeNeighbour(MAP, currentRow, currentColumn - 1);
    }
}

int ImprovedPathfinding(char MAP[][N], int currentRow, int currentColumn) {
    int rows[4] = {-1, 0, 1, 0};
    int columns[4] = {0, 1, 0, -1};
    char here = MAP[currentRow][currentColumn];
    if (here == 'E') {
        return TRUE;
    }
    if (here != 'S') {
        MAP[currentRow][currentColumn] = '+';
    }
    for (int way = 0; way < 4; way++) {
        int nextRow = currentRow + rows[way];
        int nextColumn = currentColumn + columns[way];
        if (IsEmpty(MAP, nextRow, nextColumn) && ImprovedPathfinding(MAP, nextRow, nextColumn)) {
            return TRUE;
        }
    }
    if (here != 'S') {
        MAP[currentRow][currentColumn] = '*';
    }
    return FALSE;
}
