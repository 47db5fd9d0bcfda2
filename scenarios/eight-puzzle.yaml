title: The 8-puzzle
source: Programmeringsolympiaden 2012
description: >
  A 3 by 3 frame holds the tiles 1 to 8 and one hole. A move slides a tile that is above, below,
  left or right of the hole into it. The frame is given row by row as nine numbers, with 0 for
  the hole. How few moves put it in the order 1 2 3 4 5 6 7 8 0? It can always be done.

rule: sliding-puzzle
goal: 1 2 3 4 5 6 7 8 0

cases:
  - name: eight moves
    start: 1 5 2 7 0 3 8 4 6
    expect: {steps: 8}
  - name: one of the two hardest
    start: 8 6 7 2 5 4 3 0 1
    expect: {steps: 31}

judge:
  input:
    cases: once
    read:
      - line: {start: {count: 9, each: [0, 8]}}
  output:
    found: "{steps}\n"
