title:
  en: UVa 567 Risk
  zh: UVa 567 征服世界
source: https://onlinejudge.org/external/5/567.pdf
description:
  en: >
    A board has 20 countries, numbered from 1. A border can be crossed either way, and is listed
    once, with the lower of its two countries. For each pair of countries, how few borders must be
    crossed to get from the first to the second?
  zh: >
    棋盘上有 20 个国家，从 1 开始编号。每条国界都可以双向通过，并且只在编号较小的那个国家处列出一次。对询问的每一对国家，求从前一个到后一个最少要穿过几条国界。

rule: graph
origin: 1
params:
  vertices: 20
  edges:
    [[1, 2], [1, 5], [2, 3], [3, 4], [4, 8], [5, 6], [5, 9], [6, 7], [7, 8], [8, 12], [9, 10],
     [9, 13], [10, 11], [11, 12], [12, 16], [13, 14], [13, 17], [14, 15], [15, 16], [16, 20],
     [17, 18], [18, 19], [19, 20]]

cases:
  - name: {en: corner to corner, zh: 从一角到对角}
    start: 1
    goal: 20
    expect: {steps: 7}
  - name: {en: downwards in number, zh: 从大编号到小编号}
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
