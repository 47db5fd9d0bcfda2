#include <stdio.h>
#include <string.h>

int dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2};

int main(void) {
  char from[4], to[4];
  while (scanf("%3s %3s", from, to) == 2) {
    int dist[16][16], queue[256], head = 0, tail = 0;
    memset(dist, -1, sizeof dist);
    dist[from[1] - '1'][from[0] - 'a'] = 0;
    queue[tail++] = (from[1] - '1') * 16 + from[0] - 'a';
    while (head < tail) {
      int r = queue[head] / 16, c = queue[head++] % 16;
      for (int k = 0; k < 8; k++) {
        int y = r + dr[k], x = c + dc[k];
        if (y < 0 || x < 0 || y >= 8 || x >= 8 || dist[y][x] >= 0) continue;
        dist[y][x] = dist[r][c] + 1;
        queue[tail++] = y * 16 + x;
      }
    }
    printf("To get from %s to %s takes %d knight moves.\n", from, to, dist[to[1] - '1'][to[0] - 'a']);
  }
  return 0;
}
