// A right solution in the style of C, with arrays, references and a switch.
#include <cstdlib>
#include <iostream>
using namespace std;

#define N 5
enum Direction { UP, RIGHT, DOWN, LEFT, NONE };

void readCell(char map[N][N], int &row, int &col, char symbol) {
    cin >> row >> col;
    map[row][col] = symbol;
}

void advanceTo(Direction way, int &row, int &col) {
    switch (way) {
        case UP: row--; break;
        case RIGHT: col++; break;
        case DOWN: row++; break;
        case LEFT: col--; break;
        default: break;
    }
}

bool canGo(char map[N][N], int row, int col, Direction way) {
    advanceTo(way, row, col);
    if (row < 0 || row >= N || col < 0 || col >= N) return false;
    return map[row][col] == ' ' || map[row][col] == 'E';
}

void simpleDirections(char map[N][N], int row, int col, int endRow, int endCol) {
    int steps = 0;
    while (map[row][col] != 'E') {
        Direction way = NONE;
        if (row > endRow && canGo(map, row, col, UP)) way = UP;
        else if (row < endRow && canGo(map, row, col, DOWN)) way = DOWN;
        else if (col > endCol && canGo(map, row, col, LEFT)) way = LEFT;
        else if (col < endCol && canGo(map, row, col, RIGHT)) way = RIGHT;
        if (way == NONE) {
            cout << "SimpleDirections took " << steps << " steps and got stuck." << endl << endl;
            return;
        }
        advanceTo(way, row, col);
        steps += 1;
        if (map[row][col] != 'E') map[row][col] = '+';
    }
    cout << "SimpleDirections took " << steps << " steps to find the goal." << endl << endl;
}

bool walk(char map[N][N], int row, int col, bool backtracks) {
    for (int way = UP; way <= LEFT; way++) {
        if (!canGo(map, row, col, static_cast<Direction>(way))) continue;
        int nextRow = row, nextCol = col;
        advanceTo(static_cast<Direction>(way), nextRow, nextCol);
        if (map[nextRow][nextCol] == 'E') return true;
        map[nextRow][nextCol] = '+';
        if (walk(map, nextRow, nextCol, backtracks) || !backtracks) return true;
        map[nextRow][nextCol] = '*';
    }
    return false;
}

int main(int argc, char **argv) {
    int level = atoi(argv[argc - 1]);
    char map[N][N];
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) map[i][j] = ' ';
    int startRow = 0, startCol = 0, endRow = 0, endCol = 0, row = 0, col = 0, count = 0;
    readCell(map, startRow, startCol, 'S');
    readCell(map, endRow, endCol, 'E');
    cin >> count;
    for (int i = 0; i < count; i++) readCell(map, row, col, 'X');
    cout << "=================================" << endl;
    cout << "Level " << level << ":" << endl;
    cout << "=================================" << endl;
    if (level == 2) simpleDirections(map, startRow, startCol, endRow, endCol);
    if (level == 3) walk(map, startRow, startCol, false);
    if (level == 4 && !walk(map, startRow, startCol, true)) cout << "No path found" << endl;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) cout << "[" << map[i][j] << "]";
        cout << endl;
    }
    if (level == 1) {
        cout << "The starting position is at MAP[" << startRow << "][" << startCol << "]" << endl;
        cout << "The ending position is at MAP[" << endRow << "][" << endCol << "]" << endl;
    }
}
