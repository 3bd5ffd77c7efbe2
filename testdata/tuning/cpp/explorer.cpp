// A right solution with two classes, operators and a namespace.
#include <iostream>
#include <string>
#include <vector>

namespace maze {

struct Position {
    int row;
    int column;
};

Position operator+(Position a, Position b) { return {a.row + b.row, a.column + b.column}; }
std::istream& operator>>(std::istream& in, Position& p) { return in >> p.row >> p.column; }
std::ostream& operator<<(std::ostream& out, Position p) { return out << "MAP[" << p.row << "][" << p.column << "]"; }

class Grid {
public:
    static const int SIZE = 5;

    Grid() : cells(SIZE * SIZE, ' ') {}
    void set(Position p, char symbol) { cells[p.row * SIZE + p.column] = symbol; }

    char get(Position p) const {
        bool outside = p.row < 0 || p.column < 0 || p.row >= SIZE || p.column >= SIZE;
        return outside ? 'X' : cells[p.row * SIZE + p.column];
    }

    void print() const {
        for (int i = 0; i < SIZE * SIZE; i++) {
            std::cout << '[' << cells[i] << ']';
            if (i % SIZE == SIZE - 1) std::cout << '\n';
        }
    }

private:
    std::vector<char> cells;
};

const Position NORTH{-1, 0}, EAST{0, 1}, SOUTH{1, 0}, WEST{0, -1};

bool enter(Grid& grid, Position p) {
    if (grid.get(p) == ' ') {
        grid.set(p, '+');
        return true;
    }
    return grid.get(p) == 'E';
}

void simple(Grid& grid, Position at, Position goal) {
    int taken = 0;
    std::string result = "to find the goal";
    while (grid.get(at) != 'E') {
        Position upright = at + (goal.row > at.row ? SOUTH : NORTH);
        Position across = at + (goal.column > at.column ? EAST : WEST);
        if (at.row != goal.row && enter(grid, upright)) {
            at = upright;
        } else if (at.column != goal.column && enter(grid, across)) {
            at = across;
        } else {
            result = "and got stuck";
            break;
        }
        ++taken;
    }
    std::cout << "SimpleDirections took " << taken << " steps " << result << ".\n\n";
}

void closest(Grid& grid, Position at) {
    if (grid.get(at) == 'E') return;
    for (Position step : {NORTH, EAST, SOUTH, WEST}) {
        if (enter(grid, at + step)) {
            closest(grid, at + step);
            break;
        }
    }
}

bool improved(Grid& grid, Position at) {
    if (grid.get(at) == 'E') return true;
    for (Position step : {NORTH, EAST, SOUTH, WEST}) {
        if (enter(grid, at + step) && improved(grid, at + step)) return true;
    }
    if (grid.get(at) == '+') grid.set(at, '*');
    return false;
}

}  // namespace maze

int main(int argc, char* argv[]) {
    int level = argc == 3 ? std::stoi(argv[2]) : 0;
    maze::Grid grid;
    maze::Position start{}, goal{}, block{};
    int blocks = 0;
    std::cin >> start >> goal >> blocks;
    grid.set(start, 'S');
    grid.set(goal, 'E');
    for (int i = 0; i < blocks && std::cin >> block; i++) grid.set(block, 'X');
    std::cout << std::string(33, '=') << "\nLevel " << level << ":\n" << std::string(33, '=') << '\n';
    switch (level) {
        case 2:
            maze::simple(grid, start, goal);
            break;
        case 3:
            maze::closest(grid, start);
            break;
        case 4:
            if (!maze::improved(grid, start)) std::cout << "No path found\n";
    }
    grid.print();
    if (level == 1) std::cout << "The starting position is at " << start << "\nThe ending position is at " << goal << '\n';
}
