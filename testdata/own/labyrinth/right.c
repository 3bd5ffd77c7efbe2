/* Breadth first from the start, trying up, right, down and left. */
#include <stdio.h>
#include <stdlib.h>

static const int row_steps[4] = {-1, 0, 1, 0};
static const int column_steps[4] = {0, 1, 0, -1};
static const char letters[] = "URDL";

int main(void) {
    int rows, columns, start = 0, end = 0;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    char* maze = malloc(rows * columns);
    int* came_by = malloc(rows * columns * sizeof(int));
    int* queue = malloc(rows * columns * sizeof(int));
    for (int i = 0; i < rows * columns; i++) {
        if (scanf(" %c", &maze[i]) != 1) return 1;
        if (maze[i] == 'A') start = i;
        if (maze[i] == 'B') end = i;
        came_by[i] = -1;
    }

    int head = 0, tail = 0;
    queue[tail++] = start;
    maze[start] = '#';
    while (head < tail) {
        int here = queue[head++];
        for (int way = 0; way < 4; way++) {
            int row = here / columns + row_steps[way];
            int column = here % columns + column_steps[way];
            if (row < 0 || row >= rows) continue;
            if (column < 0 || column >= columns) continue;
            int next = row * columns + column;
            if (maze[next] == '#') continue;
            maze[next] = '#';
            came_by[next] = way;
            queue[tail++] = next;
        }
    }

    if (came_by[end] < 0) {
        printf("NO\n");
        return 0;
    }
    int steps = 0;
    for (int at = end; at != start; steps++) {
        int way = came_by[at];
        queue[steps] = way;
        at -= row_steps[way] * columns + column_steps[way];
    }
    printf("YES\n%d\n", steps);
    for (int i = 0; i < steps; i++) putchar(letters[queue[steps - 1 - i]]);
    printf("\n");
    return 0;
}
