/* A faulty solution: it keeps the first route that it finds. */
#include <stdio.h>

static int rows, columns;
static char maze[12][13], moves[145];

static int search(int row, int column, int steps) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return 0;
    if (maze[row][column] == '#') return 0;
    if (maze[row][column] == 'B') {
        printf("YES\n%d\n%.*s\n", steps, steps, moves);
        return 1;
    }
    maze[row][column] = '#';
    for (int way = 0; way < 4; way++) {
        moves[steps] = "DRUL"[way];
        if (search(row + (way == 0) - (way == 2), column + (way == 1) - (way == 3), steps + 1)) return 1;
    }
    return 0;
}

int main(void) {
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%12s", maze[row]) != 1) return 1;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (maze[row][column] == 'A' && search(row, column, 0)) return 0;
    printf("NO\n");
    return 0;
}
