/* Depth first, trying down, right, up and left. */
#include <stdio.h>

#define MOST 10

static const int row_steps[4] = {1, 0, -1, 0};
static const int column_steps[4] = {0, 1, 0, -1};
static int rows, columns, shut[MOST][MOST], route[MOST * MOST][2];

static int search(int row, int column, int depth) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return 0;
    if (shut[row][column]) return 0;
    shut[row][column] = 1;
    route[depth][0] = row;
    route[depth][1] = column;
    if (row == rows - 1 && column == columns - 1) return depth + 1;
    for (int way = 0; way < 4; way++) {
        int cells = search(row + row_steps[way], column + column_steps[way], depth + 1);
        if (cells > 0) return cells;
    }
    return 0;
}

int main(void) {
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (scanf("%d", &shut[row][column]) != 1) return 1;
    int cells = search(0, 0, 0);
    if (cells == 0) printf("No path");
    for (int i = 0; i < cells; i++) printf("%s(%d,%d)", i > 0 ? " -> " : "", route[i][0], route[i][1]);
    printf("\n");
    return 0;
}
