#include <cstdio>
#include <queue>

int steps[100001];

int main() {
  int farmer, cow;
  scanf("%d%d", &farmer, &cow);
  std::queue<int> queue;
  steps[farmer] = 1;
  for (queue.push(farmer); !steps[cow]; queue.pop()) {
    int here = queue.front();
    for (int next : {here - 1, here + 1, 2 * here}) {
      if (next < 0 || next > 100000 || steps[next]) continue;
      steps[next] = steps[here] + 1;
      queue.push(next);
    }
  }
  printf("%d\n", steps[cow] - 1);
}
