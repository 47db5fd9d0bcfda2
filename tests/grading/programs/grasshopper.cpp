#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int rows, cols, a, b, c, d;
  while (std::scanf("%d %d %d %d %d %d", &rows, &cols, &a, &b, &c, &d) == 6) {
    std::vector<std::vector<int>> dist(103, std::vector<int>(103, -1));
    std::queue<std::pair<int, int>> queue;
    queue.push({a, b});
    dist[a][b] = 0;
    for (; !queue.empty(); queue.pop()) {
      auto [r, s] = queue.front();
      for (int dr = -2; dr <= 2; dr++) {
        for (int ds = -2; ds <= 2; ds++) {
          int y = r + dr, x = s + ds;
          if (dr * dr + ds * ds != 5) continue;
          if (y < 1 || x < 1 || y > rows || x > cols || dist[y][x] >= 0) continue;
          dist[y][x] = dist[r][s] + 1;
          queue.push({y, x});
        }
      }
    }
    dist[c][d] < 0 ? std::puts("impossible") : std::printf("%d\n", dist[c][d]);
  }
}
