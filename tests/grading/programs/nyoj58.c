#include <stdio.h>
#include <string.h>

const char* maze[] = {"111111111", "100100101", "100110001", "101011011", "100001001",
                      "110101001", "110101001", "110100001", "111111111"};
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
int best[9][9];

/* Not breadth first, but right: a cell is entered again whenever a shorter way is found. */
void walk(int r, int c, int steps) {
  if (maze[r][c] == '1' || best[r][c] <= steps) return;
  best[r][c] = steps;
  for (int k = 0; k < 4; k++) walk(r + dr[k], c + dc[k], steps + 1);
}

int main(void) {
  int count, a, b, c, d;
  scanf("%d", &count);
  while (count--) {
    scanf("%d %d %d %d", &a, &b, &c, &d);
    memset(best, 1, sizeof best);
    walk(a, b, 0);
    printf("%d\n", best[c][d]);
  }
  return 0;
}
