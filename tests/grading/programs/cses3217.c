#include <stdio.h>
const int dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2};
int moves[1000][1000], queue[1000000], head, tail = 1;

int main(void) {
  int n;
  scanf("%d", &n);
  moves[0][0] = 1;
  while (head < tail) {
    int at = queue[head++];
    for (int k = 0; k < 8; k++) {
      int y = at / n + dr[k], x = at % n + dc[k];
      if (y < 0 || x < 0 || y >= n || x >= n || moves[y][x]) continue;
      moves[y][x] = moves[at / n][at % n] + 1;
      queue[tail++] = y * n + x;
    }
  }
  for (int i = 0; i < n * n; i++) printf("%d%c", moves[i / n][i % n] - 1, (i + 1) % n ? ' ' : '\n');
}
