title:
  en: POJ 3278 Catch That Cow
  zh: POJ 3278 抓住那头牛
source: http://poj.org/problem?id=3278
description:
  en: >
    A farmer stands at N on a line of the whole numbers from 0 to 100000, and a cow stands still at
    K. In one minute the farmer goes from x to x - 1, x + 1 or 2x. Given N and K, how few minutes
    does the farmer need to reach the cow?
  zh: >
    数轴上有 0 到 100000 的整数点。农夫站在 N 处，牛站在 K 处不动。每分钟，农夫可以从 x 走到 x - 1、x + 1 或 2x。给定 N 和 K，求农夫抓到牛最少需要几分钟。

rule: number-line
params:
  moves: [-1, +1, x2]
  min: 0
  max: 100000

cases:
  - name: {en: sample, zh: 样例}
    start: 5
    goal: 17
    expect: {steps: 4}
  - name: {en: the cow is behind, zh: 牛在身后}
    start: 9
    goal: 2
    expect: {steps: 7}

judge:
  input:
    cases: eof
    read:
      - ints: {start: [0, 100000], goal: [0, 100000]}
  output:
    found: "{steps}\n"

assignment:
  max_cases: 1
  time_limit: 2 s
  memory_limit: 64 MB
