// A right solution as for a contest, with globals, pairs and printf.
#include <cstdio>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int SZ = 5;
int dx[] = {-1, 0, 1, 0};
int dy[] = {0, 1, 0, -1};
vector<string> g(SZ, string(SZ, ' '));
bool seen[SZ][SZ];
pair<int, int> s, e;

bool ok(int x, int y) {
    return 0 <= x && x < SZ && 0 <= y && y < SZ && g[x][y] != 'X' && !seen[x][y];
}

void paint(pair<int, int> p, char c) {
    if (p != s && p != e) g[p.first][p.second] = c;
}

void greedy() {
    auto [x, y] = s;
    int moves = 0;
    for (;; moves++) {
        int sx = (e.first > x) - (e.first < x), sy = (e.second > y) - (e.second < y);
        if (sx != 0 && ok(x + sx, y)) x += sx;
        else if (sy != 0 && ok(x, y + sy)) y += sy;
        else break;
        paint({x, y}, '+');
    }
    bool done = make_pair(x, y) == e;
    printf("SimpleDirections took %d steps %s.\n\n", moves, done ? "to find the goal" : "and got stuck");
}

void dfs(bool back) {
    vector<pair<int, int>> st = {s};
    seen[s.first][s.second] = true;
    while (!st.empty() && st.back() != e) {
        int x = st.back().first, y = st.back().second, d = 0;
        while (d < 4 && !ok(x + dx[d], y + dy[d])) d++;
        if (d < 4) {
            st.push_back({x + dx[d], y + dy[d]});
            seen[x + dx[d]][y + dy[d]] = true;
            paint(st.back(), '+');
        } else {
            if (!back) return;
            paint(st.back(), '*');
            st.pop_back();
        }
    }
    if (st.empty()) puts("No path found");
}

int main(int, char* argv[]) {
    int level = argv[2][0] - '0', k = 0;
    if (scanf("%d %d %d %d %d", &s.first, &s.second, &e.first, &e.second, &k) != 5) return 1;
    g[s.first][s.second] = 'S';
    g[e.first][e.second] = 'E';
    for (int x, y; k > 0 && scanf("%d %d", &x, &y) == 2; k--) g[x][y] = 'X';
    string bar(33, '=');
    printf("%s\nLevel %d:\n%s\n", bar.c_str(), level, bar.c_str());
    if (level == 2) greedy();
    if (level > 2) dfs(level == 4);
    for (const string& row : g) {
        for (char c : row) printf("[%c]", c);
        printf("\n");
    }
    if (level == 1) {
        printf("The starting position is at MAP[%d][%d]\n", s.first, s.second);
        printf("The ending position is at MAP[%d][%d]\n", e.first, e.second);
    }
}
