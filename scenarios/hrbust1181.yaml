title: HRBUST 1181 移动 (Knight moves)
source: http://acm.hrbust.edu.cn/index.php?m=ProblemSet&a=showProblem&problem_id=1181
description: >
  A chess knight stands on a board whose rows and columns run from 0 to 300, both ends included.
  How few moves take it from one given square to another?

rule: knight
size: [301, 301]

cases:
  # This one takes 4 moves if the board is wrongly made 300 wide.
  - name: near the far corner
    start: [299, 299]
    goal: [298, 298]
    expect: {steps: 2}
  - name: out of the corner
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
