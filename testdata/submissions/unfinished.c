/* A program as it is handed out: the reports are there, and the functions that matter are empty. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define N 5

void draw(char map[N][N]) {}

void load(char map[N][N], int from[2], int to[2]) {}

int directions(char map[N][N], int from[2], int to[2]) {}

void closest(char map[N][N], int from[2]) {}

int main(int argc, char *argv[]) {
    char map[N][N];
    int from[2], to[2], level = atoi(argv[2]);
    memset(map, ' ', sizeof map);
    load(map, from, to);
    if (level > 3) return 0;
    printf("=================================\nLevel %d:\n=================================\n", level);
    if (level == 2) printf("SimpleDirections took %d steps to find the goal.\n\n", directions(map, from, to));
    if (level == 3) closest(map, from);
    draw(map);
    if (level == 1) printf("The starting position is at MAP[%d][%d]\n", from[0], from[1]);
    if (level == 1) printf("The ending position is at MAP[%d][%d]\n", to[0], to[1]);
    return 0;
}
