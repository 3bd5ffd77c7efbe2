/* Dijkstra's algorithm, which takes the first of several nearest cells. */
#include <stdio.h>

#define MOST 144
#define FAR 100000

static const int row_steps[4] = {-1, 0, 1, 0};
static const int column_steps[4] = {0, 1, 0, -1};
static int rows, columns, came_from[MOST];

static int read_cell(void) {
    int row, column;
    return scanf("%d %d", &row, &column) == 2 ? (row - 1) * columns + column - 1 : 0;
}

static void print_route(int cell) {
    if (came_from[cell] >= 0) print_route(came_from[cell]);
    printf("%d %d\n", cell / columns + 1, cell % columns + 1);
}

int main(void) {
    char maze[MOST];
    int cost[MOST], is_done[MOST] = {0};
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    int start = read_cell();
    int end = read_cell();
    for (int i = 0; i < rows * columns; i++) {
        if (scanf(" %c", &maze[i]) != 1) return 1;
        cost[i] = i == start ? 0 : FAR;
        came_from[i] = -1;
    }
    while (!is_done[end]) {
        int here = end;
        for (int i = 0; i < rows * columns; i++)
            if (!is_done[i] && cost[i] < cost[here]) here = i;
        is_done[here] = 1;
        for (int way = 0; way < 4; way++) {
            int row = here / columns + row_steps[way], column = here % columns + column_steps[way];
            int next = row * columns + column;
            if (row < 0 || row >= rows || column < 0 || column >= columns || maze[next] == 'X') continue;
            int sum = cost[here] + maze[next] - '0';
            if (sum >= cost[next]) continue;
            cost[next] = sum;
            came_from[next] = here;
        }
    }
    if (cost[end] == FAR) {
        printf("unreachable\n");
        return 0;
    }
    printf("cost %d\n", cost[end]);
    print_route(end);
    return 0;
}
