title: CSES 1667 Message Route
source: https://cses.fi/problemset/task/1667
description: >
  Computers are numbered from 1 to n, and each connection carries messages both ways. Through how
  few computers can a message pass from 1 to n, both included, and which are they? Any such route
  will do.

rule: graph
origin: 1
start: 1

cases:
  - name: a short cut
    params:
      vertices: 6
      edges: [[1, 2], [2, 3], [3, 4], [4, 6], [1, 5], [6, 5], [2, 5]]
    goal: 6
    expect: {steps: 2}
  - name: cut off
    params:
      vertices: 4
      edges: [[1, 2], [3, 4]]
    goal: 4
    expect: {unreachable: true}

judge:
  input:
    read:
      - ints: {n: [2, 100000], m: [1, 200000]}
      - lines: {edges: {count: m, each: [[1, n], [1, n]]}}
    bind: {params: {vertices: n}, goal: n}
  promises:
    - simple_graph: edges
  output:
    found: "{cells}\n{path}\n"
    unreachable: "IMPOSSIBLE\n"
    path: {between: " "}

assignment:
  memory_limit: 512 MB
