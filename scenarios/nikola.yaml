title:
  en: COCI 2007 Nikola
  zh: COCI 2007 跳格子
source: https://open.kattis.com/problems/nikola
description:
  en: >
    Squares stand in a row, numbered from 1. You start on square 1, and first jump to square 2.
    After that, a jump forwards is one square longer than the jump before it, and a jump backwards
    is just as long. You pay a square's fee each time you land on it. What is the least that you can
    pay to reach the last square?
  zh: >
    一排格子从 1 开始编号。你从 1 号格子出发，第一次必须跳到 2 号格子。此后，向前跳要比上一次多跳一格，向后跳则要和上一次跳得一样远。每次落在一个格子上，都要支付该格子的费用。求到达最后一个格子的最小总费用。

rule: growing-jumps

cases:
  - name: {en: "back, to land exactly", zh: 先后退才能恰好落上}
    params: {fees: [1, 2, 3, 4, 5, 6]}
    expect: {cost: 12}
  - name: {en: two squares, zh: 两个格子}
    params: {fees: [9, 4]}
    expect: {cost: 4}

judge:
  input:
    read:
      - ints: {n: [2, 1000]}
      - lines: {fees: {count: n, each: [1, 500]}}
  output:
    found: "{cost}\n"
