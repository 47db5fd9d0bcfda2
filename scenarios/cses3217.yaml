title: CSES 3217 Knight Moves Grid
source: https://cses.fi/problemset/task/3217
description: >
  For each square of a board of n rows and n columns, how few moves does a chess knight need to get
  from there to the top left corner?

rule: knight
start: top-left
ask: distances

cases:
  - name: the smallest board
    size: [4, 4]
    expect:
      distances: [[0, 3, 2, 5], [3, 4, 1, 2], [2, 1, 4, 3], [5, 2, 3, 2]]
  - name: five squares a side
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
