// A right solution whose map is a vector of strings.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int N = 5;
const int dRow[4] = {-1, 0, 1, 0};
const int dCol[4] = {0, 1, 0, -1};

struct Position {
    int row, col;
};

void readPosition(Position& p) {
    cin >> p.row >> p.col;
}

bool isFree(const vector<string>& maze, int row, int col) {
    if (row < 0 || row >= N || col < 0 || col >= N) return false;
    return maze[row][col] == ' ' || maze[row][col] == 'E';
}

void moveTo(vector<string>& maze, Position& p, int row, int col) {
    p.row = row;
    p.col = col;
    if (maze[row][col] != 'E') maze[row][col] = '+';
}

void simple(vector<string>& maze, Position p, Position end) {
    int steps = 0;
    bool stuck = false;
    while (!stuck && maze[p.row][p.col] != 'E') {
        int nextRow = p.row < end.row ? p.row + 1 : p.row - 1;
        int nextCol = p.col < end.col ? p.col + 1 : p.col - 1;
        if (p.row != end.row && isFree(maze, nextRow, p.col)) {
            moveTo(maze, p, nextRow, p.col);
            steps++;
        } else if (p.col != end.col && isFree(maze, p.row, nextCol)) {
            moveTo(maze, p, p.row, nextCol);
            steps++;
        } else {
            stuck = true;
        }
    }
    cout << "SimpleDirections took " << steps << " steps ";
    cout << (stuck ? "and got stuck." : "to find the goal.") << endl << endl;
}

void closest(vector<string>& maze, Position p) {
    while (maze[p.row][p.col] != 'E') {
        int d = 0;
        while (d < 4 && !isFree(maze, p.row + dRow[d], p.col + dCol[d])) d++;
        if (d == 4) break;
        moveTo(maze, p, p.row + dRow[d], p.col + dCol[d]);
    }
}

bool backtrack(vector<string>& maze, Position p) {
    if (maze[p.row][p.col] == 'E') return true;
    for (int d = 0; d < 4; d++) {
        if (!isFree(maze, p.row + dRow[d], p.col + dCol[d])) continue;
        Position next;
        moveTo(maze, next, p.row + dRow[d], p.col + dCol[d]);
        if (backtrack(maze, next)) return true;
        maze[next.row][next.col] = '*';
    }
    return false;
}

int main(int argc, char* argv[]) {
    int level = stoi(argv[argc - 1]);
    vector<string> maze(N, string(N, ' '));
    Position start = {0, 0}, end = {0, 0}, block = {0, 0};
    int blocks;
    readPosition(start);
    readPosition(end);
    cin >> blocks;
    for (int i = 0; i < blocks; i++) {
        readPosition(block);
        maze[block.row][block.col] = 'X';
    }
    maze[start.row][start.col] = 'S';
    maze[end.row][end.col] = 'E';
    cout << string(33, '=') << "\nLevel " << level << ":\n" << string(33, '=') << "\n";
    if (level == 2) simple(maze, start, end);
    if (level == 3) closest(maze, start);
    if (level == 4 && !backtrack(maze, start)) cout << "No path found" << endl;
    for (const string& line : maze) {
        for (char cell : line) cout << '[' << cell << ']';
        cout << endl;
    }
    if (level == 1) {
        cout << "The starting position is at MAP[" << start.row << "][" << start.col << "]" << endl;
        cout << "The ending position is at MAP[" << end.row << "][" << end.col << "]" << endl;
    }
}
