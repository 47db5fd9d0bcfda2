#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;
typedef long long Total;

int main() {
  int n, m, f, s, t;
  scanf("%d %d %d %d %d", &n, &m, &f, &s, &t);
  vector<vector<pair<int, int>>> out(2 * n);
  for (int a, b, c; m-- && scanf("%d %d %d", &a, &b, &c) == 3;) {
    for (int copy : {0, n}) {
      out[a + copy].push_back({b + copy, c});
      out[b + copy].push_back({a + copy, c});
    }
  }
  for (int a, b; f-- && scanf("%d %d", &a, &b) == 2;) out[a].push_back({b + n, 0});
  vector<Total> best(2 * n, 1e18);
  priority_queue<pair<Total, int>, vector<pair<Total, int>>, greater<>> heap;
  heap.push({best[s] = 0, s});
  while (!heap.empty()) {
    auto [total, a] = heap.top();
    heap.pop();
    if (total > best[a]) continue;
    for (auto [b, c] : out[a]) {
      if (total + c < best[b]) heap.push({best[b] = total + c, b});
    }
  }
  printf("%lld\n", (long long)min(best[t], best[t + n]));
}
