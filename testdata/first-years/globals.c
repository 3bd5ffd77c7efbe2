/* A right solution with global variables, flags, two loops for Level 2 and a table of visited cells. */
#include <stdio.h>
#include <string.h>

#define ROWS 5
#define COLS 5

char grid[ROWS][COLS];
int seen[ROWS][COLS];
int sx, sy, ex, ey;

void input() {
    int n, i, x, y;
    memset(grid, ' ', sizeof(grid));
    scanf("%d %d %d %d", &sy, &sx, &ey, &ex);
    scanf("%d", &n);
    grid[sy][sx] = 'S';
    grid[ey][ex] = 'E';
    for (i = 1; i <= n; i++) {
        scanf("%d %d", &y, &x);
        grid[y][x] = 'X';
    }
}

void title(int number) {
    printf("=================================\nLevel %d:\n", number);
    printf("=================================\n");
}

void draw() {
    int x, y;
    for (y = 0; y <= ROWS - 1; y++) {
        for (x = 0; x <= COLS - 1; x++) {
            printf("[%c]", grid[y][x]);
        }
        printf("\n");
    }
}

void one() {
    title(1);
    draw();
    printf("The starting position is at MAP[%d][%d]\n", sy, sx);
    printf("The ending position is at MAP[%d][%d]\n", ey, ex);
}

void two() {
    int x = sx, y = sy, dx, dy;
    int moves = 0;
    int stuck = 0;
    dy = ey > sy ? 1 : -1;
    dx = ex > sx ? 1 : -1;
    while (y != ey && stuck == 0) {
        if (grid[y + dy][x] != 'X') {
            y = y + dy;
        } else if (x != ex && grid[y][x + dx] != 'X') {
            x = x + dx;
        } else {
            stuck = 1; /* no sidestep either */
            continue;
        }
        moves++; /* a row step or a sidestep */
        if (grid[y][x] == ' ') grid[y][x] = '+';
    }
    while (x != ex && stuck == 0) {
        if (grid[y][x + dx] == 'X') {
            stuck = 1; /* a block in the row */
        } else {
            x += dx;
            moves = moves + 1;
            if (x != ex) grid[y][x] = '+';
        }
    }
    title(2);
    if (stuck == 1) printf("SimpleDirections took %d steps and got stuck.\n\n", moves);
    else printf("SimpleDirections took %d steps to find the goal.\n\n", moves);
    draw();
}

int ok(int y, int x) {
    if (y < 0 || y > ROWS - 1) return 0;
    if (x < 0 || x > COLS - 1) return 0;
    return grid[y][x] != 'X' && seen[y][x] == 0;
}

void wander(int y, int x) {
    seen[y][x] = 1; /* never again */
    if (y == ey && x == ex) return;
    if (grid[y][x] == ' ') { grid[y][x] = '+'; }
    if (ok(y - 1, x)) wander(y - 1, x);
    else if (ok(y, x + 1)) wander(y, x + 1);
    else if (ok(y + 1, x)) wander(y + 1, x);
    else if (ok(y, x - 1)) wander(y, x - 1);
}

int explore(int y, int x) {
    int found;
    if (!ok(y, x)) return 0;
    if (grid[y][x] == 'E') return 1;
    seen[y][x]++;
    found = explore(y - 1, x) || explore(y, x + 1) || explore(y + 1, x) || explore(y, x - 1);
    if (grid[y][x] != 'S') grid[y][x] = found ? '+' : '*';
    return found;
}

void three() {
    title(3);
    wander(sy, sx);
    draw();
}

void four() {
    title(4);
    if (explore(sy, sx) == 0) printf("No path found\n");
    draw();
}

int main(int argc, char *argv[]) {
    if (argc < 3) return 1;
    input();
    switch (argv[2][0]) {
        case '1': one(); break;
        case '2': two(); break;
        case '3': three(); break;
        case '4': four(); break;
    }
    return 0;
}
