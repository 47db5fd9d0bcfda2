#include <stdio.h>

int far[300][300], dist[300][300], queue[90000];
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int main(void) {
  int rows, cols, tail = 1;
  scanf("%d %d", &rows, &cols);
  for (int i = 0; i < rows * cols; i++) scanf("%d", &far[i / cols][i % cols]);
  dist[0][0] = 1;
  for (int head = 0; head < tail; head++) {
    int r = queue[head] / 300, c = queue[head] % 300;
    for (int k = 0; k < 4; k++) {
      int y = r + dr[k] * far[r][c], x = c + dc[k] * far[r][c];
      if (y < 0 || x < 0 || y >= rows || x >= cols || dist[y][x]) continue;
      dist[y][x] = dist[r][c] + 1;
      queue[tail++] = y * 300 + x;
    }
  }
  printf("%d\n", dist[rows - 1][cols - 1] - 1);
  return 0;
}
