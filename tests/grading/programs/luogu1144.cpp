#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  vector<vector<int>> near(n + 1);
  for (int a, b; m-- && scanf("%d %d", &a, &b) == 2;) {
    near[a].push_back(b);
    near[b].push_back(a);
  }
  vector<int> depth(n + 1, -1), queue = {1};
  vector<unsigned long long> routes(n + 1);
  depth[1] = 0, routes[1] = 1;
  for (size_t i = 0; i < queue.size(); i++) {
    int a = queue[i];
    for (int b : near[a]) {
      if (depth[b] < 0) depth[b] = depth[a] + 1, queue.push_back(b);
      if (depth[b] == depth[a] + 1) routes[b] = (routes[b] + routes[a]) % 100003;
    }
  }
  for (int a = 1; a <= n; a++) printf("%llu\n", routes[a]);
}
