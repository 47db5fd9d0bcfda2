title:
  en: Waterloo Ocean Currents
  zh: Waterloo 洋流
source: https://open.kattis.com/problems/oceancurrents
description:
  en: >
    Each cell of a lake has a current, given as a digit: 0 runs north, 1 north-east, and so on
    clockwise to 7. A boat moves to any of the eight neighbouring cells. Going with the current of
    the cell that it leaves is free, and any other move costs one unit of energy. For each trip,
    what is the least energy that it needs?
  zh: >
    湖面的每个格子都有水流，方向用一个数字表示：0 向北，1 向东北，依次按顺时针转到 7。船每次可以移动到周围八个格子之一。顺着出发格子的水流移动不消耗能量，向其他方向移动则消耗 1 个单位的能量。对每次航行，求最少消耗多少能量。

rule: currents
origin: 1
algorithm: zero-one
grid: |
  2234
  0664
  0176

cases:
  - name: {en: with the current, zh: 顺流}
    start: [3, 1]
    goal: [3, 4]
    expect: {cost: 0}
  - name: {en: against it, zh: 逆流}
    start: [1, 4]
    goal: [3, 2]
    expect: {cost: 1}

judge:
  input:
    read:
      - ints: {rows: [1, 1000], cols: [1, 1000]}
      - grid: {shape: [rows, cols]}
      - ints: {trips: [1, 50]}
    queries:
      count: trips
      read:
        - line: {start: cell, goal: cell}
  promises:
    - occurs: {symbols: "01234567", times: any}
  output:
    found: "{cost}\n"

assignment:
  time_limit: 3 s
  memory_limit: 1 GB
