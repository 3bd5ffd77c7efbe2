/* Breadth first from the start, with the maze in the file that the argument names. */
#include <stdio.h>
#include <string.h>

#define MOST 20

static const int row_steps[4] = {-1, 0, 1, 0};
static const int column_steps[4] = {0, 1, 0, -1};

int main(int count, char** words) {
    char maze[MOST][MOST];
    int came_by[MOST][MOST], queue[MOST * MOST], rows = 0, head = 0, tail = 0;
    FILE* file = count == 2 ? fopen(words[1], "r") : NULL;
    if (file == NULL) return 1;
    while (fgets(maze[rows], MOST, file) != NULL) {
        const char* start = strchr(maze[rows], 'S');
        if (start != NULL) queue[tail++] = rows * MOST + (int)(start - maze[rows]);
        rows++;
    }
    memset(came_by, -1, sizeof came_by);

    while (head < tail) {
        int row = queue[head] / MOST, column = queue[head] % MOST;
        head++;
        if (maze[row][column] == 'E') {
            int steps = 0;
            while (maze[row][column] != 'S') {
                int way = came_by[row][column];
                if (maze[row][column] == ' ') maze[row][column] = 'o';
                row -= row_steps[way];
                column -= column_steps[way];
                steps++;
            }
            for (int i = 0; i < rows; i++) printf("%s", maze[i]);
            printf("Solved in %d steps.\n", steps);
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int r = row + row_steps[way], c = column + column_steps[way];
            if (maze[r][c] == '#' || came_by[r][c] >= 0) continue;
            came_by[r][c] = way;
            queue[tail++] = r * MOST + c;
        }
    }
    printf("There is no way out.\n");
    return 0;
}
