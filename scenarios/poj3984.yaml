title:
  en: POJ 3984 迷宫问题 (Maze)
  zh: POJ 3984 迷宫问题
source: http://poj.org/problem?id=3984
description:
  en: >
    A maze has 5 rows of 5 cells: 1 is a wall and 0 is open. Walk from the top left corner to the
    bottom right one by steps up, down, left or right, and print every cell of a shortest route.
    There is always exactly one such route.
  zh: >
    迷宫有 5 行 5 列，1 表示墙，0 表示空地，每步可以向上下左右移动一格。求从左上角到右下角的最短路径，并依次输出路径上的每个格子。保证最短路径存在且唯一。

rule: grid4
params:
  order: DURL
walls: "1"
floor: "0"
start: [0, 0]
goal: [4, 4]

cases:
  - name: {en: sample, zh: 样例}
    grid: |
      0 1 0 0 0
      0 1 0 1 0
      0 0 0 0 0
      0 1 1 1 0
      0 0 0 1 0
    expect:
      steps: 8
      path: [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [2, 3], [2, 4], [3, 4], [4, 4]]

judge:
  input:
    cases: eof
    read:
      - grid: {shape: [5, 5], spaced: true}
  promises:
    - unique_route
  output:
    found: "{path}"
    path: {each: "({row}, {col})\n"}

assignment:
  max_cases: 1
  memory_limit: 64 MB
