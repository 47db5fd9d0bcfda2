title: Waterloo Ocean Currents
source: https://open.kattis.com/problems/oceancurrents
description: >
  Each cell of a lake has a current, given as a digit: 0 runs north, 1 north-east, and so on
  clockwise to 7. A boat moves to any of the eight neighbouring cells. Going with the current of the
  cell that it leaves is free, and any other move costs one unit of energy. For each trip, what is the
  least energy that it needs?

rule: currents
origin: 1
algorithm: zero-one
grid: |
  2234
  0664
  0176

cases:
  - name: with the current
    start: [3, 1]
    goal: [3, 4]
    expect: {cost: 0}
  - name: against it
    start: [1, 4]
    goal: [3, 2]
    expect: {cost: 1}

judge:
  input:
    read:
      - ints: {rows: [1, 1000], cols: [1, 1000]}
      - grid: {shape: [rows, cols]}
      - ints: {trips: [1, 50]}
    queries:
      count: trips
      read:
        - line: {start: cell, goal: cell}
  promises:
    - occurs: {symbols: "01234567", times: any}
  output:
    found: "{cost}\n"

assignment:
  time_limit: 3 s
  memory_limit: 1 GB
