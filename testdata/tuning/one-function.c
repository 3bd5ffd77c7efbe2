// A right solution that does everything in main.
#include <stdio.h>
#include <string.h>
#define MAX 5

int main(int argc, char *argv[]) {
  char a[MAX][MAX];
  int start[2], end[2], num;
  if (argc != 3) return 1;
  for (int i = 0; i < MAX; i++)
    for (int j = 0; j < MAX; j++)
      a[i][j] = ' ';
  scanf("%d %d", &start[0], &start[1]);
  scanf("%d %d", &end[0], &end[1]);
  a[start[0]][start[1]] = 'S';
  a[end[0]][end[1]] = 'E';
  scanf("%d", &num);
  for (int k = 0; k < num; k++) {
    int p, q;
    scanf("%d %d", &p, &q);
    a[p][q] = 'X';
  }
  printf("=================================\nLevel %s:\n=================================\n", argv[2]);

  int r = start[0];
  int c = start[1];
  if (strcmp(argv[2], "2") == 0) {
    int count = 0;
    int done = 0;
    while (done == 0) {
      int oldr = r, oldc = c;
      if (r < end[0]) {
        if (a[r+1][c] != 'X') r = r + 1;
      } else if (r > end[0]) {
        if (a[r-1][c] != 'X') r = r - 1;
      }
      // the row did not change, so try the column
      if (r == oldr) {
        if (c < end[1]) {
          if (a[r][c+1] != 'X') c = c + 1;
        } else if (c > end[1]) {
          if (a[r][c-1] != 'X') c = c - 1;
        }
      }
      if (r == oldr && c == oldc) {
        printf("SimpleDirections took %d steps and got stuck.\n\n", count);
        done = 1;
      } else {
        count = count + 1;
        if (a[r][c] == 'E') {
          printf("SimpleDirections took %d steps to find the goal.\n\n", count);
          done = 2;
        } else {
          a[r][c] = '+';
        }
      }
    }
  }

  if (strcmp(argv[2], "3") == 0) {
    while (1) {
      if (r - 1 >= 0 && (a[r-1][c] == ' ' || a[r-1][c] == 'E')) {
        r--;
      } else if (c + 1 < MAX && (a[r][c+1] == ' ' || a[r][c+1] == 'E')) {
        c++;
      } else if (r + 1 < MAX && (a[r+1][c] == ' ' || a[r+1][c] == 'E')) {
        r++;
      } else if (c - 1 >= 0 && (a[r][c-1] == ' ' || a[r][c-1] == 'E')) {
        c--;
      } else {
        break; // nowhere to go
      }
      if (r == end[0] && c == end[1]) break;
      a[r][c] = '+'; // been here
    }
  }

  if (strcmp(argv[2], "4") == 0) {
    int pathr[MAX * MAX], pathc[MAX * MAX], len = 0;
    int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    while (a[r][c] != 'E') {
      int pick = -1;
      for (int d = 3; d >= 0; d--) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr == MAX || nc == MAX) continue;
        if (a[nr][nc] == ' ' || a[nr][nc] == 'E') pick = d;
      }
      if (pick != -1) {
        pathr[len] = r;
        pathc[len] = c;
        len++;
        r += dr[pick];
        c += dc[pick];
        if (a[r][c] == ' ') a[r][c] = '+';
      } else if (len == 0) {
        printf("No path found\n");
        break;
      } else {
        a[r][c] = '*';
        len--;
        r = pathr[len];
        c = pathc[len];
      }
    }
  }

  for (int i = 0; i < MAX; i++) {
    for (int j = 0; j < MAX; j++) printf("[%c]", a[i][j]);
    printf("\n");
  }
  if (strcmp(argv[2], "1") == 0) {
    printf("The starting position is at MAP[%d][%d]\n", start[0], start[1]);
    printf("The ending position is at MAP[%d][%d]\n", end[0], end[1]);
  }
  return 0;
}
