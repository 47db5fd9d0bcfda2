#include <stdio.h>

char map[203][203];
struct Node { int r, c, steps; } queue[50000];

int main(void) {
  int rows, cols, r, c, most;
  while (scanf("%d %d %d %d %d", &rows, &cols, &r, &c, &most) == 5) {
    int tail = 1;
    for (int i = 1; i <= rows; i++) scanf("%s", map[i] + 1);
    queue[0] = (struct Node){r, c, 0};
    map[r][c] = '#';
    for (int head = 0; head < tail && queue[head].steps < most; head++) {
      for (int k = 0; k < 9; k++) {
        int y = queue[head].r + k / 3 - 1, x = queue[head].c + k % 3 - 1;
        if (y < 1 || x < 1 || y > rows || x > cols || map[y][x] == '#') continue;
        map[y][x] = '#';
        queue[tail++] = (struct Node){y, x, queue[head].steps + 1};
      }
    }
    printf("%d\n", tail);
  }
  return 0;
}
