/* A right solution with a phase for the rows and one for the columns, and codes for its results. */
#include <stdio.h>
#include <stdlib.h>

#define N 5
#define REACHED 1
#define BLOCKED 2

void setup(char m[N][N], int s[], int e[])
{
    int i, j, total;
    for (i = 0; i < N; i++)
        for (j = 0; j < N; j++)
            m[i][j] = ' ';
    scanf("%d %d", s, s + 1);
    scanf("%d %d", e, e + 1);
    scanf("%d", &total);
    while (total--) {
        scanf("%d %d", &i, &j);
        m[i][j] = 'X';
    }
    m[s[0]][s[1]] = 'S';
    m[e[0]][e[1]] = 'E';
}

void output(char m[N][N])
{
    int i, j;
    for (i = 0; i < N; i++) {
        for (j = 0; j < N; j++)
            printf("[%c]", m[i][j]);
        putchar('\n');
    }
}

void mark(char m[N][N], int i, int j)
{
    if (m[i][j] != 'S' && m[i][j] != 'E')
        m[i][j] = '+';
}

int level2(char m[N][N], int s[], int e[], int *steps)
{
    int i = s[0], j = s[1];
    int down = (e[0] > i) ? 1 : -1;
    int across = (e[1] > j) ? 1 : -1;

    /* first the rows */
    while (i != e[0]) {
        if (m[i + down][j] != 'X') {
            i += down;
        } else {
            if (j == e[1])
                return BLOCKED;
            if (m[i][j + across] == 'X')
                return BLOCKED;
            j += across;
        }
        mark(m, i, j);
        *steps = *steps + 1;
    }

    /* then the columns */
    for (; j != e[1]; (*steps)++) {
        j = j + across;
        if (m[i][j] == 'X')
            return BLOCKED;
        mark(m, i, j);
    }
    return REACHED;
}

int vacant(char m[N][N], int i, int j)
{
    if (i == -1 || i == N || j == -1 || j == N)
        return 0;
    if (m[i][j] == 'X' || m[i][j] == '+' || m[i][j] == 'S' || m[i][j] == '*')
        return 0;
    return 1;
}

int level3(char m[N][N], int i, int j)
{
    mark(m, i, j);
    if (m[i][j] == 'E')
        return REACHED;
    else if (vacant(m, i - 1, j))
        return level3(m, i - 1, j);
    else if (vacant(m, i, j + 1))
        return level3(m, i, j + 1);
    else if (vacant(m, i + 1, j))
        return level3(m, i + 1, j);
    else if (vacant(m, i, j - 1))
        return level3(m, i, j - 1);
    return BLOCKED;
}

int level4(char m[N][N], int i, int j)
{
    int result = m[i][j] == 'E' ? REACHED : BLOCKED;
    mark(m, i, j);
    if (result == BLOCKED && vacant(m, i - 1, j))
        result = level4(m, i - 1, j);
    if (result == BLOCKED && vacant(m, i, j + 1))
        result = level4(m, i, j + 1);
    if (result == BLOCKED && vacant(m, i + 1, j))
        result = level4(m, i + 1, j);
    if (result == BLOCKED && vacant(m, i, j - 1))
        result = level4(m, i, j - 1);
    if (result == BLOCKED && m[i][j] == '+')
        m[i][j] = '*';
    return result;
}

int main(int argc, char **argv)
{
    char m[N][N];
    int s[2], e[2];
    int steps = 0;
    int level = (argc == 3) ? atoi(argv[2]) : 0;

    setup(m, s, e);
    printf("=================================\n");
    printf("Level %d:\n", level);
    printf("=================================\n");
    if (level == 2) {
        if (level2(m, s, e, &steps) == REACHED)
            printf("SimpleDirections took %d steps to find the goal.\n\n", steps);
        else
            printf("SimpleDirections took %d steps and got stuck.\n\n", steps);
    }
    if (level == 3)
        level3(m, s[0], s[1]);
    if (level == 4 && level4(m, s[0], s[1]) == BLOCKED)
        printf("No path found\n");
    output(m);
    if (level == 1) {
        printf("The starting position is at MAP[%d][%d]\n", s[0], s[1]);
        printf("The ending position is at MAP[%d][%d]\n", e[0], e[1]);
    }
    return 0;
}
