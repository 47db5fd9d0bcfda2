title: FZU 2285 迷宫寻宝 (Treasure in a maze)
source: http://acm.fzu.edu.cn/problem.php?pid=2285
description: >
  A square maze has an entrance S, a treasure E, walls # and open cells. How few steps up, down,
  left or right lead from the entrance to the treasure? The answer is -1 if the walls shut it off.

rule: grid4
walls: "#"
floor: "."
start: {mark: S}
goal: {mark: E}

cases:
  - name: sample
    grid: |
      S.#..
      #.#.#
      #.#.#
      #...E
      #....
    expect: {steps: 7}
  - name: walled in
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
