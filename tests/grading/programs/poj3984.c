#include <stdio.h>

int wall[5][5], seen[5][5];
struct { int r, c, from; } queue[25];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

void show(int at) {
  if (at < 0) return;
  show(queue[at].from);
  printf("(%d, %d)\n", queue[at].r, queue[at].c);
}

int main(void) {
  for (int i = 0; i < 25; i++) scanf("%d", &wall[i / 5][i % 5]);
  queue[0].from = -1;
  seen[0][0] = 1;
  for (int head = 0, tail = 1; head < tail; head++) {
    int r = queue[head].r, c = queue[head].c;
    if (r == 4 && c == 4) {
      show(head);
      break;
    }
    for (int k = 0; k < 4; k++) {
      int y = r + dr[k], x = c + dc[k];
      if (y < 0 || x < 0 || y > 4 || x > 4 || wall[y][x] || seen[y][x]) continue;
      seen[y][x] = 1;
      queue[tail].r = y, queue[tail].c = x, queue[tail++].from = head;
    }
  }
  return 0;
}
