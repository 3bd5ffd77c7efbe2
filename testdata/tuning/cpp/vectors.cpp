// A right solution in free functions, with vectors and streams.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int N = 5;
using Grid = vector<vector<char>>;
const vector<pair<int, int>> WAYS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

void printGrid(const Grid& grid);
bool backtrack(Grid& grid, int r, int c);

bool isFree(const Grid& grid, int r, int c) {
    return r >= 0 && r < N && c >= 0 && c < N && (grid[r][c] == ' ' || grid[r][c] == 'E');
}

bool simple(Grid& grid, int r, int c, int endRow, int endCol, int& steps) {
    while (r != endRow || c != endCol) {
        if (r < endRow && grid[r + 1][c] != 'X') {
            r++;
        } else if (r > endRow && grid[r - 1][c] != 'X') {
            r--;
        } else if (c < endCol && grid[r][c + 1] != 'X') {
            c++;
        } else if (c > endCol && grid[r][c - 1] != 'X') {
            c--;
        } else {
            return false;
        }
        steps++;
        if (grid[r][c] == ' ') grid[r][c] = '+';
    }
    return true;
}

void closest(Grid& grid, int r, int c) {
    for (auto [dr, dc] : WAYS) {
        if (isFree(grid, r + dr, c + dc)) {
            if (grid[r + dr][c + dc] == 'E') return;
            grid[r + dr][c + dc] = '+';
            closest(grid, r + dr, c + dc);
            return;
        }
    }
}

int main(int argc, char* argv[]) {
    int level = argc > 2 ? stoi(argv[2]) : 1;
    Grid grid(N, vector<char>(N, ' '));
    int startRow, startCol, endRow, endCol, blocks;
    cin >> startRow >> startCol >> endRow >> endCol >> blocks;
    grid[startRow][startCol] = 'S';
    grid[endRow][endCol] = 'E';
    for (int i = 0; i < blocks; i++) {
        int r, c;
        cin >> r >> c;
        grid[r][c] = 'X';
    }
    cout << string(33, '=') << "\nLevel " << level << ":\n" << string(33, '=') << endl;
    if (level == 2) {
        int steps = 0;
        bool found = simple(grid, startRow, startCol, endRow, endCol, steps);
        cout << "SimpleDirections took " << steps << " steps ";
        cout << (found ? "to find the goal." : "and got stuck.") << endl << endl;
    } else if (level == 3) {
        closest(grid, startRow, startCol);
    } else if (level == 4 && !backtrack(grid, startRow, startCol)) {
        cout << "No path found" << endl;
    }
    printGrid(grid);
    if (level == 1) {
        cout << "The starting position is at MAP[" << startRow << "][" << startCol << "]" << endl;
        cout << "The ending position is at MAP[" << endRow << "][" << endCol << "]" << endl;
    }
    return 0;
}

void printGrid(const Grid& grid) {
    for (const auto& row : grid) {
        for (char cell : row) cout << '[' << cell << ']';
        cout << '\n';
    }
}

bool backtrack(Grid& grid, int r, int c) {
    for (size_t i = 0; i < WAYS.size(); i++) {
        int nr = r + WAYS[i].first, nc = c + WAYS[i].second;
        if (!isFree(grid, nr, nc)) continue;
        if (grid[nr][nc] == 'E') return true;
        grid[nr][nc] = '+';
        if (backtrack(grid, nr, nc)) return true;
        grid[nr][nc] = '*';
    }
    return false;
}
