title:
  en: CSES 3217 Knight Moves Grid
  zh: CSES 3217 马的步数表
source: https://cses.fi/problemset/task/3217
description:
  en: >
    For each square of a board of n rows and n columns, how few moves does a chess knight need to
    get from there to the top left corner?
  zh: >
    在 n 行 n 列的棋盘上，对每个格子，求国际象棋的马从这一格跳到左上角的最少步数。

rule: knight
start: top-left
ask: distances

cases:
  - name: {en: the smallest board, zh: 最小的棋盘}
    size: [4, 4]
    expect:
      distances: [[0, 3, 2, 5], [3, 4, 1, 2], [2, 1, 4, 3], [5, 2, 3, 2]]
  - name: {en: five squares a side, zh: 边长为 5}
    size: [5, 5]
    expect:
      distances:
        [[0, 3, 2, 3, 2], [3, 4, 1, 2, 3], [2, 1, 4, 3, 2], [3, 2, 3, 2, 3], [2, 3, 2, 3, 4]]

judge:
  input:
    read:
      - ints: {n: [4, 1000]}
    bind: {size: [n, n]}
  output:
    explored: "{distances}\n"

assignment:
  memory_limit: 512 MB
