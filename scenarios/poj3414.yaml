title:
  en: POJ 3414 Pots
  zh: POJ 3414 倒水问题
source: http://poj.org/problem?id=3414
description:
  en: >
    Pots 1 and 2 can hold A and B litres, and start empty. FILL(i) fills pot i, DROP(i) empties it,
    and POUR(i,j) pours pot i into pot j until i is empty or j is full. Given A, B and C, print the
    fewest operations that leave exactly C litres in either pot, then those operations, one a line.
    Any shortest list will do. If there is none, print impossible.
  zh: >
    1 号壶和 2 号壶的容量分别是 A 升和 B 升，开始时都是空的。FILL(i) 把 i 号壶装满，DROP(i) 把它倒空，POUR(i,j) 把 i 号壶的水倒入 j 号壶，直到 i 空了或 j 满了为止。给定 A、B 和 C，要使某个壶里恰好有 C 升水。输出最少的操作次数，再依次输出这些操作，每行一个；有多种方案时，输出任意一种。无解则输出 impossible。

rule: water-jugs

cases:
  - name: {en: sample, zh: 样例}
    params: {capacities: [3, 5], target: 4}
    expect: {steps: 6}
  - name: {en: odd from even, zh: 奇偶性不同}
    params: {capacities: [4, 6], target: 3}
    expect: {unreachable: true}

judge:
  input:
    cases: eof
    read:
      - ints: {a: [1, 100], b: [1, 100], c: [1, 100]}
    bind:
      params: {capacities: [a, b], target: c}
  promises:
    - at_most: {c: [a, b]}
  output:
    found: "{steps}\n{moves}"
    moves: {each: "{move}\n"}
    unreachable: "impossible\n"

assignment:
  max_cases: 1
  memory_limit: 64 MB
