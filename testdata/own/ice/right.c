/* Breadth first over the cells where a slide can rest. */
#include <stdio.h>

#define MOST 10

static const int row_steps[4] = {-1, 0, 1, 0};
static const int column_steps[4] = {0, 1, 0, -1};
static int rows, columns;
static char ice[MOST][MOST];

static int is_ice(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns && ice[row][column] != '0';
}

int main(void) {
    int moves[MOST][MOST], queue[MOST * MOST], head = 0, tail = 0;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        if (scanf("%9s", ice[row]) != 1) return 1;
        for (int column = 0; column < columns; column++) {
            moves[row][column] = ice[row][column] == 'S' ? 0 : -1;
            if (ice[row][column] == 'S') queue[tail++] = row * MOST + column;
        }
    }
    while (head < tail) {
        int row = queue[head] / MOST, column = queue[head] % MOST;
        head++;
        if (ice[row][column] == 'G') {
            printf("%d moves\n", moves[row][column]);
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int r = row, c = column;
            while (is_ice(r + row_steps[way], c + column_steps[way])) r += row_steps[way], c += column_steps[way];
            if (moves[r][c] >= 0) continue;
            moves[r][c] = moves[row][column] + 1;
            queue[tail++] = r * MOST + c;
        }
    }
    printf("no way\n");
    return 0;
}
