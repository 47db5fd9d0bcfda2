title: CSES 1192 Counting Rooms
source: https://cses.fi/problemset/task/1192
description: >
  A map of a building has walls # and floor cells. Two floor cells are in the same room if steps
  left, right, up and down lead from one to the other. How many rooms are there?

rule: grid4
walls: "#"
floor: "."
ask: regions

cases:
  - name: three rooms
    grid: |
      ..#....
      ..#.##.
      ###.#..
      .#..#.#
    expect: {regions: 3, sizes: [4, 12, 1]}
  - name: corners do not join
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
