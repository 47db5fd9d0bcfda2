title: UVa 567 Risk
source: https://onlinejudge.org/external/5/567.pdf
description: >
  A board has 20 countries, numbered from 1. A border can be crossed either way, and is listed once,
  with the lower of its two countries. For each pair of countries, how few borders must be crossed to
  get from the first to the second?

rule: graph
origin: 1
params:
  vertices: 20
  edges:
    [[1, 2], [1, 5], [2, 3], [3, 4], [4, 8], [5, 6], [5, 9], [6, 7], [7, 8], [8, 12], [9, 10],
     [9, 13], [10, 11], [11, 12], [12, 16], [13, 14], [13, 17], [14, 15], [15, 16], [16, 20],
     [17, 18], [18, 19], [19, 20]]

cases:
  - name: corner to corner
    start: 1
    goal: 20
    expect: {steps: 7}
  - name: downwards in number
    start: 14
    goal: 2
    expect: {steps: 5}

judge:
  input:
    cases: eof
    read:
      - unstated: {m: [1, 190]}
      - lines: {edges: {count: m, each: [[1, 19], [1, 20]], rows: counted, listed: lower}}
      - ints: {pairs: [1, 100]}
    queries:
      count: pairs
      read:
        - ints: {start: [1, 20], goal: [1, 20]}
  promises:
    - simple_graph: edges
    - connected: edges
    - distinct: [start, goal]
  output:
    heading: "Test Set #{case}\n"
    found: "{start:2} to {goal:2}: {steps}\n"
    footer: "\n"

assignment:
  time_limit: 3 s
