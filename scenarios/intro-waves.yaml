title: BFS 入门 (A first wave)
source: The tutorial "BFS理解入门", its opening example
description: >
  An open floor of 4 rows and 6 columns, counted from 1. With no wall in the way, the search
  spreads from one corner as a diagonal wave, one step further each round, until it touches the
  opposite corner.

rule: grid4
params:
  order: RDLU
origin: 1
size: [4, 6]

cases:
  - name: corner to corner
    start: [1, 1]
    goal: [4, 6]
    expect:
      steps: 8
      layers: [1, 2, 3, 4]
