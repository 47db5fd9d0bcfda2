title:
  en: POJ 1915 Knight Moves
  zh: POJ 1915 马的移动
source: http://poj.org/problem?id=1915
description:
  en: >
    A knight jumps two cells one way and one cell across, and never leaves its square board. Each
    case gives the length of the board's side, the knight's cell and a goal cell, counted from 0.
    How few jumps lead to the goal? On a board of this size there is always a way.
  zh: >
    马在正方形的棋盘上跳“日”字，不能跳出棋盘。每组数据给出棋盘的边长、马所在的格子和目标格子，行和列都从 0 开始编号。求跳到目标格子的最少步数。在题目给定的棋盘大小下，保证可以到达。

rule: knight

cases:
  - name: {en: sample 1, zh: 样例 1}
    size: [8, 8]
    start: [0, 0]
    goal: [7, 0]
    expect: {steps: 5}
  - name: {en: sample 2, zh: 样例 2}
    size: [100, 100]
    start: [0, 0]
    goal: [30, 50]
    expect: {steps: 28}
  - name: {en: sample 3, zh: 样例 3}
    size: [10, 10]
    start: [1, 1]
    goal: [1, 1]
    expect: {steps: 0}

judge:
  input:
    cases: count
    read:
      - ints: {side: [4, 300]}
      - line: {start: cell}
      - line: {goal: cell}
    bind: {size: [side, side]}
  output:
    found: "{steps}\n"

assignment:
  memory_limit: 30 MB
