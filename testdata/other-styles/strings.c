/* A right solution whose rows are strings, with helpers for everything and input read by a helper. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GRID 5
#define OBSTACLE 'X'
#define VISITED '+'
#define BLANK ' '

typedef char row_t[GRID + 1];

int read_int(void) {
    int value = 0;
    if (scanf("%d", &value) != 1) {
        exit(EXIT_FAILURE);
    }
    return value;
}

void put(row_t rows[], int r, int c, char what) {
    rows[r][c] = what;
}

char get(row_t rows[], int r, int c) {
    if (r < 0 || c < 0 || r > GRID - 1 || c > GRID - 1) {
        return OBSTACLE;
    }
    return rows[r][c];
}

void print_rows(row_t rows[]) {
    for (int r = 0; r != GRID; ++r) {
        for (char *p = rows[r]; *p != '\0'; ++p) {
            printf("[%c]", *p);
        }
        printf("\n");
    }
}

int compare(int have, int want) {
    int result = 0;
    if (have < want) {
        result = 1;
    } else if (have > want) {
        result = -1;
    }
    return result;
}

void do_simple(row_t rows[], int r, int c, int goal_r, int goal_c) {
    int n_steps = 0;
    int can_move = 1;
    while (can_move && get(rows, r, c) != 'E') {
        int vertical = compare(r, goal_r);
        int horizontal = compare(c, goal_c);
        if (vertical != 0 && get(rows, r + vertical, c) != OBSTACLE) {
            r += vertical;
            n_steps++;
        } else if (horizontal != 0 && get(rows, r, c + horizontal) != OBSTACLE) {
            c += horizontal;
            n_steps += 1;
        } else {
            can_move = 0;
        }
        if (get(rows, r, c) == BLANK) {
            put(rows, r, c, VISITED);
        }
    }
    printf("SimpleDirections took %d steps", n_steps);
    if (can_move) {
        printf(" to find the goal.\n");
    } else {
        printf(" and got stuck.\n");
    }
    printf("\n");
}

int usable(char what) {
    return what == BLANK || what == 'E';
}

void do_closest(row_t rows[], int r, int c) {
    char up = get(rows, r - 1, c);
    char right = get(rows, r, c + 1);
    char down = get(rows, r + 1, c);
    char left = get(rows, r, c - 1);
    if (usable(up)) {
        r = r - 1;
    } else if (usable(right)) {
        c = c + 1;
    } else if (usable(down)) {
        r = r + 1;
    } else if (usable(left)) {
        c = c - 1;
    } else {
        return;
    }
    if (rows[r][c] != 'E') {
        rows[r][c] = VISITED;
        do_closest(rows, r, c);
    }
}

int try_cell(row_t rows[], int r, int c);

int try_neighbours(row_t rows[], int r, int c) {
    return try_cell(rows, r - 1, c) || try_cell(rows, r, c + 1) ||
           try_cell(rows, r + 1, c) || try_cell(rows, r, c - 1);
}

int try_cell(row_t rows[], int r, int c) {
    char what = get(rows, r, c);
    if (what != BLANK) {
        return what == 'E';
    }
    put(rows, r, c, VISITED);
    if (try_neighbours(rows, r, c)) {
        return 1;
    }
    put(rows, r, c, '*');
    return 0;
}

int main(int argc, char *argv[]) {
    row_t rows[GRID];
    int level = argc > 2 ? atoi(argv[2]) : 1;
    for (int r = 0; r < GRID; r++) {
        memset(rows[r], BLANK, GRID);
        rows[r][GRID] = '\0';
    }
    int start_r = read_int();
    int start_c = read_int();
    int goal_r = read_int();
    int goal_c = read_int();
    put(rows, start_r, start_c, 'S');
    put(rows, goal_r, goal_c, 'E');
    for (int remaining = read_int(); remaining > 0; remaining--) {
        int block_r = read_int();
        int block_c = read_int();
        put(rows, block_r, block_c, OBSTACLE);
    }
    printf("=================================\n");
    printf("Level %d:\n", level);
    printf("=================================\n");
    switch (level) {
    case 2:
        do_simple(rows, start_r, start_c, goal_r, goal_c);
        break;
    case 3:
        do_closest(rows, start_r, start_c);
        break;
    case 4:
        if (!try_neighbours(rows, start_r, start_c)) {
            printf("No path found\n");
        }
        break;
    }
    print_rows(rows);
    if (level == 1) {
        printf("The starting position is at MAP[%d][%d]\n", start_r, start_c);
        printf("The ending position is at MAP[%d][%d]\n", goal_r, goal_c);
    }
    return EXIT_SUCCESS;
}
