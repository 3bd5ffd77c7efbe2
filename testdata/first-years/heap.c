/* A right solution with one array from malloc, a constant for the size, and loops in place of recursion. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int size = 5;
static const char RULE[] = "=================================";

static char *read_map(int *start, int *end) {
    char *map = malloc(size * size);
    int r, c, left;
    for (int i = 0; i < size * size; i++) map[i] = ' ';
    scanf("%d %d", &r, &c);
    *start = r * size + c;
    scanf("%d %d %d", &r, &c, &left);
    *end = r * size + c;
    map[*start] = 'S';
    map[*end] = 'E';
    for (; left > 0; left--) {
        scanf("%d %d", &r, &c);
        map[r * size + c] = 'X';
    }
    return map;
}

static void print_map(const char *map) {
    for (int i = 0; i < size * size; i++) {
        printf("[%c]", map[i]);
        if (i % size == size - 1) printf("\n");
    }
}

/* The steps taken, or -1 less those steps if it got stuck. */
static int directions(char *map, int at, int end) {
    int count = 0;
    while (at != end) {
        int down = end / size - at / size, right = end % size - at % size;
        int vertical = down > 0 ? size : -size, sideways = right > 0 ? 1 : -1;
        if (down != 0 && map[at + vertical] != 'X') at += vertical;
        else if (right != 0 && map[at + sideways] != 'X') at += sideways;
        else return -1 - count;
        if (at != end) map[at] = '+';
        count++;
    }
    return count;
}

static int is_free(char c) { return c == ' ' || c == 'E'; }

static int neighbour(const char *map, int at) {
    if (at >= size && is_free(map[at - size])) return at - size;
    if (at % size != size - 1 && is_free(map[at + 1])) return at + 1;
    if (at + size < size * size && is_free(map[at + size])) return at + size;
    if (at % size != 0 && is_free(map[at - 1])) return at - 1;
    return -1;
}

static void closest(char *map, int at, int end) {
    at = neighbour(map, at);
    while (at >= 0 && at != end) {
        map[at] = '+'; /* visited */
        at = neighbour(map, at);
    }
}

static int backtrack(char *map, int start, int end) {
    int *trail = malloc(size * size * sizeof(int));
    int top = 0, next;
    trail[0] = start;
    while (top >= 0 && (next = neighbour(map, trail[top])) != end) {
        if (next >= 0) {
            map[next] = '+';
            trail[++top] = next;
        } else {
            if (top > 0) map[trail[top]] = '*';
            top--;
        }
    }
    free(trail);
    return top >= 0;
}

int main(int argc, char *argv[]) {
    int start, end;
    if (argc != 3 || strcmp(argv[1], "-level") != 0) return 1;
    int level = atoi(argv[2]);
    char *map = read_map(&start, &end);
    printf("%s\nLevel %d:\n%s\n", RULE, level, RULE);
    if (level == 2) {
        int result = directions(map, start, end);
        if (result >= 0) printf("SimpleDirections took %d steps to find the goal.\n\n", result);
        else printf("SimpleDirections took %d steps and got stuck.\n\n", -1 - result);
    }
    if (level == 3) closest(map, start, end);
    if (level == 4 && !backtrack(map, start, end)) printf("No path found\n");
    print_map(map);
    if (level == 1) {
        printf("The starting position is at MAP[%d][%d]\n", start / size, start % size);
        printf("The ending position is at MAP[%d][%d]\n", end / size, end % size);
    }
    free(map);
    return 0;
}
