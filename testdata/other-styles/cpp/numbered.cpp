// A right solution that numbers the cells, and keeps its path on a stack.
#include <cstdio>
#include <cstdlib>
#include <stack>
#include <vector>

constexpr int SIDE = 5;

class Walk {
public:
    void read() {
        start_ = readCell();
        end_ = readCell();
        int count = 0;
        std::scanf("%d", &count);
        while (count > 0) {
            cells_[readCell()] = 'X';
            --count;
        }
        cells_[start_] = 'S';
        cells_[end_] = 'E';
        path_.push(start_);
    }

    bool step(const std::vector<int>& choices) {
        for (int cell : choices) {
            if (cells_[cell] == ' ' || cell == end_) {
                path_.push(cell);
                if (cell != end_) cells_[cell] = '+';
                return true;
            }
        }
        return false;
    }

    std::vector<int> neighbours() const {
        int here = path_.top();
        std::vector<int> result;
        if (here >= SIDE) result.push_back(here - SIDE);
        if (here % SIDE != SIDE - 1) result.push_back(here + 1);
        if (here + SIDE < SIDE * SIDE) result.push_back(here + SIDE);
        if (here % SIDE != 0) result.push_back(here - 1);
        return result;
    }

    std::vector<int> nearer() const {
        int here = path_.top();
        int rows = end_ / SIDE - here / SIDE;
        int cols = end_ % SIDE - here % SIDE;
        std::vector<int> result;
        if (rows != 0) result.push_back(rows > 0 ? here + SIDE : here - SIDE);
        if (cols != 0) result.push_back(cols > 0 ? here + 1 : here - 1);
        return result;
    }

    bool retreat() {
        if (path_.size() == 1) return false;
        cells_[path_.top()] = '*';
        path_.pop();
        return true;
    }

    bool done() const { return path_.top() == end_; }
    int steps() const { return static_cast<int>(path_.size()) - 1; }

    void print(bool withPositions) const {
        for (int cell = 0; cell < SIDE * SIDE; ++cell) {
            std::printf("[%c]", cells_[cell]);
            if ((cell + 1) % SIDE == 0) std::printf("\n");
        }
        if (!withPositions) return;
        std::printf("The starting position is at MAP[%d][%d]\n", start_ / SIDE, start_ % SIDE);
        std::printf("The ending position is at MAP[%d][%d]\n", end_ / SIDE, end_ % SIDE);
    }

private:
    static int readCell() {
        int row = 0, col = 0;
        std::scanf("%d %d", &row, &col);
        return row * SIDE + col;
    }

    std::vector<char> cells_ = std::vector<char>(SIDE * SIDE, ' ');
    std::stack<int> path_;
    int start_ = 0;
    int end_ = 0;
};

int main(int, char** argv) {
    const int level = std::atoi(argv[2]);
    Walk walk;
    walk.read();
    std::printf("=================================\nLevel %d:\n=================================\n", level);
    switch (level) {
        case 2:
            while (walk.step(walk.nearer())) {}
            std::printf("SimpleDirections took %d steps %s\n\n", walk.steps(),
                        walk.done() ? "to find the goal." : "and got stuck.");
            break;
        case 3:
            while (!walk.done() && walk.step(walk.neighbours())) {}
            break;
        case 4:
            while (!walk.done()) {
                if (!walk.step(walk.neighbours()) && !walk.retreat()) {
                    std::puts("No path found");
                    break;
                }
            }
            break;
    }
    walk.print(level == 1);
}
