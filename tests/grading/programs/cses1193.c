#include <stdio.h>

char map[1001][1001], came[1001][1001], route[1000001];
int queue[1000000];
int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};

int main(void) {
  int n, m, head = 0, tail = 0;
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) {
    scanf("%s", map[r]);
    for (int c = 0; c < m; c++)
      if (map[r][c] == 'A') queue[tail++] = r * 1000 + c, came[r][c] = 9;
  }
  while (head < tail) {
    int at = queue[head++], r = at / 1000, c = at % 1000;
    if (map[r][c] == 'B') {
      int steps = 0;
      while (map[r][c] != 'A') {
        int k = came[r][c] - 1;
        route[steps++] = "LRUD"[k];
        r -= dr[k], c -= dc[k];
      }
      printf("YES\n%d\n", steps);
      for (int i = steps - 1; i >= 0; i--) putchar(route[i]);
      return 0;
    }
    for (int k = 0; k < 4; k++) {
      int y = r + dr[k], x = c + dc[k];
      if (y < 0 || x < 0 || y >= n || x >= m || map[y][x] == '#' || came[y][x]) continue;
      came[y][x] = k + 1;
      queue[tail++] = y * 1000 + x;
    }
  }
  puts("NO");
  return 0;
}
