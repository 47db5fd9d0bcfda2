title: LeetCode 994 Rotting Oranges
source: https://leetcode.com/problems/rotting-oranges/
description: >
  In a grid, 2 is a rotten orange, 1 a fresh one and 0 an empty cell. Each minute, every rotten
  orange spoils those above, below, left and right of it. After how many minutes is none fresh, if
  that ever happens? There may be no rotten orange at all.

rule: grid4
walls: "0"
starts: {mark: "2"}
targets: {mark: "1"}
ask: everything

cases:
  - name: round the gap
    grid: [[2, 0, 1], [1, 1, 1]]
    expect: {depth: 4}
  - name: out of reach
    grid: [[1, 0, 2], [0, 1, 1]]
    expect: {unreachable: true}
  - name: no oranges
    grid: [[0, 0]]
    expect: {depth: 0}

judge:
  input:
    read:
      - unstated: {rows: [1, 10], cols: [1, 10]}
      - grid: {shape: [rows, cols], numbers: [0, 2], brackets: true}
  output:
    explored: "{depth}\n"
    unreachable: "-1\n"
