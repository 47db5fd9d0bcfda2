title:
  en: HDU 1242 Rescue
  zh: HDU 1242 营救
source: https://acm.hdu.edu.cn/showproblem.php?pid=1242
description:
  en: >
    A prisoner is at a, in a prison with walls #. A friend waits at each r. A step up, down, left or
    right takes one unit of time, and a step onto a guard x takes two. How soon can any of the
    friends reach the prisoner?
  zh: >
    监狱里 # 是墙，囚犯被关在 a 处，每个 r 处都有他的一位朋友。向上下左右走一步花 1 个单位时间，走进有守卫的格子 x 则要花 2 个单位时间。求最快的那位朋友到达囚犯处所需的时间。

rule: grid4
walls: "#"
floor: "."
costs: {x: 2}
starts: {mark: r}
goal: {mark: a}

cases:
  - name: {en: round the guards, zh: 绕过守卫}
    grid: |
      rxxxa
      .....
    expect: {cost: 6}
  - name: {en: the nearer friend, zh: 更近的朋友}
    grid: |
      r...#r
      .#.axx
    expect: {cost: 4}
  - name: {en: walled in, zh: 被墙围住}
    grid: |
      r#a
    expect: {unreachable: true}

judge:
  input:
    cases: eof
    read:
      - ints: {n: [1, 200], m: [1, 200]}
      - grid: {shape: [n, m]}
  promises:
    - occurs: {symbols: r, times: [1, any]}
  output:
    found: "{cost}\n"
    unreachable: "Poor ANGEL has to stay in the prison all his life.\n"

assignment:
  memory_limit: 64 MB
