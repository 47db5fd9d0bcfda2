title:
  en: POJ 2243 Knight Moves
  zh: POJ 2243 马的移动
source: http://poj.org/problem?id=2243
description:
  en: >
    A knight jumps two squares one way and one square across, and never leaves the 8 by 8
    chessboard. Each query names two squares by a column from a to h and a row from 1 to 8, such as
    e2 e4. How few jumps lead from the first square to the second?
  zh: >
    马在 8 行 8 列的国际象棋棋盘上跳“日”字，不能跳出棋盘。每次询问给出两个格子，列用 a 到 h 表示，行用 1 到 8 表示，如 e2 e4。求从第一个格子跳到第二个格子的最少步数。

rule: knight
size: [8, 8]

cases:
  - name: {en: e2 to e4, zh: e2 到 e4}
    start: [1, 4]
    goal: [3, 4]
    expect: {steps: 2}
  - name: {en: a1 to b2, zh: a1 到 b2}
    start: [0, 0]
    goal: [1, 1]
    expect: {steps: 4}
  - name: {en: a1 to h8, zh: a1 到 h8}
    start: [0, 0]
    goal: [7, 7]
    expect: {steps: 6}

judge:
  cell: chess
  input:
    cases: eof
    read:
      - line: {start: cell, goal: cell}
  output:
    found: "To get from {start} to {goal} takes {steps} knight moves.\n"

assignment:
  memory_limit: 64 MB
