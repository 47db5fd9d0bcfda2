title: COCI 2007 Nikola
source: https://open.kattis.com/problems/nikola
description: >
  Squares stand in a row, numbered from 1. You start on square 1, and first jump to square 2. After
  that, a jump forwards is one square longer than the jump before it, and a jump backwards is just
  as long. You pay a square's fee each time you land on it. What is the least that you can pay to
  reach the last square?

rule: growing-jumps

cases:
  - name: back, to land exactly
    params: {fees: [1, 2, 3, 4, 5, 6]}
    expect: {cost: 12}
  - name: two squares
    params: {fees: [9, 4]}
    expect: {cost: 4}

judge:
  input:
    read:
      - ints: {n: [2, 1000]}
      - lines: {fees: {count: n, each: [1, 500]}}
  output:
    found: "{cost}\n"
