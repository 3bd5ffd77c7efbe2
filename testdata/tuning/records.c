/* A right solution with a record for each cell, enums, macros with arguments and a linked stack. */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define DIM 5
#define IN_RANGE(v) ((v) >= 0 && (v) < DIM)

typedef enum { NORTH, EAST, SOUTH, WEST, NOWHERE } heading_t;
typedef enum { ARRIVED, STUCK } outcome_t;
typedef struct { int y, x; } loc_t;
typedef struct { bool blocked, visited, abandoned; } cell_t;
typedef struct { cell_t cells[DIM][DIM]; loc_t from, to; } maze_t;
typedef struct node { loc_t loc; struct node *below; } node_t;

bool equal(loc_t p, loc_t q) {
    return p.y == q.y && p.x == q.x;
}

loc_t shifted(loc_t loc, heading_t heading) {
    switch (heading) {
        case NORTH: loc.y -= 1; break;
        case EAST: loc.x += 1; break;
        case SOUTH: loc.y += 1; break;
        case WEST: loc.x -= 1; break;
        default: break;
    }
    return loc;
}

cell_t *cell_at(maze_t *maze, loc_t loc) {
    return &maze->cells[loc.y][loc.x];
}

maze_t *read_maze(void) {
    maze_t *maze = calloc(1, sizeof(*maze));
    loc_t block;
    int nblocks;
    assert(maze != NULL);
    scanf("%d %d", &maze->from.y, &maze->from.x);
    scanf("%d %d", &maze->to.y, &maze->to.x);
    scanf("%d", &nblocks);
    for (int got = 0; got < nblocks && scanf("%d %d", &block.y, &block.x) == 2; got++) {
        cell_at(maze, block)->blocked = true;
    }
    cell_at(maze, maze->from)->visited = true;
    return maze;
}

char symbol(maze_t *maze, loc_t loc) {
    cell_t *cell = cell_at(maze, loc);
    if (equal(loc, maze->from)) return 'S';
    if (equal(loc, maze->to)) return 'E';
    if (cell->blocked) return 'X';
    if (cell->abandoned) return '*';
    return cell->visited ? '+' : ' ';
}

void print_maze(maze_t *maze) {
    loc_t loc;
    for (loc.y = 0; loc.y < DIM; loc.y++) {
        for (loc.x = 0; loc.x < DIM; loc.x++) {
            printf("[%c]", symbol(maze, loc));
        }
        printf("\n");
    }
}

heading_t simple_heading(maze_t *maze, loc_t loc) {
    heading_t vertical = loc.y < maze->to.y ? SOUTH : NORTH;
    heading_t horizontal = loc.x < maze->to.x ? EAST : WEST;
    if (loc.y != maze->to.y && !cell_at(maze, shifted(loc, vertical))->blocked) {
        return vertical;
    }
    if (loc.x != maze->to.x && !cell_at(maze, shifted(loc, horizontal))->blocked) {
        return horizontal;
    }
    return NOWHERE;
}

outcome_t simple_directions(maze_t *maze, int *nsteps) {
    loc_t loc = maze->from;
    for (*nsteps = 0; !equal(loc, maze->to); ++*nsteps) {
        heading_t heading = simple_heading(maze, loc);
        if (heading == NOWHERE) return STUCK;
        loc = shifted(loc, heading);
        cell_at(maze, loc)->visited = true;
    }
    return ARRIVED;
}

heading_t first_free(maze_t *maze, loc_t loc) {
    for (heading_t heading = NORTH; heading <= WEST; heading++) {
        loc_t next = shifted(loc, heading);
        if (!IN_RANGE(next.y) || !IN_RANGE(next.x)) continue;
        cell_t *cell = cell_at(maze, next);
        if (!cell->blocked && !cell->visited) return heading;
    }
    return NOWHERE;
}

void closest_free(maze_t *maze, loc_t loc) {
    heading_t heading = first_free(maze, loc);
    cell_at(maze, loc)->visited = true;
    if (heading != NOWHERE && !equal(loc, maze->to)) {
        closest_free(maze, shifted(loc, heading));
    }
}

node_t *push(node_t *stack, loc_t loc) {
    node_t *top = malloc(sizeof(node_t));
    assert(top != NULL);
    top->loc = loc;
    top->below = stack;
    return top;
}

outcome_t with_backtracking(maze_t *maze) {
    node_t *stack = push(NULL, maze->from);
    while (stack != NULL && !equal(stack->loc, maze->to)) {
        heading_t heading = first_free(maze, stack->loc);
        if (heading == NOWHERE) {
            node_t *old = stack;
            cell_at(maze, old->loc)->abandoned = true;
            stack = old->below;
            free(old);
        } else {
            stack = push(stack, shifted(stack->loc, heading));
            cell_at(maze, stack->loc)->visited = true;
        }
    }
    return stack == NULL ? STUCK : ARRIVED;
}

int main(int argc, char *argv[]) {
    const char *bar = "=================================";
    int level = argc == 3 ? atoi(argv[2]) : 0;
    maze_t *maze = read_maze();
    printf("%s\nLevel %d:\n%s\n", bar, level, bar);
    if (level == 2) {
        int nsteps;
        outcome_t outcome = simple_directions(maze, &nsteps);
        printf("SimpleDirections took %d steps %s.\n\n", nsteps,
               outcome == ARRIVED ? "to find the goal" : "and got stuck");
    } else if (level == 3) {
        closest_free(maze, maze->from);
    } else if (level == 4 && with_backtracking(maze) == STUCK) {
        printf("No path found\n");
    }
    print_maze(maze);
    if (level == 1) {
        printf("The starting position is at MAP[%d][%d]\n", maze->from.y, maze->from.x);
        printf("The ending position is at MAP[%d][%d]\n", maze->to.y, maze->to.x);
    }
    free(maze);
    return 0;
}
