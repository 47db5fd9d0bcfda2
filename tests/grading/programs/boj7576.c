#include <stdio.h>
#include <string.h>
int w, h, box[1000][1000], day[1000][1000], queue[1000000], head, tail;

void spread(void) {
  while (head < tail) {
    int r = queue[head] / w, c = queue[head++] % w;
    for (int k = 0; k < 4; k++) {
      int y = r + (k == 0) - (k == 1), x = c + (k == 2) - (k == 3);
      if (y < 0 || x < 0 || y >= h || x >= w || box[y][x] != 0 || day[y][x]) continue;
      day[y][x] = day[r][c] + 1;
      queue[tail++] = y * w + x;
    }
  }
}

int main(void) {
  int last = 0;
  scanf("%d %d", &w, &h);
  for (int i = 0; i < w * h; i++) scanf("%d", &box[i / w][i % w]);
  for (int i = 0; i < w * h; i++) {
    if (box[i / w][i % w] == 1) queue[tail++] = i;
  }
  spread();
  for (int i = 0; i < w * h; i++) {
    if (box[i / w][i % w] == 0 && !day[i / w][i % w]) return puts("-1"), 0;
    if (day[i / w][i % w] > last) last = day[i / w][i % w];
  }
  printf("%d\n", last);
}
