title:
  en: Kattis Bumped!
  zh: Kattis Bumped!（一张免费机票）
source: https://open.kattis.com/problems/bumped
description:
  en: >
    Cities are numbered from 0. Each road leads both ways and has a cost. Each flight leads one way,
    and you hold a ticket for any one of them, which you need not use. What is the least that you
    can pay to travel from one given city to another?
  zh: >
    城市从 0 开始编号。公路是双向的，每条都有费用；航班是单向的。你有一张免费机票，可以乘坐任意一个航班，也可以不用。求从给定的出发城市到目的城市的最小花费。

rule: free-flight

cases:
  - name: {en: only one flight, zh: 只能飞一次}
    params:
      cities: 5
      roads: [[0, 1, 10], [1, 2, 30], [2, 3, 5], [3, 4, 20]]
      flights: [[1, 2], [3, 4], [4, 0]]
      from: 0
      to: 4
    expect: {cost: 35}

judge:
  input:
    read:
      - ints: {n: [1, 50000], m: [0, 150000], f: [0, 1000], s: [0, n-1], t: [0, n-1]}
      - lines: {roads: {count: m, each: [[0, n-1], [0, n-1], [1, 50000]]}}
      - lines: {flights: {count: f, each: [[0, n-1], [0, n-1]]}}
    bind: {params: {cities: n, from: s, to: t}}
  promises:
    - simple_graph: roads
  output:
    found: "{cost}\n"

assignment:
  time_limit: 2 s
  memory_limit: 1 GB
