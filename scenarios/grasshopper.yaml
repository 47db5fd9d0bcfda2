title: CTU Open 2012 Grasshopper
source: CTU Open Contest 2012
description: >
  A grasshopper hops as a chess knight does, two cells one way and one across, and never leaves
  its field. Each case gives the field's numbers of rows and columns, then the grasshopper's cell
  and the cell that it wants, each as a row and a column counted from 1. How few hops get it
  there? On a narrow field it may be impossible.

rule: knight
origin: 1

cases:
  - name: sample 1
    size: [10, 10]
    start: [10, 10]
    goal: [1, 1]
    expect: {steps: 6}
  - name: sample 2
    size: [2, 2]
    start: [1, 1]
    goal: [1, 2]
    expect: {unreachable: true}
  - name: sample 3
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
