title:
  en: BAPC 2012 Fire
  zh: BAPC 2012 火场逃生
source:
  en: Benelux Algorithm Programming Contest 2012
  zh: 2012 年荷比卢算法程序设计竞赛
description:
  en: >
    You stand at @ in a burning building, where # is a wall and each * is on fire. Every second the
    fire spreads to the open cells above, below, left and right of it, and you take one step in one
    of those directions. You may enter a cell only strictly before the fire does. A step off the
    edge of the map, which also takes a second, gets you out. How few seconds do you need, if you
    can get out at all? Each map's width is given before its height.
  zh: >
    大楼着火了，你站在 @ 处。# 是墙，每个 * 都是已经着火的格子。每过一秒，火向上下左右相邻的空地蔓延一格，你也可以向这四个方向之一走一步。你必须严格早于火到达一个格子，才能走进去。再花一秒从地图边缘走出去，就算逃生成功。问能否逃生；如果能，最少需要几秒？注意每张地图先给出宽度，再给出高度。

rule: fire
walls: "#"
floor: "."
start: {mark: "@"}

cases:
  - name: {en: the far door, zh: 远处的门}
    grid: |
      ##.####
      #*....#
      ###@#.#
      #.....#
      #.#####
    expect: {steps: 5}
  - name: {en: a tie goes to the fire, zh: 与火同时到达}
    grid: |
      ##.##
      #*.@#
      #####
    expect: {unreachable: true}
  - name: {en: on the edge, zh: 就在边上}
    grid: |
      *@.
    expect: {steps: 1}
  - name: {en: between two fires, zh: 两处火之间}
    grid: |
      #.###.#
      *..@..*
      #######
    expect: {unreachable: true}

judge:
  input:
    cases: count
    read:
      - ints: {width: [1, 1000], height: [1, 1000]}
      - grid: {shape: [height, width]}
  output:
    found: "{steps}\n"
    unreachable: "IMPOSSIBLE\n"

assignment:
  max_cases: 100
