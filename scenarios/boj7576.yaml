title:
  en: Baekjoon 7576 토마토 (Tomatoes)
  zh: Baekjoon 7576 番茄
source: https://www.acmicpc.net/problem/7576
description:
  en: >
    In a box, 1 is a ripe tomato, 0 an unripe one and -1 an empty place. Each day, every ripe tomato
    ripens those above, below, left and right of it. After how many days are all ripe, if they ever
    are? The box's width is given before its height.
  zh: >
    箱子里，1 表示熟番茄，0 表示生番茄，-1 表示没有番茄。每过一天，熟番茄会把上下左右相邻的生番茄催熟。问所有番茄能否都变熟；如果能，最少需要几天？注意输入先给出箱子的宽度，再给出高度。

rule: grid4
walls: [-1]
starts: {mark: "1"}
targets: {mark: "0"}
ask: everything

cases:
  - name: {en: from both ends, zh: 从两端开始}
    grid: |
      1 0 0 -1 0
      0 -1 0 0 0
      0 0 0 -1 1
    expect: {depth: 4}
  - name: {en: one is shut in, zh: 有一个被隔开}
    grid: |
      0 -1 0
      -1 0 1
    expect: {unreachable: true}
  - name: {en: ripe already, zh: 已经全熟}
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
