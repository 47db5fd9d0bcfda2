title:
  en: NYOJ 58 最少步数 (Fewest steps)
  zh: NYOJ 58 最少步数
source: http://nyoj.top/problem/58
description:
  en: >
    One fixed maze of 9 rows and 9 columns, where 1 is a wall and 0 is open, is asked about many
    times. Each query names two open cells. How few steps up, down, left or right join them?
  zh: >
    有一个固定的 9 行 9 列的迷宫，1 表示墙，0 表示空地。有多次询问，每次给出两块空地，求从一块向上下左右走到另一块的最少步数。

rule: grid4
params:
  order: RDLU
grid: |
  1 1 1 1 1 1 1 1 1
  1 0 0 1 0 0 1 0 1
  1 0 0 1 1 0 0 0 1
  1 0 1 0 1 1 0 1 1
  1 0 0 0 0 1 0 0 1
  1 1 0 1 0 1 0 0 1
  1 1 0 1 0 1 0 0 1
  1 1 0 1 0 0 0 0 1
  1 1 1 1 1 1 1 1 1

cases:
  - name: {en: sample 1, zh: 样例 1}
    start: [3, 1]
    goal: [5, 7]
    expect: {steps: 12}
  - name: {en: sample 2, zh: 样例 2}
    start: [3, 1]
    goal: [6, 7]
    expect: {steps: 11}

judge:
  input:
    cases: count
    read:
      - line: {start: cell, goal: cell}
  output:
    found: "{steps}\n"

assignment:
  max_cases: 100
  memory_limit: 64 MB
  time_limit: 3 s
