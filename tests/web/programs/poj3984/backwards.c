#include <stdio.h>

int wall[25], from[25], queue[25], tail = 1;

void visit(int here, int next) {
  if (wall[next]) return;
  wall[next] = 1;
  from[next] = here;
  queue[tail++] = next;
}

void main() {
  int i;
  for (i = 0; i < 25; i++) scanf("%d", wall + i);
  wall[0] = 1;
  from[0] = -1;
  for (i = 0; i < tail; i++) {
    int here = queue[i];
    if (here >= 5) visit(here, here - 5);
    if (here < 20) visit(here, here + 5);
    if (here % 5 > 0) visit(here, here - 1);
    if (here % 5 < 4) visit(here, here + 1);
  }
  for (i = 24; i >= 0; i = from[i]) printf("(%d, %d)\n", i / 5, i % 5);
}
