title:
  en: Four mazes of a million cells
  zh: 四个百万格的迷宫
description:
  en: >
    Real work for 'bfslab bench'. Each map is made from a seed, the same on every machine, and is
    crossed from corner to corner. The frontier is hundreds of cells wide in the first two, a few
    cells in the third and one cell in the last, and that decides which engine is quick.
  zh: >
    供“bfslab bench”测速用的大数据。每张地图都由随机种子生成，在任何机器上都相同，要从一个角走到对角。搜索时，前两张地图的每一层有几百个格子，第三张只有几个，最后一张只有一个；哪个引擎更快，正取决于这一点。

rule: grid4
start: top_left
goal: bottom_right

cases:
  - name: {en: random walls, zh: 随机的墙}
    generate: {kind: scattered, size: [1000, 1000], wall_percent: 28, seed: 1}
    expect: {unreachable: false}
  - name: {en: open, zh: 没有墙}
    size: [1000, 1000]
    expect: {steps: 1998}  # 999 down and 999 across
  - name: {en: depth-first maze, zh: 深度优先生成的迷宫}
    generate: {kind: carved, size: [1000, 1000], seed: 1}
    expect: {unreachable: false}
  - name: {en: serpentine, zh: 蛇形通道}
    generate: {kind: serpentine, size: [999, 1000]}
    expect: {steps: 499499}  # 499 rows of 999 steps, and 998 down
