#include <stdio.h>
#include <string.h>

char map[1002][1002], seen[1002][1002];
int dist[1002][1002];
struct { int r, c; } queue[1000000];
int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
int n, head, tail;

int search(int sr, int sc) {
  head = tail = 0;
  queue[tail].r = sr, queue[tail++].c = sc;
  seen[sr][sc] = 1;
  dist[sr][sc] = 0;
  while (head < tail) {
    int r = queue[head].r, c = queue[head++].c;
    if (map[r][c] == 'E') return dist[r][c];
    for (int k = 0; k < 4; k++) {
      int y = r + dr[k], x = c + dc[k];
      if (y < 1 || x < 1 || y > n || x > n) continue;
      if (map[y][x] == '#' || seen[y][x]) continue;
      seen[y][x] = 1;
      dist[y][x] = dist[r][c] + 1;
      queue[tail].r = y, queue[tail++].c = x;
    }
  }
  return -1;
}

int main(void) {
  while (scanf("%d", &n) == 1) {
    int sr = 0, sc = 0;
    memset(seen, 0, sizeof seen);
    for (int r = 1; r <= n; r++) {
      scanf("%s", map[r] + 1);
      for (int c = 1; c <= n; c++)
        if (map[r][c] == 'S') sr = r, sc = c;
    }
    printf("%d\n", search(sr, sc));
  }
  return 0;
}
