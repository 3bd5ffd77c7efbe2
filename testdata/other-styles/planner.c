/* A right solution that plans a route as letters first, and draws it afterwards. */
#include <stdio.h>
#include <stdlib.h>

#define WIDTH 5

typedef struct {
    char grid[WIDTH][WIDTH];
    int used[WIDTH][WIDTH];
    int startRow, startCol, endRow, endCol;
    char route[WIDTH * WIDTH];
    int length;
} Game;

static const char ORDER[] = "URDL";

static void apply(char letter, int *row, int *col) {
    if (letter == 'U') *row -= 1;
    if (letter == 'D') *row += 1;
    if (letter == 'L') *col -= 1;
    if (letter == 'R') *col += 1;
}

static int canGo(Game *g, char letter, int row, int col) {
    apply(letter, &row, &col);
    if (row < 0 || row >= WIDTH) return 0;
    if (col < 0 || col >= WIDTH) return 0;
    return g->grid[row][col] != 'X' && !g->used[row][col];
}

static void record(Game *g, char letter, int *row, int *col) {
    g->route[g->length++] = letter;
    apply(letter, row, col);
    g->used[*row][*col] = 1;
}

static int planSimple(Game *g) {
    int row = g->startRow, col = g->startCol;
    while (!(row == g->endRow && col == g->endCol)) {
        char rowLetter = 0, colLetter = 0;
        if (row != g->endRow) rowLetter = row < g->endRow ? 'D' : 'U';
        if (col != g->endCol) colLetter = col < g->endCol ? 'R' : 'L';
        if (rowLetter && canGo(g, rowLetter, row, col)) {
            record(g, rowLetter, &row, &col);
        } else if (colLetter && canGo(g, colLetter, row, col)) {
            record(g, colLetter, &row, &col);
        } else {
            return 0;
        }
    }
    return 1;
}

static void planClosest(Game *g, int row, int col) {
    if (g->grid[row][col] == 'E') return;
    for (int k = 0; k < 4; k++) {
        if (canGo(g, ORDER[k], row, col)) {
            record(g, ORDER[k], &row, &col);
            planClosest(g, row, col);
            break;
        }
    }
}

static int planBacktracking(Game *g, int row, int col) {
    if (row == g->endRow && col == g->endCol) return 1;
    for (int n = 0; ORDER[n] != '\0'; n++) {
        int nextRow = row, nextCol = col;
        if (!canGo(g, ORDER[n], row, col)) continue;
        record(g, ORDER[n], &nextRow, &nextCol);
        if (planBacktracking(g, nextRow, nextCol)) return 1;
        g->grid[nextRow][nextCol] = '*';
        g->length--;
    }
    return 0;
}

static void drawRoute(Game *g) {
    int row = g->startRow, col = g->startCol;
    for (int step = 0; step < g->length; step++) {
        apply(g->route[step], &row, &col);
        if (g->grid[row][col] == ' ') g->grid[row][col] = '+';
    }
    for (row = 0; row < WIDTH; row++) {
        for (col = 0; col < WIDTH; col++) printf("[%c]", g->grid[row][col]);
        printf("\n");
    }
}

static void readGame(Game *g) {
    int howMany, row, col;
    for (row = 0; row < WIDTH; row++) {
        for (col = 0; col < WIDTH; col++) {
            g->grid[row][col] = ' ';
            g->used[row][col] = 0;
        }
    }
    scanf("%d %d", &g->startRow, &g->startCol);
    scanf("%d %d", &g->endRow, &g->endCol);
    g->grid[g->startRow][g->startCol] = 'S';
    g->grid[g->endRow][g->endCol] = 'E';
    g->used[g->startRow][g->startCol] = 1;
    g->length = 0;
    scanf("%d", &howMany);
    for (int b = 1; b <= howMany; b++) {
        scanf("%d %d", &row, &col);
        g->grid[row][col] = 'X';
    }
}

int main(int argc, char *argv[]) {
    Game game;
    if (argc < 3) return 1;
    int level = atoi(argv[2]);
    readGame(&game);
    printf("=================================\nLevel %d:\n=================================\n", level);
    if (level == 2) {
        int success = planSimple(&game);
        printf("SimpleDirections took %d steps ", game.length);
        printf("%s\n\n", success ? "to find the goal." : "and got stuck.");
    }
    if (level == 3) planClosest(&game, game.startRow, game.startCol);
    if (level == 4 && !planBacktracking(&game, game.startRow, game.startCol)) printf("No path found\n");
    drawRoute(&game);
    if (level == 1) {
        printf("The starting position is at MAP[%d][%d]\n", game.startRow, game.startCol);
        printf("The ending position is at MAP[%d][%d]\n", game.endRow, game.endCol);
    }
    return 0;
}
