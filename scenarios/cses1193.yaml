title:
  en: CSES 1193 Labyrinth
  zh: CSES 1193 迷宫
source: https://cses.fi/problemset/task/1193
description:
  en: >
    A map has walls #, open cells, a start A and a goal B. If steps left, right, up and down lead
    from A to B, print YES, the fewest steps, and one such route as a string of the letters L, R, U
    and D. Any shortest route will do. Otherwise print NO.
  zh: >
    地图上有墙 #、空地、起点 A 和终点 B，每步可以向上下左右移动一格。如果能从 A 走到 B，输出 YES、最少步数，以及一条用字母 L、R、U、D 表示的最短路径；有多条时输出任意一条。否则输出 NO。

rule: grid4
walls: "#"
floor: "."
start: {mark: A}
goal: {mark: B}

cases:
  - name: {en: round the wall, zh: 绕过墙}
    grid: |
      .A#B.
      .##..
      ....#
    expect: {steps: 8}
  - name: {en: cut off, zh: 互不连通}
    grid: |
      A.#.
      .#.B
    expect: {unreachable: true}

judge:
  input:
    cases: once
    read:
      - ints: {n: [1, 1000], m: [1, 1000]}
      - grid: {shape: [n, m]}
  output:
    found: "YES\n{steps}\n{moves}\n"
    unreachable: "NO\n"

assignment:
  memory_limit: 512 MB
