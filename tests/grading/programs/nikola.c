#include <stdio.h>
int fee[1001], best[1001][1001];

int main(void) {
  int n, answer = 1e9;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) scanf("%d", &fee[i]), best[0][i] = i == 1 ? 0 : 1e9;
  for (int jump = 1; jump < n; jump++) {
    for (int at = n; at >= 1; at--) {
      int before = at > jump ? best[jump - 1][at - jump] : 1e9;
      if (at + jump <= n && best[jump][at + jump] < before) before = best[jump][at + jump];
      best[jump][at] = before + fee[at];
    }
    if (best[jump][n] < answer) answer = best[jump][n];
  }
  printf("%d\n", answer);
}
