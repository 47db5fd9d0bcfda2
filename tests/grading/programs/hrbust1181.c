#include <stdio.h>
#include <string.h>

char seen[320][320];
struct Node { int r, c; int steps; } queue[100000];
int dr[] = {2, 2, -2, -2, 1, 1, -1, -1}, dc[] = {1, -1, 1, -1, 2, -2, 2, -2};

int search(int a, int b, int c, int d) {
  int head = 0, tail = 0;
  memset(seen, 0, sizeof seen);
  queue[tail++] = (struct Node){a, b, 0};
  seen[a + 5][b + 5] = 1;
  while (head < tail) {
    struct Node at = queue[head++];
    if (at.r == c && at.c == d) return at.steps;
    for (int k = 0; k < 8; k++) {
      int y = at.r + dr[k], x = at.c + dc[k];
      if (y < 0 || x < 0 || y > 300 || x > 300 || seen[y + 5][x + 5]) continue;
      seen[y + 5][x + 5] = 1;
      queue[tail++] = (struct Node){y, x, at.steps + 1};
    }
  }
  return -1;
}

int main(void) {
  int a, b, c, d;
  while (scanf("%d %d %d %d", &a, &b, &c, &d) == 4) printf("%d\n", search(a, b, c, d));
  return 0;
}
