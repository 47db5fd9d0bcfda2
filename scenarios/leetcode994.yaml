title:
  en: LeetCode 994 Rotting Oranges
  zh: LeetCode 994 腐烂的橘子
source: https://leetcode.com/problems/rotting-oranges/
description:
  en: >
    In a grid, 2 is a rotten orange, 1 a fresh one and 0 an empty cell. Each minute, every rotten
    orange spoils those above, below, left and right of it. After how many minutes is none fresh, if
    that ever happens? There may be no rotten orange at all.
  zh: >
    网格中，2 表示烂橘子，1 表示新鲜橘子，0 表示空格子。每过一分钟，烂橘子会让上下左右相邻的新鲜橘子也烂掉。问新鲜橘子是否会全部烂掉；如果会，需要几分钟？注意一开始可能没有烂橘子。

rule: grid4
walls: "0"
starts: {mark: "2"}
targets: {mark: "1"}
ask: everything

cases:
  - name: {en: round the gap, zh: 绕过空位}
    grid: [[2, 0, 1], [1, 1, 1]]
    expect: {depth: 4}
  - name: {en: out of reach, zh: 不可达}
    grid: [[1, 0, 2], [0, 1, 1]]
    expect: {unreachable: true}
  - name: {en: no oranges, zh: 没有橘子}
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
