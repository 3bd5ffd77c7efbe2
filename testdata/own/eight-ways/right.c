/* Breadth first from the goal, and then downhill from the start. The maze gets a rim of walls. */
#include <stdio.h>

#define MOST 14

static const int row_steps[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int column_steps[8] = {0, 1, 1, 1, 0, -1, -1, -1};
static const char* const names[8] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
static int is_free[MOST][MOST], distance[MOST][MOST];

static int can_step(int row, int column, int way) {
    int r = row + row_steps[way], c = column + column_steps[way];
    return is_free[r][c] && is_free[r][column] && is_free[row][c];
}

int main(void) {
    int rows, columns, row = 0, column = 0;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int i = 0; i < rows * columns; i++) {
        int r = 1 + i / columns, c = 1 + i % columns;
        char symbol;
        if (scanf(" %c", &symbol) != 1) return 1;
        is_free[r][c] = symbol != '#';
        distance[r][c] = symbol == 'G';
        if (symbol == 'S') row = r, column = c;
    }
    for (int far = 1; far < rows * columns && distance[row][column] == 0; far++)
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= columns; c++)
                for (int way = 0; way < 8 && distance[r][c] == far; way++)
                    if (can_step(r, c, way) && distance[r + row_steps[way]][c + column_steps[way]] == 0)
                        distance[r + row_steps[way]][c + column_steps[way]] = far + 1;
    if (distance[row][column] == 0) {
        printf("trapped\n");
        return 0;
    }
    printf("%d moves:", distance[row][column] - 1);
    for (int way = 0; distance[row][column] > 1; way = (way + 1) % 8) {
        int r = row + row_steps[way], c = column + column_steps[way];
        if (!can_step(row, column, way) || distance[r][c] != distance[row][column] - 1) continue;
        printf(" %s", names[way]);
        row = r, column = c;
    }
    printf("\n");
    return 0;
}
