title: Luogu P1144 最短路计数 (Counting shortest routes)
source: https://www.luogu.com.cn/problem/P1144
description: >
  Vertices are numbered from 1, and each edge leads both ways. An edge may join a vertex to itself,
  and an edge that is given twice makes two routes. For each vertex, how many shortest routes lead
  to it from vertex 1?

rule: graph
origin: 1
start: 1
ask: route-counts
modulo: 100003

cases:
  - name: a diamond, and a double edge
    params:
      vertices: 6
      edges: [[1, 2], [1, 3], [2, 4], [4, 3], [2, 3], [4, 5], [5, 4], [6, 6]]
    expect: {routes: [1, 1, 1, 2, 4, 0]}

judge:
  input:
    read:
      - ints: {n: [1, 1000000], m: [1, 2000000]}
      - lines: {edges: {count: m, each: [[1, n], [1, n]]}}
    bind: {params: {vertices: n}}
  output:
    explored: "{routes}"
    routes: {each: "{value}\n"}

assignment:
  largest: {n: 100000, m: 200000}
