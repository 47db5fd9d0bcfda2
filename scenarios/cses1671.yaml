title:
  en: CSES 1671 Shortest Routes I
  zh: CSES 1671 最短路 I
source: https://cses.fi/problemset/task/1671
description:
  en: >
    Cities are numbered from 1. Each flight leads one way, from its first city to its second, and
    has a length. Two cities may have several flights between them. Every city can be reached from
    city 1. How long is the shortest journey from there to each?
  zh: >
    城市从 1 开始编号。每个航班从它的第一个城市单向飞往第二个城市，并有一个长度。两个城市之间可能有多个航班。保证从 1 号城市可以到达所有城市。求 1 号城市到每个城市的最短距离。

rule: graph
params: {directed: true}
origin: 1
start: 1
ask: distances

cases:
  - name: {en: the direct flight is longer, zh: 直飞反而更远}
    params:
      vertices: 4
      edges: [[1, 2, 7], [1, 3, 2], [3, 2, 4], [2, 4, 1], [4, 1, 1], [1, 3, 9]]
    expect: {distances: [0, 6, 2, 7]}

judge:
  input:
    read:
      - ints: {n: [1, 100000], m: [1, 200000]}
      - lines: {edges: {count: m, each: [[1, n], [1, n], [1, 1000000000]]}}
    bind: {params: {vertices: n}}
  output:
    explored: "{distances}\n"

assignment:
  memory_limit: 512 MB
