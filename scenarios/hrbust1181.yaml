title:
  en: HRBUST 1181 移动 (Knight moves)
  zh: HRBUST 1181 移动
source: http://acm.hrbust.edu.cn/index.php?m=ProblemSet&a=showProblem&problem_id=1181
description:
  en: >
    A chess knight stands on a board whose rows and columns run from 0 to 300, both ends included.
    How few moves take it from one given square to another?
  zh: >
    棋盘的行号和列号都是 0 到 300（包括两端）。给定两个格子，求国际象棋的马从前一个跳到后一个的最少步数。

rule: knight
size: [301, 301]

cases:
  # This one takes 4 moves if the board is wrongly made 300 wide.
  - name: {en: near the far corner, zh: 靠近对角}
    start: [299, 299]
    goal: [298, 298]
    expect: {steps: 2}
  - name: {en: out of the corner, zh: 跳出角落}
    start: [0, 0]
    goal: [1, 1]
    expect: {steps: 4}

judge:
  input:
    cases: eof
    read:
      - line: {start: cell, goal: cell}
  output:
    found: "{steps}\n"
