title: Baekjoon 7576 토마토 (Tomatoes)
source: https://www.acmicpc.net/problem/7576
description: >
  In a box, 1 is a ripe tomato, 0 an unripe one and -1 an empty place. Each day, every ripe tomato
  ripens those above, below, left and right of it. After how many days are all ripe, if they ever
  are? The box's width is given before its height.

rule: grid4
walls: [-1]
starts: {mark: "1"}
targets: {mark: "0"}
ask: everything

cases:
  - name: from both ends
    grid: |
      1 0 0 -1 0
      0 -1 0 0 0
      0 0 0 -1 1
    expect: {depth: 4}
  - name: one is shut in
    grid: |
      0 -1 0
      -1 0 1
    expect: {unreachable: true}
  - name: ripe already
    grid: |
      1 -1
      -1 1
    expect: {depth: 0}

judge:
  input:
    read:
      - ints: {width: [2, 1000], height: [2, 1000]}
      - grid: {shape: [height, width], numbers: [-1, 1]}
  promises:
    - occurs: {symbols: "1", times: [1, any]}
  output:
    explored: "{depth}\n"
    unreachable: "-1\n"
