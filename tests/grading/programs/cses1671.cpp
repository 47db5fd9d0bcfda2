#include <cstdio>
#include <functional>
#include <map>
#include <queue>
#include <vector>
using namespace std;
typedef long long Total;
typedef pair<Total, int> Entry;

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  vector<vector<pair<int, int>>> out(n + 1);
  for (int a, b, c; m-- && scanf("%d %d %d", &a, &b, &c) == 3;) {
    out[a].push_back({b, c});
  }
  const Total never = 1e18;
  vector<Total> best(n + 1, never);
  priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
  heap.push({best[1] = 0, 1});
  while (!heap.empty()) {
    auto [total, a] = heap.top();
    heap.pop();
    if (total > best[a]) continue;
    for (auto [b, c] : out[a]) {
      if (best[a] + c < best[b]) heap.push({best[b] = best[a] + c, b});
    }
  }
  for (int a = 1; a <= n; a++) printf("%lld ", (long long)best[a]);
}
