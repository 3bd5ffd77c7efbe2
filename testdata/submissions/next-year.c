/* A right solution of testdata/exercises/next-year.toml. */
#include <stdio.h>
#include <string.h>

#define N 6

static char map[N][N];
static int goal_row, goal_column;
/* Left, down, right, up. */
static const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {-1, 0, 1, 0};

static char cell(int r, int c) { return r < 0 || c < 0 || r >= N || c >= N ? '#' : map[r][c]; }

static void head_for_goal(int r, int c) {
    int moves = 0;
    for (; map[r][c] != 'E'; moves++) {
        int across = c < goal_column ? 1 : -1, down = r < goal_row ? 1 : -1;
        if (c != goal_column && map[r][c + across] != '#') c += across;
        else if (r != goal_row && map[r + down][c] != '#') r += down;
        else break;
        if (map[r][c] == ' ') map[r][c] = '.';
    }
    printf(map[r][c] == 'E' ? "Reached the goal in %d moves.\n\n" : "Stuck after %d moves.\n\n", moves);
}

static void wander(int r, int c) {
    for (int i = 0; i < 4; i++) {
        char next = cell(r + DOWN[i], c + ACROSS[i]);
        if (next == 'E') return;
        if (next != ' ') continue;
        map[r + DOWN[i]][c + ACROSS[i]] = '.';
        wander(r + DOWN[i], c + ACROSS[i]);
        return;
    }
}

static int search(int r, int c) {
    for (int i = 0; i < 4; i++)
        if (cell(r + DOWN[i], c + ACROSS[i]) == 'E') return 1;
    for (int i = 0; i < 4; i++) {
        if (cell(r + DOWN[i], c + ACROSS[i]) != ' ') continue;
        map[r + DOWN[i]][c + ACROSS[i]] = '.';
        if (search(r + DOWN[i], c + ACROSS[i])) return 1;
        map[r + DOWN[i]][c + ACROSS[i]] = 'x';
    }
    return 0;
}

int main(int argc, char *argv[]) {
    const char *stages[] = {"one", "two", "three", "four"};
    int stage = argv[argc - 1][0] - '0', row, column, blocks, r, c;
    memset(map, ' ', sizeof map);
    if (scanf("%d %d %d %d %d", &row, &column, &goal_row, &goal_column, &blocks) != 5) return 1;
    while (blocks-- > 0 && scanf("%d %d", &r, &c) == 2) map[r][c] = '#';
    map[row][column] = 'S';
    map[goal_row][goal_column] = 'E';

    printf("--------\nStage %s\n--------\n", stages[stage - 1]);
    if (stage == 2) head_for_goal(row, column);
    if (stage == 3) wander(row, column);
    if (stage == 4 && !search(row, column)) puts("Unreachable");
    for (r = 0; r < N; r++) {
        for (c = 0; c < N; c++) printf("[%c]", map[r][c]);
        putchar('\n');
    }
    if (stage == 1) {
        printf("From row %d, column %d\n", row, column);
        printf("To column %d, row %d\n", goal_column, goal_row);
    }
    return 0;
}
