title:
  en: Luogu P1144 最短路计数 (Counting shortest routes)
  zh: 洛谷 P1144 最短路计数
source: https://www.luogu.com.cn/problem/P1144
description:
  en: >
    Vertices are numbered from 1, and each edge leads both ways. An edge may join a vertex to
    itself, and an edge that is given twice makes two routes. For each vertex, how many shortest
    routes lead to it from vertex 1?
  zh: >
    给定一张无向图，顶点从 1 开始编号。图中可能有自环和重边，经过不同的重边算作不同的路径。对每个顶点，求从 1 号顶点到它的最短路径有多少条。

rule: graph
origin: 1
start: 1
ask: route-counts
modulo: 100003

cases:
  - name: {en: "a diamond, and a double edge", zh: 菱形加一条重边}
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
