title:
  en: CTU Open 2012 Grasshopper
  zh: CTU Open 2012 蚱蜢
source:
  en: CTU Open Contest 2012
  zh: 2012 年捷克理工大学公开赛
description:
  en: >
    A grasshopper hops as a chess knight does, two cells one way and one across, and never leaves
    its field. Each case gives the field's numbers of rows and columns, then the grasshopper's cell
    and the cell that it wants, each as a row and a column counted from 1. How few hops get it
    there? On a narrow field it may be impossible.
  zh: >
    蚱蜢像国际象棋的马一样跳“日”字，并且不能跳出田地。每组数据依次给出田地的行数和列数、蚱蜢所在的格子和它想去的格子；格子用行号和列号表示，都从 1 开始。求最少要跳几次。田地太窄时可能无法到达。

rule: knight
origin: 1

cases:
  - name: {en: sample 1, zh: 样例 1}
    size: [10, 10]
    start: [10, 10]
    goal: [1, 1]
    expect: {steps: 6}
  - name: {en: sample 2, zh: 样例 2}
    size: [2, 2]
    start: [1, 1]
    goal: [1, 2]
    expect: {unreachable: true}
  - name: {en: sample 3, zh: 样例 3}
    size: [8, 8]
    start: [1, 1]
    goal: [1, 2]
    expect: {steps: 3}

judge:
  input:
    cases: eof
    read:
      - line: {rows: [1, 100], cols: [1, 100], start: cell, goal: cell}
    bind: {size: [rows, cols]}
  output:
    found: "{steps}\n"
    unreachable: "impossible\n"
