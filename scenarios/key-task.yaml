title:
  en: The Key Task
  zh: 钥匙与门
source:
  en: Czech Technical University contest, 2007
  zh: 2007 年捷克理工大学程序设计竞赛
description:
  en: >
    A student stands at * in a maze of walls # and open cells, with any number of exits X. The doors
    B, Y, R and G open only to one who has stepped on a key of the same colour: b, y, r or g. A key
    is kept for good. How few steps up, down, left or right lead to an exit, if any do? The student
    cannot step off the map.
  zh: >
    迷宫由墙 # 和空地组成，一名学生站在 * 处，出口 X 可以有任意多个。门 B、Y、R、G 只有在拿到同色的钥匙 b、y、r、g 之后才能通过；走到钥匙所在的格子就能拿到它，而且可以反复使用。每步可以向上下左右移动一格，但不能走出地图。问能否到达某个出口；如果能，最少需要几步？

rule: keys-doors
walls: "#"
floor: "."
start: {mark: "*"}
goals: {mark: X}

cases:
  - name: {en: back for the key, zh: 回头拿钥匙}
    grid: |
      #########
      #b..*.BX#
      #########
    expect: {steps: 9}
  - name: {en: the key is locked in, zh: 钥匙锁在门里}
    grid: |
      *.R.r
      ..##X
    expect: {unreachable: true}
  - name: {en: one key behind another, zh: 钥匙一把套一把}
    grid: |
      r.#X#.y
      #Y#R#.#
      #..*..#
    expect: {steps: 22}

judge:
  input:
    cases: {until: [0, 0]}
    read:
      - ints: {rows: [1, 100], cols: [1, 100]}
      - grid: {shape: [rows, cols]}
      - empty_line
  promises:
    - occurs: {symbols: XbyrgBYRG, times: any}
  output:
    found: "Escape possible in {steps} steps.\n"
    unreachable: "The poor student is trapped!\n"
