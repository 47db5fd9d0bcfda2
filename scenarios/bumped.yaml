title: Kattis Bumped!
source: https://open.kattis.com/problems/bumped
description: >
  Cities are numbered from 0. Each road leads both ways and has a cost. Each flight leads one way,
  and you hold a ticket for any one of them, which you need not use. What is the least that you can
  pay to travel from one given city to another?

rule: free-flight

cases:
  - name: only one flight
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
