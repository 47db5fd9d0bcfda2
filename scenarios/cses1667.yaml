title:
  en: CSES 1667 Message Route
  zh: CSES 1667 消息传递
source: https://cses.fi/problemset/task/1667
description:
  en: >
    Computers are numbered from 1 to n, and each connection carries messages both ways. Through how
    few computers can a message pass from 1 to n, both included, and which are they? Any such route
    will do.
  zh: >
    计算机的编号为 1 到 n，每条线路都可以双向传递消息。求消息从 1 号传到 n 号最少经过几台计算机（包括两端），并依次输出它们。有多种方案时，输出任意一种。

rule: graph
origin: 1
start: 1

cases:
  - name: {en: a short cut, zh: 一条捷径}
    params:
      vertices: 6
      edges: [[1, 2], [2, 3], [3, 4], [4, 6], [1, 5], [6, 5], [2, 5]]
    goal: 6
    expect: {steps: 2}
  - name: {en: cut off, zh: 互不连通}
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
