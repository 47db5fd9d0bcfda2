#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;
char jail[200][202];

int main() {
  for (int n, m; scanf("%d %d", &n, &m) == 2;) {
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    vector<bool> seen(n * m);
    for (int i = 0; i < n; i++) scanf("%s", jail[i]);
    for (int i = 0; i < n * m; i++) {
      if (jail[i / m][i % m] == 'r') heap.push({0, i}), seen[i] = true;
    }
    int answer = -1;
    while (!heap.empty() && answer < 0) {
      auto [time, at] = heap.top();
      heap.pop();
      if (jail[at / m][at % m] == 'a') answer = time;
      for (int k = 0; k < 4; k++) {
        int y = at / m + (k == 0) - (k == 1), x = at % m + (k == 2) - (k == 3);
        if (y < 0 || x < 0 || y >= n || x >= m || jail[y][x] == '#' || seen[y * m + x]) continue;
        seen[y * m + x] = true;
        heap.push({time + 1 + (jail[y][x] == 'x'), y * m + x});
      }
    }
    if (answer < 0) puts("Poor ANGEL has to stay in the prison all his life.");
    if (answer >= 0) printf("%d\n", answer);
  }
}
