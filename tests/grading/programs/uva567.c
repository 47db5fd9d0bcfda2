#include <stdio.h>

int main(void) {
  int far[21][21], count, a, b;
  for (int set = 1; scanf("%d", &count) == 1; set++) {
    for (int i = 0; i < 21 * 21; i++) far[i / 21][i % 21] = i / 21 == i % 21 ? 0 : 99;
    for (a = 1; a < 20; a++, scanf("%d", &count)) {
      while (count-- && scanf("%d", &b) == 1) far[a][b] = far[b][a] = 1;
    }
    for (int via = 1; via <= 20; via++) {
      for (int i = 0; i < 21 * 21; i++) {
        int through = far[i / 21][via] + far[via][i % 21];
        if (through < far[i / 21][i % 21]) far[i / 21][i % 21] = through;
      }
    }
    printf("Test Set #%d\n", set);
    while (count-- && scanf("%d %d", &a, &b) == 2) printf("%2d to %2d: %d\n", a, b, far[a][b]);
    printf("\n");
  }
}
