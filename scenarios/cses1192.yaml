title:
  en: CSES 1192 Counting Rooms
  zh: CSES 1192 数房间
source: https://cses.fi/problemset/task/1192
description:
  en: >
    A map of a building has walls # and floor cells. Two floor cells are in the same room if steps
    left, right, up and down lead from one to the other. How many rooms are there?
  zh: >
    一栋楼的平面图由墙 # 和空地组成。如果两块空地可以通过上下左右移动互相到达，它们就属于同一个房间。求房间的个数。

rule: grid4
walls: "#"
floor: "."
ask: regions

cases:
  - name: {en: three rooms, zh: 三个房间}
    grid: |
      ..#....
      ..#.##.
      ###.#..
      .#..#.#
    expect: {regions: 3, sizes: [4, 12, 1]}
  - name: {en: corners do not join, zh: 斜角不算相连}
    grid: |
      .#.
      #.#
    expect: {regions: 3}

judge:
  input:
    read:
      - ints: {n: [1, 1000], m: [1, 1000]}
      - grid: {shape: [n, m]}
  output:
    explored: "{regions}\n"

assignment:
  memory_limit: 512 MB
