title:
  en: POJ 2251 Dungeon Master
  zh: POJ 2251 逃出地牢
source: http://poj.org/problem?id=2251
description:
  en: >
    A dungeon is a stack of levels, each a map of rock # and open cells. In one minute you move one
    cell north, south, east or west, or one level up or down. How few minutes lead from S to the
    exit E, if any route does? Each dungeon is given as its numbers of levels, rows and columns,
    then its levels one after another.
  zh: >
    地牢分为若干层，每层都是由岩石 # 和空地组成的地图。每分钟可以向东南西北移动一格，或者上下一层。问能否从 S 走到出口 E；如果能，最少需要几分钟？每个地牢先给出层数、行数和列数，再依次给出各层的地图。

rule: grid3d
walls: "#"
floor: "."
start: {mark: S}
goal: {mark: E}

cases:
  - name: {en: sample 1, zh: 样例 1}
    grid: |
      S....
      .###.
      .##..
      ###.#

      #####
      #####
      ##.##
      ##...

      #####
      #####
      #.###
      ####E
    expect: {steps: 11}
  - name: {en: sample 2, zh: 样例 2}
    grid: |
      S##
      #E#
      ###
    expect: {unreachable: true}

judge:
  input:
    cases: {until: [0, 0, 0]}
    read:
      - ints: {levels: [1, 30], rows: [1, 30], cols: [1, 30]}
      - grid: {shape: [levels, rows, cols]}
  output:
    found: "Escaped in {steps} minute(s).\n"
    unreachable: "Trapped!\n"

assignment:
  memory_limit: 64 MB
