/* A right solution that keeps to the handout's function names, with a case for each direction. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define N 5
#define START 'S'
#define END 'E'
#define BLOCK 'X'
#define PATH '+'
#define TRIED '*'
#define EMPTY ' '

void Header(int level) {
    printf("=================================\n");
    printf("Level %d:\n=================================\n", level);
}

void ClearMap(char MAP[][N]) {
    for (int cell = 0; cell < N * N; cell++) {
        MAP[cell / N][cell % N] = EMPTY;
    }
}

void FillMap(char MAP[][N], int *startRow, int *startCol, int *endRow, int *endCol) {
    int blocks, row, col;
    scanf("%d %d", startRow, startCol);
    scanf("%d %d", endRow, endCol);
    MAP[*startRow][*startCol] = START;
    MAP[*endRow][*endCol] = END;
    scanf("%d", &blocks);
    for (int b = 0; b < blocks; b++) {
        scanf("%d %d", &row, &col);
        MAP[row][col] = BLOCK;
    }
}

void PrintMap(char MAP[][N]) {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            printf("[%c]", MAP[i][j]);
        }
        printf("\n");
    }
}

int SimpleDirections(char MAP[][N], int row, int col, int endRow, int endCol, bool *arrived) {
    int steps = 0;
    *arrived = false;
    while (row != endRow || col != endCol) {
        if (row < endRow && MAP[row + 1][col] != BLOCK) {
            row++;
        } else if (row > endRow && MAP[row - 1][col] != BLOCK) {
            row--;
        } else if (col < endCol && MAP[row][col + 1] != BLOCK) {
            col++;
        } else if (col > endCol && MAP[row][col - 1] != BLOCK) {
            col--;
        } else {
            return steps;
        }
        steps++;
        if (MAP[row][col] != END) MAP[row][col] = PATH;
    }
    *arrived = true;
    return steps;
}

bool IsOpen(char cell) {
    return cell == EMPTY || cell == END;
}

void ClosestFreeNeighbour(char MAP[][N], int row, int col) {
    if (MAP[row][col] == END) return;
    if (MAP[row][col] != START) MAP[row][col] = PATH;
    if (row > 0 && IsOpen(MAP[row - 1][col])) {
        ClosestFreeNeighbour(MAP, row - 1, col);
    } else if (col < N - 1 && IsOpen(MAP[row][col + 1])) {
        ClosestFreeNeighbour(MAP, row, col + 1);
    } else if (row < N - 1 && IsOpen(MAP[row + 1][col])) {
        ClosestFreeNeighbour(MAP, row + 1, col);
    } else if (col > 0 && IsOpen(MAP[row][col - 1])) {
        ClosestFreeNeighbour(MAP, row, col - 1);
    }
}

bool Search(char MAP[][N], int r, int c) {
    if (MAP[r][c] == END) return true;
    if (MAP[r][c] == EMPTY) MAP[r][c] = PATH;
    if (r > 0 && IsOpen(MAP[r - 1][c]) && Search(MAP, r - 1, c)) return true;
    if (c < N - 1 && IsOpen(MAP[r][c + 1]) && Search(MAP, r, c + 1)) return true;
    if (r < N - 1 && IsOpen(MAP[r + 1][c]) && Search(MAP, r + 1, c)) return true;
    if (c > 0 && IsOpen(MAP[r][c - 1]) && Search(MAP, r, c - 1)) return true;
    if (MAP[r][c] == PATH) MAP[r][c] = TRIED;
    return false;
}

int main(int argc, char *argv[]) {
    char MAP[N][N];
    int startRow, startCol, endRow, endCol;
    if (argc != 3) return EXIT_FAILURE;
    int level = atoi(argv[2]);
    ClearMap(MAP);
    FillMap(MAP, &startRow, &startCol, &endRow, &endCol);
    if (level == 1) {
        Header(1);
        PrintMap(MAP);
        printf("The starting position is at MAP[%d][%d]\n", startRow, startCol);
        printf("The ending position is at MAP[%d][%d]\n", endRow, endCol);
    } else if (level == 2) {
        bool arrived;
        Header(2);
        int steps = SimpleDirections(MAP, startRow, startCol, endRow, endCol, &arrived);
        if (arrived) {
            printf("SimpleDirections took %d steps to find the goal.\n\n", steps);
        } else {
            printf("SimpleDirections took %d steps and got stuck.\n\n", steps);
        }
        PrintMap(MAP);
    } else if (level == 3) {
        Header(3);
        ClosestFreeNeighbour(MAP, startRow, startCol);
        PrintMap(MAP);
    } else if (level == 4) {
        Header(4);
        if (!Search(MAP, startRow, startCol)) printf("No path found\n");
        PrintMap(MAP);
    }
    return 0;
}
