title:
  en: FZU 2285 迷宫寻宝 (Treasure in a maze)
  zh: FZU 2285 迷宫寻宝
source: http://acm.fzu.edu.cn/problem.php?pid=2285
description:
  en: >
    A square maze has an entrance S, a treasure E, walls # and open cells. How few steps up, down,
    left or right lead from the entrance to the treasure? The answer is -1 if the walls shut it off.
  zh: >
    一个正方形的迷宫里有入口 S、宝藏 E、墙 # 和空地，每步可以向上下左右移动一格。求从入口走到宝藏的最少步数。如果被墙挡住而走不到，答案为 -1。

rule: grid4
walls: "#"
floor: "."
start: {mark: S}
goal: {mark: E}

cases:
  - name: {en: sample, zh: 样例}
    grid: |
      S.#..
      #.#.#
      #.#.#
      #...E
      #....
    expect: {steps: 7}
  - name: {en: walled in, zh: 被墙围住}
    grid: |
      S...
      ..#.
      .#E#
      ..#.
    expect: {unreachable: true}

judge:
  input:
    cases: eof
    read:
      - ints: {n: [2, 1000]}
      - grid: {shape: [n, n]}
  output:
    found: "{steps}\n"
    unreachable: "-1\n"
