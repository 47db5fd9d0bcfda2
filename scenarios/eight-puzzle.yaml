title:
  en: The 8-puzzle
  zh: 八数码问题
source:
  en: Programmeringsolympiaden 2012
  zh: 2012 年瑞典信息学奥林匹克竞赛
description:
  en: >
    A 3 by 3 frame holds the tiles 1 to 8 and one hole. A move slides a tile that is above, below,
    left or right of the hole into it. The frame is given row by row as nine numbers, with 0 for the
    hole. How few moves put it in the order 1 2 3 4 5 6 7 8 0? It can always be done.
  zh: >
    3 行 3 列的棋盘上有数字 1 到 8 和一个空格。每一步可以把空格上下左右的某个数字移入空格。棋盘按行给出，共九个数，0 表示空格。求把它变成 1 2 3 4 5 6 7 8 0 的最少步数。保证有解。

rule: sliding-puzzle
goal: 1 2 3 4 5 6 7 8 0

cases:
  - name: {en: eight moves, zh: 八步}
    start: 1 5 2 7 0 3 8 4 6
    expect: {steps: 8}
  - name: {en: one of the two hardest, zh: 最难的两个局面之一}
    start: 8 6 7 2 5 4 3 0 1
    expect: {steps: 31}

judge:
  input:
    cases: once
    read:
      - line: {start: {count: 9, each: [0, 8]}}
  output:
    found: "{steps}\n"
