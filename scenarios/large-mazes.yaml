title: Four mazes of a million cells
description: >
  Real work for 'bfslab bench'. Each map is made from a seed, the same on every machine, and is
  crossed from corner to corner. The frontier is hundreds of cells wide in the first two, a few
  cells in the third and one cell in the last, and that decides which engine is quick.

rule: grid4
start: top_left
goal: bottom_right

cases:
  - name: random walls
    generate: {kind: scattered, size: [1000, 1000], wall_percent: 28, seed: 1}
    expect: {unreachable: false}
  - name: open
    size: [1000, 1000]
    expect: {steps: 1998}  # 999 down and 999 across
  - name: depth-first maze
    generate: {kind: carved, size: [1000, 1000], seed: 1}
    expect: {unreachable: false}
  - name: serpentine
    generate: {kind: serpentine, size: [999, 1000]}
    expect: {steps: 499499}  # 499 rows of 999 steps, and 998 down
