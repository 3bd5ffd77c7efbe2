// A right solution with structs, an enum for the size, a table of directions and a switch.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 5, DIRECTIONS = 4, BANNER_WIDTH = 33 };

typedef struct {
    int row, col;
} point_t;

typedef struct {
    char cell[SIDE][SIDE];
    point_t start, end;
} board_t;

static const point_t MOVES[DIRECTIONS] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static point_t read_point(void) {
    point_t p;
    if (scanf("%d%d", &p.row, &p.col) != 2) exit(EXIT_FAILURE);
    return p;
}

static void load(board_t *b) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) b->cell[y][x] = ' ';
    b->start = read_point();
    b->end = read_point();
    int count = 0;
    scanf("%d", &count);
    while (count-- > 0) {
        point_t block = read_point();
        b->cell[block.row][block.col] = 'X';
    }
    b->cell[b->start.row][b->start.col] = 'S';
    b->cell[b->end.row][b->end.col] = 'E';
}

static void banner(void) {
    for (int i = 0; i < BANNER_WIDTH; i++) putchar('=');
    putchar('\n');
}

static void show(const board_t *b) {
    for (int r = 0; r < SIDE; r++) {
        for (int c = 0; c < SIDE; c++) printf("[%c]", b->cell[r][c]);
        puts("");
    }
}

static bool same(point_t a, point_t b) { return a.row == b.row && a.col == b.col; }

static int towards(int from, int to) {
    if (from < to) return 1;
    if (from > to) return -1;
    return 0;
}

static void level_two(board_t *b) {
    point_t at = b->start;
    int taken = 0;
    while (!same(at, b->end)) {
        point_t next = {at.row + towards(at.row, b->end.row), at.col};
        if (same(next, at) || b->cell[next.row][next.col] == 'X')
            next = (point_t){at.row, at.col + towards(at.col, b->end.col)};
        if (same(next, at) || b->cell[next.row][next.col] == 'X') break;
        at = next;
        taken += 1;
        if (!same(at, b->end)) b->cell[at.row][at.col] = '+';
    }
    printf("SimpleDirections took %d steps ", taken);
    printf(same(at, b->end) ? "to find the goal.\n" : "and got stuck.\n");
    printf("\n");
}

static bool can_enter(const board_t *b, point_t p) {
    if (p.row < 0 || p.row >= SIDE || p.col < 0 || p.col >= SIDE) return false;
    return b->cell[p.row][p.col] == ' ' || same(p, b->end);
}

static void level_three(board_t *b, point_t at) {
    for (int d = 0; d < DIRECTIONS; d++) {
        point_t next = {at.row + MOVES[d].row, at.col + MOVES[d].col};
        if (!can_enter(b, next)) continue;
        if (same(next, b->end)) return;
        b->cell[next.row][next.col] = '+';
        level_three(b, next);
        return;
    }
}

static bool level_four(board_t *b, point_t at) {
    for (int k = 0; k < DIRECTIONS; k++) {
        point_t to = {at.row + MOVES[k].row, at.col + MOVES[k].col};
        if (can_enter(b, to)) {
            if (same(to, b->end)) return true;
            b->cell[to.row][to.col] = '+';
            if (level_four(b, to)) return true;
            b->cell[to.row][to.col] = '*';
        }
    }
    return false;
}

int main(int argc, char **argv) {
    board_t board;
    int level = argc > 2 ? atoi(argv[2]) : 1;
    load(&board);
    banner();
    printf("Level %d:\n", level);
    banner();
    switch (level) {
        case 1:
            show(&board);
            printf("The starting position is at MAP[%d][%d]\n", board.start.row, board.start.col);
            printf("The ending position is at MAP[%d][%d]\n", board.end.row, board.end.col);
            break;
        case 2: level_two(&board); show(&board); break;
        case 3: level_three(&board, board.start); show(&board); break;
        case 4:
            if (!level_four(&board, board.start)) puts("No path found");
            show(&board);
            break;
    }
    return 0;
}
