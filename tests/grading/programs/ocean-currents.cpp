#include <cstdio>
#include <deque>
#include <vector>
using namespace std;
const int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[] = {0, 1, 1, 1, 0, -1, -1, -1};
char lake[1000][1002];

int main() {
  int rows, cols, trips, r, c, goal_r, goal_c;
  scanf("%d %d", &rows, &cols);
  for (int i = 0; i < rows; i++) scanf("%s", lake[i]);
  scanf("%d", &trips);
  vector<int> best(rows * cols, 1e9);
  while (trips-- && scanf("%d %d %d %d", &r, &c, &goal_r, &goal_c) == 4) {
    best.assign(rows * cols, 1e9);
    int goal = (goal_r - 1) * cols + goal_c - 1;
    deque<int> waiting = {(r - 1) * cols + c - 1};
    best[waiting[0]] = 0;
    while (!waiting.empty() && waiting[0] != goal) {
      int at = waiting[0];
      waiting.pop_front();
      for (int k = 0; k < 8; k++) {
        int y = at / cols + dr[k], x = at % cols + dc[k], to = y * cols + x;
        int cost = lake[at / cols][at % cols] - '0' != k;
        if (y < 0 || x < 0 || y >= rows || x >= cols || best[at] + cost >= best[to]) continue;
        best[to] = best[at] + cost;
        cost ? waiting.push_back(to) : waiting.push_front(to);
      }
    }
    printf("%d\n", best[goal]);
  }
}
