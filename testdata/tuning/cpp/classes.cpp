// A right solution with a class, a stack, a lambda and constexpr tables.
#include <array>
#include <iostream>
#include <optional>
#include <stack>
#include <string>

constexpr int SIZE = 5;

struct Point {
    int row = 0;
    int col = 0;
    bool operator==(const Point& other) const { return row == other.row && col == other.col; }
};

enum class Mode { GiveUp, GoBack };
constexpr std::array<Point, 4> STEPS = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

class Map {
public:
    Map() {
        for (auto& row : cells_) row.assign(SIZE, ' ');
        int count = 0;
        std::cin >> start_.row >> start_.col >> end_.row >> end_.col >> count;
        at(start_) = 'S';
        at(end_) = 'E';
        while (count-- > 0) {
            Point block;
            std::cin >> block.row >> block.col;
            at(block) = 'X';
        }
    }

    void walkStraight() {
        auto sign = [](int difference) { return difference > 0 ? 1 : -1; };
        Point here = start_;
        bool stuck = false;
        while (!(here == end_) && !stuck) {
            Point vertical{here.row + sign(end_.row - here.row), here.col};
            Point sideways{here.row, here.col + sign(end_.col - here.col)};
            if (here.row != end_.row && at(vertical) != 'X') {
                here = vertical;
                enter(here);
            } else if (here.col != end_.col && at(sideways) != 'X') {
                here = sideways;
                enter(here);
            } else {
                stuck = true;
            }
        }
        std::cout << "SimpleDirections took " << steps_ << " steps "
                  << (stuck ? "and got stuck" : "to find the goal") << ".\n\n";
    }

    bool explore(Mode mode);

    void print(bool withEnds) const {
        for (const std::string& row : cells_) {
            for (int col = 0; col < SIZE; ++col) std::cout << "[" << row[col] << "]";
            std::cout << "\n";
        }
        if (!withEnds) return;
        std::cout << "The starting position is at MAP[" << start_.row << "][" << start_.col << "]\n";
        std::cout << "The ending position is at MAP[" << end_.row << "][" << end_.col << "]\n";
    }

private:
    char& at(Point p) { return cells_[p.row][p.col]; }

    void enter(Point p) {
        ++steps_;
        if (at(p) == ' ') at(p) = '+';
    }

    std::optional<Point> firstFree(Point from) {
        for (const Point& step : STEPS) {
            Point next = {from.row + step.row, from.col + step.col};
            if (next.row < 0 || next.row >= SIZE || next.col < 0 || next.col >= SIZE) continue;
            if (at(next) == ' ' || at(next) == 'E') return next;
        }
        return std::nullopt;
    }

    std::array<std::string, SIZE> cells_;
    Point start_, end_;
    int steps_ = 0;
};

bool Map::explore(Mode mode) {
    std::stack<Point> path;
    path.push(start_);
    while (!path.empty()) {
        if (path.top() == end_) return true;
        std::optional<Point> next = firstFree(path.top());
        if (next) {
            enter(*next);
            path.push(*next);
        } else if (mode == Mode::GoBack) {
            if (at(path.top()) != 'S') at(path.top()) = '*';
            path.pop();
        } else {
            break;
        }
    }
    return false;
}

int main(int, char** argv) {
    std::ios::sync_with_stdio(false);
    const std::string level = argv[2];
    const std::string rule(33, '=');
    Map map;
    std::cout << rule << "\nLevel " << level << ":\n" << rule << "\n";
    if (level == "2") map.walkStraight();
    if (level == "3") map.explore(Mode::GiveUp);
    if (level == "4" && !map.explore(Mode::GoBack)) std::cout << "No path found\n";
    map.print(level == "1");
}
