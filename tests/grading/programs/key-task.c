#include <stdio.h>
#include <string.h>

char map[101][101], seen[101][101][16];
struct Node { int r, c, keys, steps; } queue[160001];
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int bit(const char* colours, char symbol) {
  const char* at = strchr(colours, symbol);
  return at ? 1 << (at - colours) : 0;
}

int main(void) {
  int rows, cols;
  while (scanf("%d %d", &rows, &cols) == 2 && rows > 0) {
    int head = 0, tail = 0, answer = -1;
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < rows; r++) {
      scanf("%s", map[r]);
      for (int c = 0; c < cols; c++)
        if (map[r][c] == '*') queue[tail++] = (struct Node){r, c, 0, 0};
    }
    while (head < tail && answer < 0) {
      struct Node at = queue[head++];
      if (map[at.r][at.c] == 'X') answer = at.steps;
      for (int k = 0; k < 4; k++) {
        int y = at.r + dr[k], x = at.c + dc[k];
        if (y < 0 || x < 0 || y >= rows || x >= cols || map[y][x] == '#') continue;
        if (bit("BYRG", map[y][x]) & ~at.keys) continue;
        int keys = at.keys | bit("byrg", map[y][x]);
        if (seen[y][x][keys]++) continue;
        queue[tail++] = (struct Node){y, x, keys, at.steps + 1};
      }
    }
    if (answer < 0) puts("The poor student is trapped!");
    else printf("Escape possible in %d steps.\n", answer);
  }
  return 0;
}
