#include <stdio.h>

int dist[100001], queue[100001];

int main(void) {
  int n, k, head = 0, tail = 0;
  scanf("%d %d", &n, &k);
  queue[tail++] = n;
  dist[n] = 1;
  while (head < tail) {
    int at = queue[head++];
    if (at == k) break;
    int next[] = {at - 1, at + 1, at * 2};
    for (int i = 0; i < 3; i++) {
      if (next[i] < 0 || next[i] > 100000 || dist[next[i]]) continue;
      dist[next[i]] = dist[at] + 1;
      queue[tail++] = next[i];
    }
  }
  printf("%d\n", dist[k] - 1);
  return 0;
}
